#include "widgets/plots/scatter_plot.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<Dot> {
    static void list(Dot& value, auto& field) {
        field("value", value.value);
        field("label", value.label);
    }
};

ScatterPlot::ScatterPlot(const QString& name, const QString& xLabel, const QString& yLabel) : Plot(name) {
    // The axes hold logarithms, so that zooming and panning work as on any other plot.
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTick(-1, "0.1");
    for (int power = 1; power < 100'000; power *= 10)
        for (const int step : {1, 3})
            ticker->addTick(std::log10(step * power), QString::number(step * power));
    xAxis->setTicker(ticker);
    yAxis->setTicker(ticker);
    xAxis->setLabel(xLabel);
    yAxis->setLabel(yLabel);
    addDrawing("main", [this](QPainter& painter) {
        const PlotStyle& style = plotStyle();
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(style.category(0), 0.6));
        for (const Dot& dot : m_dots)
            painter.drawEllipse(placeOf(dot.value), style.px(2.6), style.px(2.6));
        painter.setPen(style.pen(style.category(1), 1.5, Qt::DashLine));
        if (m_fit)
            painter.drawLine(placeOf(m_fit->p1()), placeOf(m_fit->p2()));
    });
}

void ScatterPlot::setDots(std::vector<Dot> dots, std::optional<QLineF> fit, const QString& fitLabel) {
    m_dots = std::move(dots);
    std::erase_if(m_dots, [](const Dot& dot) { return dot.value.x() <= 0 || dot.value.y() <= 0; });
    m_fit = fit;
    m_fitLabel = fitLabel;
    QPointF most(3, 3);
    for (const Dot& dot : m_dots)
        most = {std::max(most.x(), dot.value.x()), std::max(most.y(), dot.value.y())};
    setExtent({-0.1, std::log10(most.x()) + 0.1}, {-0.1, std::log10(most.y()) + 0.1});
}

QString ScatterPlot::describe(QPointF position) const {
    QStringList labels;
    for (const Dot& dot : m_dots)
        if (QLineF(position, placeOf(dot.value)).length() < plotStyle().px(6))
            labels << dot.label;
    return labels.mid(0, 6).join('\n');
}

std::vector<Plot::LegendEntry> ScatterPlot::legend() const {
    return std::vector<LegendEntry>(size_t(m_fit.has_value()), {m_fitLabel, plotStyle().category(1), Qt::DashLine});
}

void ScatterPlot::exchange(PlotContents& field) {
    Plot::exchange(field);
    std::vector<QPointF> fit = m_fit ? std::vector{m_fit->p1(), m_fit->p2()} : std::vector<QPointF>();
    field("fit", fit);
    field("dots", m_dots);
    field("fitLabel", m_fitLabel);
    if (fit.size() == 2)
        m_fit = QLineF(fit[0], fit[1]);
}

void ScatterPlot::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({"label", numeric(xAxis->label()), numeric(yAxis->label())});
    for (const Dot& dot : m_dots)
        write({dot.label, tableNumber(dot.value.x()), tableNumber(dot.value.y())});
}

QString ScatterPlot::explanation() const {
    return "Both axes are logarithmic.";
}

} // namespace coregulon
