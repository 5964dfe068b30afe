#include "widgets/plots/bar_plot.h"

namespace coregulon {

BarPlot::BarPlot(const QString& name) : Plot(name) {
    yAxis->setVisible(false);
    yAxis->setRangeReversed(true);
    addDrawing("main", [this](QPainter& painter) { drawBars(painter); });
    addDrawing("legend", [this](QPainter& painter) {
        QStringList labels;
        for (const Bar& bar : m_bars)
            labels << bar.label;
        drawRowLabels(painter, labels);
    });
}

void BarPlot::setBars(std::vector<Bar> bars, const QString& axisLabel) {
    m_bars = std::move(bars);
    double longest = 1e-6;
    for (const Bar& bar : m_bars)
        longest = std::fmax(longest, bar.value + bar.error);
    xAxis->setLabel(axisLabel);
    setEmptyText({});
    setExtent({0, 1.25 * longest}, {0, std::max(1.0, double(m_bars.size()))});
}

QMarginsF BarPlot::leastMargins() const {
    QStringList labels;
    for (const Bar& bar : m_bars)
        labels << bar.label;
    return {marginFor(labels), plotStyle().px(4), plotStyle().px(10), 0};
}

void BarPlot::drawBars(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    for (int row = 0; row < int(m_bars.size()); ++row) {
        const auto& [label, value, error, isControl] = m_bars[row];
        const double middle = row + 0.5;
        const bool isKnown = !std::isnan(value);
        if (isKnown)
            painter.fillRect(QRectF(pixelOf(0, middle - 0.3), pixelOf(value, middle + 0.3)),
                             isControl ? style.tint(style.theme.muted, 0.45) : style.category(0));
        painter.setPen(style.pen(style.theme.ink));
        if (error > 0)
            painter.drawLine(pixelOf(value - error, middle), pixelOf(value + error, middle));
        const QPointF end = pixelOf(isKnown ? value + error : 0, middle);
        drawText(painter, {end.x() + style.px(4), end.y() - style.lineHeight() / 2, area().width(), style.lineHeight()},
                 Qt::AlignVCenter,
                 isKnown ? QString::number(value, 'f', value == std::round(value) ? 0 : 3) : "not measurable",
                 style.theme.ink);
    }
}

} // namespace coregulon
