#include "widgets/plots/time_plot.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

TimePlot::TimePlot(const QString& name) : Plot(name) {
    addDrawing("overlay", [this](QPainter& painter) { drawWindow(painter); });
}

void TimePlot::setSeries(const Series& series, QCPRange yExtent) {
    m_series = series;
    if (m_window && m_window->last() >= series.size())
        m_window.reset();
    xAxis->setLabel(!series.timed ? "Sample" : series.unit.isEmpty() ? "Time" : "Time (" + series.unit + ')');
    const double margin = series.size() > 1 ? 0.012 * (series.times.back() - series.times.front()) : 1;
    setExtent({series.times.front() - margin, series.times.back() + margin}, yExtent);
}

void TimePlot::showWindow(std::optional<Window> window) {
    if (std::exchange(m_window, window) != window)
        isVisible() ? layer("overlay")->replot() : redraw();
}

void TimePlot::moveWindow(Window window) {
    window.length = std::clamp(window.length, std::min(kMinWindowLength, m_series.size()), m_series.size());
    window.start = std::clamp(window.start, 0, m_series.size() - window.length);
    if (window == m_window)
        return;
    showWindow(window);
    emit windowMoved(window);
}

int TimePlot::pointNear(double x) const {
    return std::ranges::min(indexRange(m_series.size()), {},
                            [&](int point) { return std::abs(pixelOfPoint(point) - x); });
}

QMarginsF TimePlot::leastMargins() const {
    // The same on the left for all, so that stacked plots share their time axis.
    return {plotStyle().px(50), plotStyle().px(4), plotStyle().px(10), 0};
}

TimePlot::Grip TimePlot::gripAt(double x) const {
    if (!m_window)
        return Grip::Outside;
    const double left = pixelOfPoint(m_window->start);
    const double right = pixelOfPoint(m_window->last());
    const double reach = std::min(plotStyle().px(8), (right - left) / 4);
    if (std::abs(x - left) <= reach)
        return Grip::Start;
    if (std::abs(x - right) <= reach)
        return Grip::End;
    return x > left && x < right ? Grip::Inside : Grip::Outside;
}

bool TimePlot::beginDrag(QPointF position) {
    m_grip = gripAt(position.x());
    m_anchor = pointNear(position.x());
    if (m_window && m_grip != Grip::Outside)
        m_anchor = m_grip == Grip::Inside  ? m_anchor - m_window->start
                   : m_grip == Grip::Start ? m_window->last()
                                           : m_window->start;
    return m_isMovable;
}

void TimePlot::drag(QPointF position) {
    const int point = pointNear(position.x());
    if (m_grip == Grip::Inside && m_window) {
        moveWindow({point - m_anchor, m_window->length});
        return;
    }
    const bool growsLeft = m_grip == Grip::Outside ? point < m_anchor : m_grip == Grip::Start;
    const int length = std::max(kMinWindowLength, 1 + (growsLeft ? m_anchor - point : point - m_anchor));
    moveWindow({growsLeft ? m_anchor - length + 1 : m_anchor, length});
}

void TimePlot::hover(QPointF position) {
    constexpr std::array kCursors{Qt::CrossCursor, Qt::OpenHandCursor, Qt::SizeHorCursor, Qt::SizeHorCursor};
    setCursor(m_isMovable && area().contains(position) ? kCursors[int(gripAt(position.x()))] : Qt::ArrowCursor);
}

void TimePlot::keyPressEvent(QKeyEvent* event) {
    const int step = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    if (!m_isMovable || !m_window || step == 0)
        Plot::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        moveWindow({m_window->start, m_window->length + step});
    else
        moveWindow({m_window->start + step, m_window->length});
}

void TimePlot::drawWindow(QPainter& painter) const {
    if (!m_window)
        return;
    const PlotStyle& style = plotStyle();
    const QRectF box(QPointF(std::round(pixelOfPoint(m_window->start)), area().top()),
                     QPointF(std::round(pixelOfPoint(m_window->last())), area().bottom() - style.px(1.5)));
    // What lies outside the window fades, so that the window keeps the curves' own colours.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRectF(area().topLeft(), box.bottomLeft()), withAlpha(style.theme.paper, 0.45));
    painter.fillRect(QRectF(box.topRight(), QPointF(area().right(), box.bottom())), withAlpha(style.theme.paper, 0.45));
    painter.fillRect(box, withAlpha(style.category(4), 0.06));
    for (const double x : {box.left(), box.right()})
        painter.fillRect(QRectF(x - style.px(0.5), box.top(), style.px(1), box.height()), style.category(4));
    if (!m_isMovable || isOnPage())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(style.pen(style.category(4), 1.5));
    painter.setBrush(style.theme.paper);
    for (const double x : {box.left(), box.right()})
        painter.drawRoundedRect(QRectF(x - style.px(3.5), box.center().y() - style.px(13), style.px(7), style.px(26)),
                                style.px(3), style.px(3));
}

void TimePlot::exchange(PlotContents& field) {
    Plot::exchange(field);
    field("series", m_series);
    field("window", m_window);
    field.require(std::ranges::all_of(m_series.times, [](double time) { return std::abs(time) < 1e15; }) &&
                  m_series.size() > 0 && m_series.labels.size() == m_series.size() && (!m_window || fits(*m_window)));
}

std::vector<Heading> TimePlot::withPoints(std::vector<Heading> headings) const {
    std::ranges::transform(m_series.labels, std::back_inserter(headings), numeric);
    return headings;
}

} // namespace coregulon
