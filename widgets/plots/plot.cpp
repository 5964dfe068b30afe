#include "widgets/plots/plot.h"

#include "core/io/output_files.h"
#include "widgets/controls/notices.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPdfWriter>
#include <QToolTip>

namespace coregulon {

namespace {

constexpr double kPageMillimetres = 183;
constexpr double kPageTextPoints = 7;
/// A quarter of a point, as QCustomPlot lays out in whole units.
constexpr int kPageDpi = 288;
constexpr double kMillimetresPerInch = 25.4;

class Drawing : public QCPLayerable {
public:
    Drawing(QCustomPlot* plot, const QString& layerName, std::function<void(QPainter&)> draw)
        : QCPLayerable(plot, layerName), m_draw(std::move(draw)) {}

protected:
    [[nodiscard]] QRect clipRect() const override {
        // QCustomPlot moves every clip up by one unit.
        return (layer()->name() == "legend" ? parentPlot()->viewport() : parentPlot()->axisRect()->rect())
            .translated(0, 1);
    }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }
    void draw(QCPPainter* painter) override { m_draw(*painter); }

private:
    std::function<void(QPainter&)> m_draw;
};

/// Steps of 1, 2 or 5. QCustomPlot's own 2.5 would put ticks between samples.
class RoundTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / tickCount(), &magnitude);
        return pickClosest(mantissa, {1, 2, 5, 10}) * magnitude;
    }
};

} // namespace

Plot::Plot(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setPlottingHint(QCP::phCacheLabels, false);
    xAxis->setRange(m_xExtent);
    yAxis->setRange(m_yExtent);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setTicker(QSharedPointer<RoundTicker>::create());
        axis->setSubTicks(false);
        axis->setNumberFormat("g");
    }
    xAxis->grid()->setVisible(false);
    wear(PlotStyle::forScreen());
    addDrawing("legend", [this](QPainter& painter) { drawLegend(painter); });
    new Drawing(this, "legend", [this](QPainter& painter) {
        if (m_emptyText.isEmpty())
            return;
        painter.fillRect(viewport(), m_style.theme.paper);
        painter.setFont(m_style.font);
        painter.setPen(m_style.theme.muted);
        painter.drawText(viewport().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    });
}

void Plot::wear(const PlotStyle& style) {
    m_style = style;
    setBackground(style.theme.paper);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(style.pen(axis == xAxis ? style.theme.outline : Qt::transparent));
        axis->setTickPen(axis->basePen());
        axis->setTickLength(0, axis == xAxis ? qRound(style.px(4)) : 0);
        axis->setTickLabelFont(style.font);
        axis->setLabelFont(style.font);
        axis->setTickLabelColor(m_isOnPage ? style.theme.ink : style.theme.muted);
        axis->setLabelColor(axis->tickLabelColor());
        axis->setTickLabelPadding(qRound(style.px(3)));
        axis->setLabelPadding(qRound(style.px(2)));
        axis->setPadding(qRound(style.px(1)));
        axis->grid()->setPen(style.pen(style.tint(style.theme.border, 0.6)));
        axis->grid()->setZeroLinePen(style.pen(style.theme.border));
    }
}

void Plot::addDrawing(const QString& layerName, Draw draw) {

    new Drawing(this, layerName, [this, own = std::move(draw)](QPainter& painter) {
        painter.setFont(m_style.font);
        if (m_emptyText.isEmpty())
            own(painter);
    });
}

void Plot::setExtent(QCPRange x, QCPRange y) {
    m_xExtent = x;
    m_yExtent = y;
    resetZoom();
}

void Plot::hideAxes() {
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    yAxis->setRangeReversed(true);
}

void Plot::setEmptyText(const QString& text) {
    m_emptyText = text;
    setAccessibleDescription(text);
    redraw();
}

QRectF Plot::canvas() const {
    return QRectF(pixelOf(m_xExtent.lower, m_yExtent.lower), pixelOf(m_xExtent.upper, m_yExtent.upper)).normalized();
}

QMarginsF Plot::leastMargins() const {
    return QMarginsF(2, 2, 2, 2) * m_style.scale;
}

void Plot::updateLayout() {
    prepare();
    axisRect()->setMinimumMargins((leastMargins() + QMarginsF(0, placeLegend(), 0, 0)).toMargins());
    xAxis->ticker()->setTickCount(std::max(3, int(viewport().width() / m_style.px(75))));
    yAxis->ticker()->setTickCount(std::max(3, int(viewport().height() / m_style.px(55))));
    QCustomPlot::updateLayout();
}

void Plot::drawText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                    const QColor& colour) const {
    painter.setPen(colour);
    painter.drawText(box, int(alignment) | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width() + 1));
}

void Plot::drawSymbol(QPainter& painter, Symbol symbol, QPointF centre, const QColor& colour) const {
    QPolygonF corners;
    for (int corner = 0; corner < 4; ++corner)
        corners << centre + QLineF::fromPolar(m_style.px(5.5), 90 * corner + (symbol == Symbol::Square ? 45 : 0)).p2();
    painter.setPen(m_style.pen(m_style.theme.paper, 0.8));
    painter.setBrush(colour);
    painter.drawPolygon(corners);
}

