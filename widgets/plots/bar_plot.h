#pragma once

#include "widgets/plots/plot.h"

namespace coregulon {

struct Bar {
    QString label;
    double value = 0;
    double error = 0; ///< Half the length of its whisker.
    bool isControl = false;
};

/// A few labelled values, as bars that lie on their side.
class BarPlot : public Plot {
public:
    explicit BarPlot(const QString& name);

    using Plot::setEmptyText;
    void setBars(std::vector<Bar> bars, const QString& axisLabel);
    [[nodiscard]] const std::vector<Bar>& bars() const { return m_bars; }

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] QMarginsF leastMargins() const override;

private:
    void drawBars(QPainter& painter) const;

    std::vector<Bar> m_bars;
};

} // namespace coregulon
