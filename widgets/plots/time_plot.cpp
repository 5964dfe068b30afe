#include "widgets/plots/time_plot.h"

#include "widgets/plots/plot_contents.h"

#include <numeric>

namespace coregulon {

namespace {

/// Hours and then weeks: to scale, some steps would be too narrow to see.
bool isCrowded(const std::vector<double>& times) {
    constexpr size_t kMostPoints = 24;
    constexpr double kNarrowestShare = 0.02;
    return times.size() <= kMostPoints && std::ranges::adjacent_find(times, [&](double earlier, double later) {
                                              return later - earlier < kNarrowestShare * (times.back() - times.front());
                                          }) != times.end();
}

/// Writes the true times under evenly spaced points.
class PointTicker : public QCPAxisTicker {
public:
    explicit PointTicker(std::vector<double> times) : m_times(std::move(times)) {}

protected:
    double getTickStep(const QCPRange& range) override {
        return std::max(1.0, std::ceil(range.size() / (1.3 * tickCount())));
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return tick < 0 || tick >= double(m_times.size()) ? QString()
                                                          : QString::number(m_times[size_t(tick)]).replace('-', u'−');
    }

private:
    std::vector<double> m_times;
};

} // namespace

TimePlot::TimePlot(const QString& name) : Plot(name) {
    addDrawing("overlay", [this](QPainter& painter) { drawWindow(painter); });
}

void TimePlot::setSeries(const Series& series, QCPRange yExtent) {
    m_series = series;
    if (m_window && m_window->last() >= series.size())
        m_window.reset();
    m_isEvenlySpaced = isCrowded(series.times);
    placePoints();
    QStringList remarks{series.unit, m_isEvenlySpaced ? "not to scale" : ""};
    remarks.removeAll("");
    xAxis->setLabel(!series.timed ? "Sample" : remarks.isEmpty() ? "Time" : "Time (" + remarks.join(", ") + ')');
    const double margin = series.size() > 1 ? 0.012 * (m_positions.back() - m_positions.front()) : 1;
    setExtent({m_positions.front() - margin, m_positions.back() + margin}, yExtent);
}

void TimePlot::placePoints() {
    m_positions = m_series.times;
    if (m_isEvenlySpaced)
        std::iota(m_positions.begin(), m_positions.end(), 0.0);
    xAxis->setTicker(m_isEvenlySpaced ? QSharedPointer<QCPAxisTicker>(new PointTicker(m_series.times)) : m_trueTicker);
}

double TimePlot::xOf(double time) const {
    if (!m_isEvenlySpaced)
        return time;
    const std::vector<double>& times = m_series.times;
    const auto after = std::upper_bound(times.begin() + 1, times.end() - 1, time);
    return double(after - times.begin()) - (*after - time) / (*after - *(after - 1));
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
    field("evenlySpaced", m_isEvenlySpaced);
    field.require(!m_isEvenlySpaced || m_series.size() > 1);
    if (field.isReading())
        placePoints();
    field.require(std::ranges::all_of(m_series.times, [](double time) { return std::abs(time) < 1e15; }) &&
                  m_series.size() > 0 && m_series.labels.size() == m_series.size() && (!m_window || fits(*m_window)));
}

std::vector<Heading> TimePlot::withPoints(std::vector<Heading> headings) const {
    std::ranges::transform(m_series.labels, std::back_inserter(headings), numeric);
    return headings;
}

} // namespace coregulon
