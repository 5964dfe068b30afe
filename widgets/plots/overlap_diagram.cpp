#include "widgets/plots/overlap_diagram.h"

#include "core/base/text.h"
#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<NamedGenes> {
    static void list(NamedGenes& value, auto& field) {
        field("name", value.name);
        field("genes", value.genes);
    }
};

namespace {

/// Below this the circles count as exact.
constexpr double kVisibleError = 0.01;

QString letterOf(int set) {
    return QChar('A' + set);
}

bool hasSet(unsigned region, int set) {
    return ((region >> set) & 1) != 0;
}

} // namespace

OverlapDiagram::OverlapDiagram(const QString& name, QString noun) : Plot(name), m_noun(std::move(noun)) {
    hideAxes();
    addDrawing("main", [this](QPainter& painter) {
        if (m_sets.size() >= 2)
            isVenn() ? drawVenn(painter) : drawUpSet(painter);
    });
}

void OverlapDiagram::setSets(std::vector<NamedGenes> sets, const QString& hint) {
    m_offeredSets = sets.size();
    m_sets = std::move(sets);
    m_sets.resize(std::min<size_t>(m_sets.size(), kMaxOverlapSets));
    m_regions = regionsOf(m_sets);
    m_venn = isVenn() ? layOutVenn(int(m_sets.size()), m_regions) : VennLayout();
    m_picked = -1;
    resetZoom();
    setEmptyText(m_sets.size() < 2 ? hint : m_regions.empty() ? "All of these are empty." : "");
}

QString OverlapDiagram::labelOf(int set) const {
    return QString("%1 (%2)").arg(m_sets[set].name, groupedNumber(m_sets[set].genes.size()));
}