double Plot::marginFor(const QStringList& labels) const {
    double widest = 0;
    for (const QString& label : labels)
        widest = std::max(widest, m_style.widthOf(label));
    return std::min(widest + m_style.px(10), 0.4 * viewport().width());
}

void Plot::drawRowLabels(QPainter& painter, const QStringList& labels) const {
    const double rowHeight = std::abs(yAxis->coordToPixel(1) - yAxis->coordToPixel(0));
    // Where rows are lower than a line of text, only some are named.
    const int stride = 1 + int(0.8 * m_style.lineHeight() / rowHeight);
    for (int row = 0; row < labels.size(); row += stride) {
        const QRectF box(QPointF(0, yAxis->coordToPixel(row)),
                         QPointF(area().left() - m_style.px(6), yAxis->coordToPixel(row + 1)));
        if (box.center().y() > area().top() && box.center().y() < area().bottom())
            drawText(painter, box, Qt::AlignRight | Qt::AlignVCenter, labels[row], m_style.theme.ink);
    }
}

double Plot::placeLegend() {
    constexpr int kMostLines = 3;
    const double line = m_style.lineHeight();
    const double mark = m_style.px(17);
    const double gap = m_style.px(8);
    m_legend.clear();
    QPointF next;
    for (const LegendEntry& entry : m_emptyText.isEmpty() ? legend() : std::vector<LegendEntry>()) {
        const double needed = std::min<double>(mark + m_style.widthOf(entry.text), viewport().width());
        if (next.x() + needed > viewport().width())
            next = {0, next.y() + line};
        if (next.y() > (m_isOnPage ? 2 * kMostLines : kMostLines) * line - 1)
            break;
        m_legend.emplace_back(entry, QRectF(next, QSizeF(needed, line)));
        next.rx() += needed + gap;
    }
    return m_legend.empty() ? 0 : m_legend.back().second.bottom();
}

void Plot::drawLegend(QPainter& painter) const {
    const double mark = m_style.px(13);
    double indent = area().left();
    for (const auto& placed : m_legend)
        indent = std::min(indent, viewport().width() - placed.second.right());
    for (const auto& [entry, place] : m_legend) {
        const QRectF box = place.translated(indent, 0);
        const QPointF start(box.left(), box.center().y());
        if (entry.line == Qt::NoPen) {
            drawSymbol(painter, entry.symbol, start + QPointF(0.65 * mark, 0), entry.colour);
        } else {
            painter.setPen(m_style.pen(entry.colour, 2, entry.line));
            painter.drawLine(start, start + QPointF(mark, 0));
        }
        drawText(painter, box.adjusted(m_style.px(17), 0, 0, 0), Qt::AlignVCenter, entry.text, xAxis->tickLabelColor());
    }
}

void Plot::paintInto(QPaintDevice& device, QSize size, const PlotStyle& style) {
    m_isOnPage = true;
    wear(style);
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    const int margin = qRound(style.px(6));
    const QString caption = window()->property(kCaptionProperty).toString();
    const int footer = caption.isEmpty() ? 0 : qRound(style.lineHeight());
    painter.fillRect(QRect({}, size), style.theme.paper);
    painter.setFont(style.font);
    drawText(painter, QRectF(margin, 0, size.width() - 2 * margin, size.height() - margin),
             Qt::AlignRight | Qt::AlignBottom, caption, style.theme.muted);
    painter.translate(margin, margin);
    toPainter(&painter, size.width() - 2 * margin, size.height() - 2 * margin - footer);
    m_isOnPage = false;
    wear(PlotStyle::forScreen());
    replot();
}

QSizeF Plot::pageMillimetres() const {
    return {kPageMillimetres, kPageMillimetres * std::clamp(double(height()) / width(), 0.35, 1.2)};
}

QImage Plot::pageImage() {
    QImage image((pageMillimetres() / kMillimetresPerInch * kPageDpi).toSize(), QImage::Format_RGB32);
    paintInto(image, image.size(), PlotStyle::forPage(kPageTextPoints, kPageDpi));
    image.setDotsPerMeterX(qRound(kPageDpi / kMillimetresPerInch * 1000));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

void Plot::exportTo(const QString& path) {
    OutputFiles files;
    QIODevice& file = files.add(path);
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter writer(&file);
        writer.setResolution(kPageDpi);
        writer.setPageLayout({QPageSize(pageMillimetres(), QPageSize::Millimeter, {}, QPageSize::ExactMatch),
                              QPageLayout::Portrait,
                              {}});
        paintInto(writer, {writer.width(), writer.height()}, PlotStyle::forPage(kPageTextPoints, kPageDpi));
    } else {
        pageImage().save(&file, "PNG");
    }
    files.commit();
}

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
        QApplication::clipboard()->setImage(pageImage());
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
    menu->addAction("Copy", this, [this] { QApplication::clipboard()->setImage(pageImage()); });
    // Queued, so that the menu is gone before the dialog starts its own event loop.
    connect(
        menu->addAction("Export…"), &QAction::triggered, this,
        [this] {
            saveAs(this, accessibleName(), {"PDF (*.pdf)", "PNG image (*.png)"},
                   [this](const QString& path) { exportTo(path); });
        },
        Qt::QueuedConnection);
    menu->popup(event->globalPos());
}

} // namespace coregulon
