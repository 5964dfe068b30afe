#pragma once

#include "core/data/matrix.h"
#include "widgets/plots/plot.h"

namespace coregulon {

/// Regulators by samples, coloured by activity.
class ActivityMap : public Plot {
    Q_OBJECT

public:
    ActivityMap();

    using Plot::setEmptyText;
    void setScores(Matrix scores, QStringList regulators, QStringList samples);

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

signals:
    void rowClicked(int row);

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override {
        return {marginFor(m_regulators), plotStyle().px(4), plotStyle().px(8), 0};
    }
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    [[nodiscard]] std::optional<QPoint> cellAt(QPointF position) const;

    Matrix m_scores;
    QStringList m_regulators;
    QStringList m_samples;
    double m_fullColour = 1;
};

} // namespace coregulon
