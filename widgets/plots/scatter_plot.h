#pragma once

#include "widgets/plots/plot.h"

namespace coregulon {

struct Dot {
    QPointF value;
    QString label;
};

/// Labelled points on log axes, with a fitted line if there is one.
class ScatterPlot : public Plot {
public:
    ScatterPlot(const QString& name, const QString& xLabel, const QString& yLabel);

    /// Points at or below 0 are left out.
    void setDots(std::vector<Dot> dots, std::optional<QLineF> fit = {}, const QString& fitLabel = {});

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override { return {0, plotStyle().px(4), plotStyle().px(10), 0}; }
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    [[nodiscard]] QPointF placeOf(QPointF value) const { return pixelOf(std::log10(value.x()), std::log10(value.y())); }

    std::vector<Dot> m_dots;
    std::optional<QLineF> m_fit;
    QString m_fitLabel;
};

} // namespace coregulon
