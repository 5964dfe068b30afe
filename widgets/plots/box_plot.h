#pragma once

#include "core/data/matrix.h"
#include "widgets/plots/plot.h"

namespace coregulon {

/// A box of quartiles for each row of values, with the values themselves as dots.
class BoxPlot : public Plot {
public:
    BoxPlot(const QString& name, const QString& axisLabel);

    using Plot::setEmptyText;
    void setRows(QStringList labels, Matrix values);

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] QMarginsF leastMargins() const override {
        return {marginFor(m_labels), plotStyle().px(4), plotStyle().px(12), 0};
    }

private:
    void drawRow(QPainter& painter, int row) const;

    QStringList m_labels;
    Matrix m_values;
};

} // namespace coregulon
