#pragma once

#include "widgets/plots/time_plot.h"

namespace coregulon {

/// Profiles as rows of colour, on the same time axis as the curves.
class ProfileHeatMap : public TimePlot {
    Q_OBJECT

public:
    explicit ProfileHeatMap(const QString& name);

    void setProfiles(const Series& series, std::shared_ptr<const Matrix> profiles, std::function<QString(int)> labelOf);
    /// The rows from top to bottom. The first `marked` get a bar beside them.
    void setOrder(std::vector<int> rows, int marked);

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

signals:
    void rowClicked(int row);

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    void click(QPointF position, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    [[nodiscard]] int rowAt(QPointF position) const;
    void drawCells(QPainter& painter) const;

    std::shared_ptr<const Matrix> m_profiles;
    std::function<QString(int)> m_labelOf;
    std::vector<int> m_rows;
    int m_marked = 0;
    double m_fullColour = 1;
};

} // namespace coregulon