QTransform OverlapDiagram::vennTransform() const {
    QRectF bounds;
    for (const auto& [centre, radius] : m_venn.circles)
        bounds |= QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    const double pad = plotStyle().px(4);
    const QRectF room = canvas().adjusted(pad, pad, -0.42 * canvas().width() - pad, -pad);
    const double scale = std::min(room.width() / bounds.width(), room.height() / bounds.height());
    return QTransform()
        .translate(room.center().x(), room.center().y())
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

QRectF OverlapDiagram::upSetMatrix() const {
    double widest = 0;
    for (int set = 0; set < int(m_sets.size()); ++set)
        widest = std::max(widest, plotStyle().widthOf(labelOf(set)));
    const double matrixHeight = std::min(double(m_sets.size()) * plotStyle().lineHeight(), 0.72 * canvas().height());
    return canvas().adjusted(std::min(widest + plotStyle().px(8), 0.38 * area().width()),
                             canvas().height() - matrixHeight, 0, 0);
}

std::vector<OverlapDiagram::Tag> OverlapDiagram::tags() const {
    const PlotStyle& style = plotStyle();
    const double line = style.lineHeight();
    std::vector<Tag> all;
    // The key and the numbers that do not fit into their regions stand beside the circles.
    QRectF aside(canvas().right() - 0.4 * canvas().width(), canvas().top() + (double(m_sets.size()) + 0.6) * line,
                 0.4 * canvas().width(), line);
    const double columnWidth =
        std::clamp(upSetMatrix().width() / double(m_regions.size()), style.widthOf("0000"), style.px(44));
    for (int index = 0; index < int(m_regions.size()); ++index) {
        const OverlapRegion& region = m_regions[index];
        const QString count = QString::number(region.genes.size());
        if (!isVenn()) {
            const QRectF column(upSetMatrix().left() + index * columnWidth, canvas().top(), columnWidth,
                                canvas().height());
            if (column.right() <= canvas().right() + 1)
                all.push_back({index, column, count});
            continue;
        }
        const VennLayout::Spot& spot = m_venn.spots[region.sets];
        QRectF box(0, 0, style.widthOf(count) + 2, line);
        box.moveCenter(vennTransform().map(spot.centre));
        if (spot.clearance * vennTransform().m11() >= std::max(0.45 * box.width(), 0.35 * line)) {
            all.push_back({index, box, count});
            continue;
        }
        QStringList letters;
        for (int set = 0; set < int(m_sets.size()); ++set)
            if (hasSet(region.sets, set))
                letters << letterOf(set);
        all.push_back(
            {index, aside,
             QString("%1%2: %3").arg(joinInWords(letters), letters.size() < std::ssize(m_sets) ? " only" : "", count),
             true});
        aside.translate(0, line);
    }
    return all;
}

void OverlapDiagram::drawVenn(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const QTransform transform = vennTransform();
    const double line = style.lineHeight();
    constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    QPainterPath picked;
    picked.addRect(canvas());
    const double keyLeft = canvas().right() - 0.4 * canvas().width();
    for (int set = 0; set < int(m_sets.size()); ++set) {
        const auto& [centre, radius] = m_venn.circles[set];
        QPainterPath circle;
        circle.addEllipse(transform.map(centre), radius * transform.m11(), radius * transform.m11());
        const QPen pen = style.pen(style.category(set), 1.6, kDashes[set]);
        painter.fillPath(circle, withAlpha(style.category(set), 0.2));
        painter.strokePath(circle, pen);
        if (m_picked >= 0)
            picked = hasSet(m_regions[m_picked].sets, set) ? picked & circle : picked - circle;

        const QRectF key(keyLeft, canvas().top() + set * line, canvas().right() - keyLeft, line);
        painter.setPen(pen);
        painter.drawLine(QPointF(key.left(), key.center().y()), QPointF(key.left() + style.px(15), key.center().y()));
        drawText(painter, key.adjusted(style.px(20), 0, 0, 0), Qt::AlignVCenter, letterOf(set) + "  " + labelOf(set),
                 style.theme.ink);
    }
    if (m_picked >= 0)
        painter.fillPath(picked, withAlpha(style.theme.ink, 0.18));
    for (const Tag& tag : tags()) {
        painter.setFont(tag.region == m_picked ? style.boldFont() : style.font);
        const QRectF box = tag.isAside ? tag.box : tag.box.adjusted(-line, 0, line, 0);
        drawText(painter, box, tag.isAside ? Qt::AlignVCenter : Qt::AlignCenter, tag.text,
                 tag.isAside && !isOnPage() ? style.theme.accent : style.theme.ink);
    }
    painter.setFont(style.font);
    painter.setPen(style.theme.muted);
    if (m_venn.error > kVisibleError)
        painter.drawText(QRectF(QPointF(keyLeft, canvas().top()), canvas().bottomRight()),
                         Qt::AlignBottom | Qt::TextWordWrap,
                         QString("Circles cannot be exact here: areas are off by up to %1% of the total.")
                             .arg(qRound(100 * m_venn.error)));
}

void OverlapDiagram::drawUpSet(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const QRectF matrix = upSetMatrix();
    const double rowHeight = matrix.height() / double(m_sets.size());
    for (int set = 0; set < int(m_sets.size()); ++set) {
        const QRectF row(canvas().left(), matrix.top() + set * rowHeight, canvas().width(), rowHeight);
        if (set % 2 == 0)
            painter.fillRect(row, style.tint(style.theme.border, 0.35));
        drawText(painter, row.adjusted(0, 0, -matrix.width() - style.px(4), 0), Qt::AlignRight | Qt::AlignVCenter,
                 labelOf(set), style.theme.ink);
    }
    const std::vector<Tag> columns = tags();
    const double tallest = matrix.top() - canvas().top() - style.lineHeight() - style.px(3);
    const double radius = std::min(style.px(4), 0.36 * rowHeight);
    for (const Tag& tag : columns) {
        const OverlapRegion& region = m_regions[tag.region];
        const QColor colour = style.category(tag.region == m_picked ? 1 : 0);
        const double barHeight =
            std::max(style.px(1), tallest * double(region.genes.size()) / double(m_regions[0].genes.size()));
        const QRectF bar(tag.box.left() + 0.15 * tag.box.width(), matrix.top() - style.px(3) - barHeight,
                         0.7 * tag.box.width(), barHeight);
        painter.fillRect(bar, colour);
        drawText(painter, {tag.box.left(), bar.top() - style.lineHeight(), tag.box.width(), style.lineHeight()},
                 Qt::AlignCenter, tag.text, style.theme.ink);
        const auto dotOf = [&](int set) { return QPointF(bar.center().x(), matrix.top() + (set + 0.5) * rowHeight); };
        painter.setPen(Qt::NoPen);
        for (int set = 0; set < int(m_sets.size()); ++set) {
            painter.setBrush(hasSet(region.sets, set) ? colour : style.theme.outline);
            painter.drawEllipse(dotOf(set), hasSet(region.sets, set) ? radius : radius / 2,
                                hasSet(region.sets, set) ? radius : radius / 2);
        }
        painter.setPen(style.pen(colour, 1.5));
        painter.drawLine(dotOf(std::countr_zero(region.sets)), dotOf(int(std::bit_width(region.sets)) - 1));
    }
    QStringList remarks;
    if (m_offeredSets > m_sets.size())
        remarks << QString("The first %1 of %2 sets.").arg(m_sets.size()).arg(m_offeredSets);
    if (columns.size() < m_regions.size())
        remarks << QString("The %1 largest of %2 overlaps%3.")
                       .arg(columns.size())
                       .arg(m_regions.size())
                       .arg(isOnPage() ? "" : "; zoom in for more");
    painter.setPen(style.theme.muted);
    painter.drawText(QRectF(canvas().topLeft(), matrix.topLeft()), Qt::TextWordWrap, remarks.join(' '));
}

QPointF OverlapDiagram::positionOf(unsigned region) const {
    for (const Tag& tag : tags())
        if (m_regions[tag.region].sets == region)
            return tag.box.center();
    return {};
}

int OverlapDiagram::regionAt(QPointF position) const {
    for (const Tag& tag : tags())
        if (tag.box.contains(position))
            return tag.region;
    const unsigned sets = isVenn() ? m_venn.regionAt(vennTransform().inverted().map(position)) : 0;
    const auto found = std::ranges::find(m_regions, sets, &OverlapRegion::sets);
    return found == m_regions.end() ? -1 : int(found - m_regions.begin());
}

void OverlapDiagram::pick(int region) {
    m_picked = region;
    redraw();
    if (region >= 0)
        emit regionPicked({describeRegion(m_sets, m_regions[region].sets), m_regions[region].genes});
}

void OverlapDiagram::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    pick(regionAt(position));
}

