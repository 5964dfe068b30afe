#include "widgets/controls/building_blocks.h"
#include "widgets/plots/plot.h"

#include <QMenu>
#include <QToolTip>

// How a Plot answers the mouse and the keys.
namespace coregulon {

void Plot::resetZoom() {
    xAxis->setRange(m_xExtent);
    yAxis->setRange(m_yExtent);
    redraw();
}

void Plot::keepWithinExtent() {
    xAxis->setRange(xAxis->range().bounded(m_xExtent.lower, m_xExtent.upper));
    yAxis->setRange(yAxis->range().bounded(m_yExtent.lower, m_yExtent.upper));
    redraw();
}

void Plot::zoom(double factor, QPointF centre) {
    constexpr double kMostMagnification = 200;
    if (factor > 1 && canvas().width() > kMostMagnification * area().width())
        return;
    xAxis->scaleRange(1 / factor, xAxis->pixelToCoord(centre.x()));
    yAxis->scaleRange(1 / factor, yAxis->pixelToCoord(centre.y()));
    keepWithinExtent();
}

void Plot::pan(QPointF pixels) {
    xAxis->moveRange(xAxis->pixelToCoord(0) - xAxis->pixelToCoord(pixels.x()));
    yAxis->moveRange(yAxis->pixelToCoord(0) - yAxis->pixelToCoord(pixels.y()));
    keepWithinExtent();
}

bool Plot::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(m_emptyText.isEmpty() ? describe(help->pos()) : ""), this,
                           QRect(help->pos() - QPoint(3, 3), QSize(7, 7)));
        return true;
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        wear(PlotStyle::forScreen());
        redraw();
    }
    if ((event->type() == QEvent::Enter || (event->type() == QEvent::Resize && underMouse())) && !isEmpty() &&
        height() > m_style.px(90))
        showButtons();
    if (event->type() == QEvent::Leave && m_buttons != nullptr)
        m_buttons->hide();
    return QCustomPlot::event(event);
}

void Plot::paintEvent(QPaintEvent* event) {
    // The window may have moved to a screen of another density.
    if (bufferDevicePixelRatio() != devicePixelRatio()) {
        setBufferDevicePixelRatio(devicePixelRatio());
        replot(rpQueuedRefresh);
    }
    QCustomPlot::paintEvent(event);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(this);
        painter.setPen(m_style.theme.accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void Plot::mousePressEvent(QMouseEvent* event) {
    m_lastPosition = event->position();
    if (m_emptyText.isEmpty() && event->button() != Qt::RightButton)
        m_gesture = event->button() == Qt::LeftButton ? Gesture::Pressed : Gesture::Panning;
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (m_gesture == Gesture::Pressed && (position - m_lastPosition).manhattanLength() > 4)
        m_gesture = !event->modifiers().testFlag(Qt::ShiftModifier) && beginDrag(m_lastPosition) ? Gesture::Dragging
                                                                                                 : Gesture::Panning;
    if (m_gesture == Gesture::Dragging)
        drag(position);
    else if (m_gesture == Gesture::Panning)
        pan(position - std::exchange(m_lastPosition, position));
    else if (m_emptyText.isEmpty())
        hover(position);
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Pressed)
        click(event->position(), event->modifiers());
}

void Plot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    resetZoom();
}

void Plot::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->matches(QKeySequence::Copy))
        askHost(&PlotHost::copyPlot);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 1 / 1.3 : 1.3, area().center());
    else if (key == Qt::Key_0)
        resetZoom();
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        pan(m_style.px(30) * QPointF(int(key == Qt::Key_Left) - int(key == Qt::Key_Right),
                                     int(key == Qt::Key_Up) - int(key == Qt::Key_Down)));
    else
        QCustomPlot::keyPressEvent(event);
}

void Plot::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("Zoom in", this, [this, at = event->pos()] { zoom(1.6, at); });
    menu->addAction("Reset zoom", this, &Plot::resetZoom);
    menu->addSeparator();
    for (const auto& [text, request] : {std::pair("Copy", &PlotHost::copyPlot),
                                        {"Export…", &PlotHost::exportPlot},
                                        {"Add to figure", &PlotHost::addToFigure}})
        menu->addAction(text, this, [this, wanted = request] { askHost(wanted); })->setEnabled(!isEmpty());
    menu->popup(event->globalPos());
}

void Plot::askHost(void (PlotHost::*request)(Plot&)) {
    for (QWidget* owner = this; owner != nullptr && !isEmpty(); owner = owner->parentWidget())
        if (auto* host = dynamic_cast<PlotHost*>(owner))
            (host->*request)(*this);
}

void Plot::showButtons() {
    if (m_buttons == nullptr) {
        std::vector<Part> buttons;
        for (const auto& [text, icon, request] : {std::tuple("Add to figure", "add-panel", &PlotHost::addToFigure),
                                                  {"Export this plot…", "export", &PlotHost::exportPlot}}) {
            QPushButton* button = makeButton({}, ButtonRole::Icon);
            button->setIcon(themedIcon(icon));
            button->setToolTip(text);
            button->setAccessibleName(text);
            button->setFocusPolicy(Qt::NoFocus);
            connect(button, &QPushButton::clicked, this, [this, wanted = request] { askHost(wanted); });
            buttons.emplace_back(button);
        }
        m_buttons = asWidget(inRow(buttons, 2));
        m_buttons->setParent(this);
        m_buttons->setCursor(Qt::ArrowCursor);
        m_buttons->adjustSize();
    }
    m_buttons->move(width() - m_buttons->width(), 0);
    m_buttons->show();
}

} // namespace coregulon
