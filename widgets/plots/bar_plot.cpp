#include "widgets/plots/bar_plot.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<Bar> {
    static void list(Bar& value, auto& field) {
        field("label", value.label);
        field("value", value.value);
        field("error", value.error);
        field("isControl", value.isControl);
    }
};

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

void BarPlot::exchange(PlotContents& field) {
    Plot::exchange(field);
    field("bars", m_bars);
}

void BarPlot::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({"bar", numeric("value"), numeric("standard_deviation")});
    for (const Bar& bar : m_bars)
        write({bar.label, tableNumber(bar.value), tableNumber(bar.error > 0 ? bar.error : kMissing)});
}

QString BarPlot::explanation() const {
    return std::ranges::any_of(m_bars, &Bar::isControl) ? "Grey bars are controls, with their standard deviations."
                                                        : "";
}

} // namespace coregulon