void OverlapDiagram::hover(QPointF position) {
    setCursor(regionAt(position) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

QString OverlapDiagram::describe(QPointF position) const {
    const int region = regionAt(position);
    return region < 0 ? QString()
                      : describeRegion(m_sets, m_regions[region].sets) + ": " +
                            counted(m_regions[region].genes.size(), m_noun);
}

void OverlapDiagram::keyPressEvent(QKeyEvent* event) {
    const int step = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    if (step != 0 && m_sets.size() >= 2 && !m_regions.empty())
        pick(std::clamp(m_picked + step, 0, int(m_regions.size()) - 1));
    else
        Plot::keyPressEvent(event);
}

void OverlapDiagram::exchange(PlotContents& field) {
    Plot::exchange(field);
    std::vector<NamedGenes> sets = m_sets;
    int picked = m_picked;
    size_t offered = m_offeredSets;
    field("sets", sets);
    field("picked", picked);
    field("offered", offered);
    field("noun", m_noun);
    if (!field.isReading())
        return;
    const std::pair view(xAxis->range(), yAxis->range());
    setSets(sets, {});
    field.require(picked < std::ssize(m_regions));
    m_picked = picked;
    m_offeredSets = offered;
    xAxis->setRange(view.first);
    yAxis->setRange(view.second);
}

void OverlapDiagram::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({"region", m_noun});
    for (const OverlapRegion& region : m_regions)
        for (const QString& gene : region.genes)
            write({describeRegion(m_sets, region.sets), gene.simplified()});
}

QString OverlapDiagram::explanation() const {
    return isVenn() ? "Areas are proportional to the numbers of " + m_noun + "s."
                    : "Each bar counts the " + m_noun + "s that are in exactly the sets marked below it.";
}

} // namespace coregulon
