#include "widgets/plots/plot.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

namespace {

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
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override {
        return QCPAxisTicker::getTickLabel(tick, locale, format, precision).replace('-', u'−');
    }
};

} // namespace

Plot::Plot(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    // A figure is read in English, whatever the computer’s region.
    setLocale(QLocale::c());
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
        axis->setBasePen(style.pen(axis != xAxis ? Qt::transparent
                                   : m_isOnPage  ? style.theme.ink
                                                 : style.theme.outline));
        axis->setTickPen(axis->basePen());
        axis->setTickLength(0, axis == xAxis ? qRound(style.px(4)) : 0);
        axis->setTickLabelFont(style.font);
        axis->setLabelFont(style.font);
        axis->setTickLabelColor(m_isOnPage ? style.theme.ink : style.theme.muted);
        axis->setLabelColor(axis->tickLabelColor());
        axis->setTickLabelPadding(qRound(style.px(3)));
        axis->setLabelPadding(qRound(style.px(axis == xAxis ? 2 : 5)));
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

void Plot::drawSymbol(QPainter& painter, Symbol symbol, QPointF centre, const QColor& colour, double pixels) const {
    const int count = std::array{24, 3, 4, 4}[int(symbol)];
    const double radius = m_style.px(symbol == Symbol::Circle ? 0.8 * pixels : pixels);
    QPolygonF corners;
    for (int corner = 0; corner < count; ++corner)
        corners << centre +
                       QLineF::fromPolar(radius, (symbol == Symbol::Square ? 45 : 90) + 360.0 * corner / count).p2();
    painter.setPen(m_style.pen(m_style.theme.paper, 0.8));
    painter.setBrush(colour);
    painter.drawPolygon(corners);
}

double Plot::marginFor(const QStringList& labels) const {
    double widest = 0;
    for (const QString& label : labels)
        widest = std::max(widest, m_style.widthOf(label));
    return std::min(widest + m_style.px(10), (m_isOnPage ? 0.55 : 0.35) * viewport().width());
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

void Plot::paintInto(QCPPainter& painter, QSize size, const PlotStyle& style) {
    m_isOnPage = true;
    wear(style);
    setBackground(Qt::NoBrush);
    toPainter(&painter, size.width(), size.height());
}

void Plot::exchange(PlotContents& field) {
    QString title = subject();
    QCPRange xView = xAxis->range();
    QCPRange yView = yAxis->range();
    field("subject", title);
    field("details", m_details);
    field("xExtent", m_xExtent);
    field("yExtent", m_yExtent);
    field("xView", xView);
    field("yView", yView);
    for (const QCPRange& range : {m_xExtent, m_yExtent, xView, yView})
        field.require(QCPRange::validRange(range));
    if (field.isReading())
        m_subject = title;
    xAxis->setRange(xView);
    yAxis->setRange(yView);
}

} // namespace coregulon
