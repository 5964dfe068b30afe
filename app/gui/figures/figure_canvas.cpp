#include "app/gui/figures/figure_canvas.h"

#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace coregulon::gui {

namespace {

/// Halves, thirds, quarters and fifths all lie on it.
constexpr double kGrid = 60;
constexpr double kLeastShare = 0.1;

/// Returns the new start and length along one axis.
std::pair<double, double> shiftedAlong(double start, double length, double shift, bool movesStart, bool movesEnd) {
    const auto snapped = [&](double place) { return shift == 0 ? place : std::round((place + shift) * kGrid) / kGrid; };
    const double end = start + length;
    if (movesStart && movesEnd)
        return {std::max(0.0, std::min(snapped(start), 1 - length)), length};
    if (movesStart)
        start = std::max(0.0, std::min(snapped(start), end - kLeastShare));
    return {start, (movesEnd ? std::min(1.0, std::max(snapped(end), start + kLeastShare)) : end) - start};
}

} // namespace

FigureCanvas::FigureCanvas() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleDescription("Arrow keys move the marked panel, and resize it with Shift.");
}

void FigureCanvas::mark(int panel) {
    m_marked = panel;
    update();
}

QRectF FigureCanvas::boxOf(const Panel::Place& place) const {
    const QRectF page = pageBox();
    return {page.left() + place.left * page.width(), page.top() + place.top * page.height(), place.width * page.width(),
            place.height * page.height()};
}

Qt::Edges FigureCanvas::edgesAt(QPointF position) const {
    constexpr double kReach = 7;
    const QRectF box = hasMark() ? boxOf(figure().panels[m_marked].place) : QRectF();
    Qt::Edges edges;
    if (hasMark() && box.adjusted(-kReach, -kReach, kReach, kReach).contains(position))
        for (const auto& [edge, distance] : {std::pair(Qt::LeftEdge, position.x() - box.left()),
                                             {Qt::RightEdge, position.x() - box.right()},
                                             {Qt::TopEdge, position.y() - box.top()},
                                             {Qt::BottomEdge, position.y() - box.bottom()}})
            edges.setFlag(edge, std::abs(distance) < kReach);
    return edges;
}

Panel::Place FigureCanvas::shifted(Qt::Edges edges, QPointF shift) const {
    Panel::Place place = figure().panels[m_marked].place;
    const auto moves = [&](Qt::Edge edge) { return !edges || edges.testFlag(edge); };
    std::tie(place.left, place.width) =
        shiftedAlong(place.left, place.width, shift.x(), moves(Qt::LeftEdge), moves(Qt::RightEdge));
    std::tie(place.top, place.height) =
        shiftedAlong(place.top, place.height, shift.y(), moves(Qt::TopEdge), moves(Qt::BottomEdge));
    return place;
}

void FigureCanvas::paintEvent(QPaintEvent* event) {
    FigurePreview::paintEvent(event);
    if (!hasMark())
        return;
    QPainter painter(this);
    const QRectF box = boxOf(m_dragged.value_or(figure().panels[m_marked].place));
    painter.setPen(QPen(Theme::light().accent, 1.5));
    painter.drawRect(box);
    painter.setBrush(Qt::white);
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()})
        painter.drawRect(QRectF(corner - QPointF(3, 3), QSizeF(6, 6)));
}

void FigureCanvas::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    m_edges = edgesAt(m_pressedAt);
    int panel = int(figure().panels.size()) - 1;
    while (panel >= 0 && !boxOf(figure().panels[panel].place).contains(m_pressedAt))
        --panel;
    if (!m_edges)
        emit picked(panel);
}

void FigureCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_pressedAt;
    if (event->buttons() == Qt::LeftButton && hasMark() && (m_dragged || moved.manhattanLength() > 4)) {
        m_dragged = shifted(m_edges, {moved.x() / pageBox().width(), moved.y() / pageBox().height()});
        update();
        return;
    }
    const Qt::Edges edges = edgesAt(event->position());
    const bool isSide = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isEnd = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    const Qt::CursorShape corner =
        edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    setCursor(isSide && isEnd ? corner : isSide ? Qt::SizeHorCursor : isEnd ? Qt::SizeVerCursor : Qt::ArrowCursor);
}

void FigureCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Panel::Place> place = std::exchange(m_dragged, std::nullopt); place && hasMark())
        emit placed(*place);
    update();
}

void FigureCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF step(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                       int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (hasMark() && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
        emit removalWanted();
    else if (hasMark() && !step.isNull())
        emit placed(
            shifted(event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::RightEdge | Qt::BottomEdge : Qt::Edges(),
                    step / kGrid));
    else
        FigurePreview::keyPressEvent(event);
}

} // namespace coregulon::gui
