#include "widgets/plots/signal_strip.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<WindowSignal> {
    static constexpr bool packed = true;
    static void list(WindowSignal& value, auto& field) {
        field("window", value.window);
        field("strength", value.strength);
    }
};

SignalStrip::SignalStrip() : TimePlot("Signal in each window") {
    hideAxes();
    axisRect()->setMinimumSize(10, 10);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusPolicy(Qt::NoFocus);
    addDrawing("main", [this](QPainter& painter) {
        double strongest = std::numeric_limits<double>::min();
        for (const WindowSignal& each : m_windows)
            strongest = std::max(strongest, each.strength);
        const double gap = plotStyle().px(0.6);
        for (const WindowSignal& each : m_windows)
            painter.fillRect(
                cellOf(each.window).adjusted(gap, gap, -gap, -gap),
                plotStyle().tint(plotStyle().category(2), 0.07 + 0.93 * std::pow(each.strength / strongest, 2)));
    });
    addDrawing("overlay", [this](QPainter& painter) {
        if (std::ranges::count(m_windows, m_marked, &WindowSignal::window) == 0)
            return;
        painter.setPen(plotStyle().pen(plotStyle().theme.ink, 1.5));
        painter.drawRect(cellOf(m_marked) & area().adjusted(1, 1, -1, -1));
    });
    addDrawing("legend", [this](QPainter& painter) {
        if (m_windows.empty())
            return;
        const QRectF margin(0, 0, area().left(), viewport().height());
        const QColor colour = plotStyle().theme.muted;
        const QString key = "More colour, more signal";
        const QRectF corner(cellOf(m_windows.back().window).topRight() - QPointF(0, plotStyle().lineHeight()),
                            area().bottomRight());
        if (corner.width() > plotStyle().widthOf(key) + plotStyle().px(30))
            drawText(painter, corner, Qt::AlignBottom | Qt::AlignRight, key, colour);
        drawText(painter, margin, Qt::AlignTop | Qt::AlignRight,
                 QString("%1 points").arg(m_windows.front().window.length), colour);
        drawText(painter, margin, Qt::AlignBottom | Qt::AlignRight,
                 QString("%1 points").arg(m_windows.back().window.length), colour);
    });
}

void SignalStrip::setSignals(const Series& series, std::vector<WindowSignal> windows,
                             std::function<QString(double)> wording) {
    m_windows = std::move(windows);
    m_wording = std::move(wording);
    setSeries(series, m_windows.empty()
                          ? QCPRange(0, 1)
                          : QCPRange(m_windows.front().window.length, m_windows.back().window.length + 1));
}

void SignalStrip::mark(Window window) {
    m_marked = window;
    isVisible() ? layer("overlay")->replot() : redraw();
}

QMarginsF SignalStrip::leastMargins() const {
    return {TimePlot::leastMargins().left(), 0, TimePlot::leastMargins().right(), 0};
}

QRectF SignalStrip::cellOf(Window window) const {
    const auto timeAt = [&](double point) {
        const int before = std::clamp(int(point), 0, series().size() - 2);
        return std::lerp(positions()[before], positions()[before + 1], point - before);
    };
    const double middle = (window.start + window.last()) / 2.0;
    return {pixelOf(timeAt(middle - 0.5), window.length), pixelOf(timeAt(middle + 0.5), window.length + 1)};
}

const WindowSignal* SignalStrip::signalAt(QPointF position) const {
    const auto found = std::ranges::find_if(
        m_windows, [&](const WindowSignal& each) { return cellOf(each.window).contains(position); });
    return found == m_windows.end() ? nullptr : &*found;
}

void SignalStrip::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    if (const WindowSignal* each = signalAt(position))
        emit windowMoved(each->window);
}

QString SignalStrip::describe(QPointF position) const {
    const WindowSignal* each = signalAt(position);
    if (each == nullptr)
        return "Each cell is one window, drawn at its middle. More colour is more signal. Click one to go there.";
    return series().shortSpan(each->window.start, each->window.last()) + '\n' + m_wording(each->strength);
}

void SignalStrip::exchange(PlotContents& field) {
    TimePlot::exchange(field);
    field("windows", m_windows);
    field("marked", m_marked);
    field.require(std::ranges::all_of(
        m_windows, [&](const WindowSignal& each) { return fits(each.window) && each.window.length > 1; }));
}

void SignalStrip::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({"from", "to", numeric("signal")});
    for (const auto& [window, strength] : m_windows)
        write({series().labels[window.start], series().labels[window.last()], tableNumber(strength)});
}

QString SignalStrip::explanation() const {
    return "Each cell is one time window, drawn at its middle. Darker cells hold more signal.";
}

} // namespace coregulon
