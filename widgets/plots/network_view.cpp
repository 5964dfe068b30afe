#include "widgets/plots/network_view.h"

#include "core/base/text.h"
#include "widgets/plots/curve_cloud.h"
#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<NetworkGraph::Link> {
    static constexpr bool packed = true;
    static void list(NetworkGraph::Link& value, auto& field) {
        field("regulator", value.regulator);
        field("sign", value.sign);
        field("confidence", value.confidence);
        field("supported", value.supported);
        field("withMotif", value.withMotif);
    }
};

template <>
struct cbor::Fields<NetworkGraph::Bundle> {
    static void list(NetworkGraph::Bundle& value, auto& field) {
        field("targets", value.targets);
        field("links", value.links);
        field("x", value.x);
    }
};

template <>
struct cbor::Fields<NetworkGraph::Regulator> {
    static constexpr bool packed = true;
    static void list(NetworkGraph::Regulator& value, auto& field) {
        field("gene", value.gene);
        field("targets", value.targets);
        field("shownTargets", value.shownTargets);
        field("x", value.x);
    }
};

namespace {

/// With more bundles than this in view, edges are drawn as clouds.
constexpr size_t kMostDrawnInFull = 45;
constexpr size_t kMostColouredEdges = 400;
constexpr double kNodeRadius = 5.5;

} // namespace

NetworkView::NetworkView() : Plot("Regulators and their targets") {
    hideAxes();
    addDrawing("main", [this](QPainter& painter) { drawGraph(painter); });
}

void NetworkView::setGraph(NetworkGraph graph, QStringList labels, int marked) {
    m_graph = std::move(graph);
    m_labels = std::move(labels);
    m_marked = marked;
    m_hovered = m_dragged = {};
    setEmptyText({});
    // Slanted names reach to the left below, and to the right above.
    setExtent({-0.09, 1.07}, {0, 1});
}

QString NetworkView::labelOf(const NetworkGraph::Bundle& bundle) const {
    const QString first = m_labels[std::ranges::binary_search(bundle.targets, m_marked) ? m_marked : bundle.targets[0]];
    return bundle.targets.size() == 1 ? first
                                      : QString("%1 +%2").arg(first, groupedNumber(std::ssize(bundle.targets) - 1));
}

bool NetworkView::isStressed(int bundle) const {
    if (m_hovered.isRegulator)
        return std::ranges::count(m_graph.bundles[bundle].links, m_hovered.place, &NetworkGraph::Link::regulator) > 0;
    return m_hovered.place == bundle;
}

void NetworkView::drawClouds(QPainter& painter, std::span<const int> bundles) const {
    struct Line {
        const NetworkGraph::Link* link;
        int bundle;
    };
    std::vector<Line> lines;
    for (const int bundle : bundles)
        for (const NetworkGraph::Link& link : m_graph.bundles[bundle].links)
            lines.push_back({&link, bundle});
    const size_t coloured = std::min(kMostColouredEdges, lines.size());
    std::ranges::nth_element(lines, lines.begin() + std::ptrdiff_t(coloured), std::greater(),
                             [](const Line& line) { return line.link->confidence; });
    const double rows = bottomRow() - topRow();
    // Sign 0 stands for a grey sample of the less confident edges.
    for (const int sign : {0, -1, 1}) {
        std::vector<double> ends;
        const size_t stride = sign == 0 && !isOnPage() ? 1 + lines.size() / 1500 : 1;
        for (size_t index = sign == 0 ? coloured : 0; index < (sign == 0 ? lines.size() : coloured); index += stride)
            if (sign == 0 || lines[index].link->sign == sign)
                ends.insert(ends.end(),
                            {regulatorAt(lines[index].link->regulator).x(), bundleAt(lines[index].bundle).x()});
        const Matrix curves(int(ends.size() / 2), 2, ends);
        // A cloud runs from left to right, so it is painted on its side and turned.
        const CloudFrame frame{
            QSize(int(rows), viewport().width()), {0, rows}, 0, 1, plotStyle().px(0.9), lines.size() + 2};
        painter.save();
        painter.setTransform(QTransform(0, 1, 1, 0, 0, std::round(topRow())), true);
        painter.drawImage(QPoint(),
                          paintCurveCloud(curves, indexRange(curves.rows()), frame,
                                          sign == 0 ? withAlpha(plotStyle().theme.muted, 0.3) : colourOf(sign)));
        painter.restore();
    }
}

void NetworkView::drawTeam(QPainter& painter, int bundle, int sign, double opacity) const {
    const PlotStyle& style = plotStyle();
    std::vector<NetworkGraph::Link> team = m_graph.bundles[bundle].links;
    const bool hasOtherTeam =
        std::erase_if(team, [&](const NetworkGraph::Link& link) { return link.sign != sign; }) > 0;
    if (team.empty())
        return;
    const QColor colour = withAlpha(colourOf(sign), opacity);
    const auto penOf = [&](double confidence) { return style.pen(colour, 0.8 + 4 * confidence); };
    const QPointF target = bundleAt(bundle);
    // The two teams of a bundle arrive side by side, from straight above.
    const QPointF joint(target.x() - (hasOtherTeam ? sign * style.px(9) : 0), target.y() - style.px(46));
    const QPointF tip(target.x() - (hasOtherTeam ? sign * style.px(6) : 0), target.y() - style.px(kNodeRadius + 4));
    double strongest = 0;
    for (const NetworkGraph::Link& link : team) {
        const QPointF start = regulatorAt(link.regulator);
        const double bend = 0.45 * (joint.y() - start.y());
        QPainterPath path(start);
        // In the whole network most edges come from far outside the view, and wide curves that long are slow to paint.
        if (m_graph.focus.showsAll && !isOnPage()) {
            path.lineTo(joint);
            painter.setPen(QPen(withAlpha(colourOf(sign), opacity * std::min(1.0, 0.45 + 2 * link.confidence)), 0));
            painter.drawLine(start, joint);
        } else {
            path.cubicTo(start + QPointF(0, bend), joint - QPointF(0, bend), joint);
            painter.strokePath(path, penOf(link.confidence));
        }
        strongest = std::max(strongest, link.confidence);
        if (link.supported > 0)
            drawSymbol(painter, Symbol::Diamond, path.pointAtPercent(0.72),
                       withAlpha(style.category(2), std::min(1.0, 1.5 * opacity)));
        if (link.withMotif > 0)
            drawSymbol(painter, Symbol::Square, path.pointAtPercent(0.58),
                       withAlpha(style.category(3), std::min(1.0, 1.5 * opacity)));
    }
    const double head = style.px(4.5);
    painter.setPen(penOf(strongest));
    painter.drawLine(joint, tip - QPointF(0, sign > 0 ? head : 0));
    painter.setPen(sign > 0 ? Qt::NoPen : style.pen(colour, 2.2));
    painter.setBrush(colour);
    if (sign > 0)
        painter.drawPolygon(QPolygonF(
            {tip + QPointF(0, style.px(1)), tip + QPointF(-head, -1.7 * head), tip + QPointF(head, -1.7 * head)}));
    else
        painter.drawLine(tip - QPointF(head, 0), tip + QPointF(head, 0));
    if (team.size() < 2 || m_graph.kind != EdgeKind::Programs)
        return;
    const QRectF gate(joint - QPointF(style.px(7), style.px(7)), QSizeF(style.px(14), style.px(14)));
    painter.setPen(style.pen(colour, 1.2));
    painter.setBrush(style.theme.paper);
    painter.drawEllipse(gate);
    drawText(painter, gate, Qt::AlignCenter, "&", withAlpha(style.theme.ink, opacity));
}

void NetworkView::drawName(QPainter& painter, QPointF node, const QString& name, double room, bool isAbove) const {
    const PlotStyle& style = plotStyle();
    const double line = style.lineHeight();
    const double gap = style.px(kNodeRadius + 4);
    if (room >= style.widthOf("MMMMMMMM")) {
        drawText(painter, {node.x() - room / 2, isAbove ? node.y() - gap - line : node.y() + gap, room, line},
                 Qt::AlignCenter, name, style.theme.ink);
        return;
    }
    painter.save();
    painter.translate(node + QPointF(0, isAbove ? -gap : gap));
    painter.rotate(-50);
    const double length = style.px(isAbove ? 70 : 88);
    drawText(painter, {isAbove ? 0 : -length, -line / 2, length, line},
             Qt::AlignVCenter | (isAbove ? Qt::AlignLeft : Qt::AlignRight), name, style.theme.ink);
    painter.restore();
}

void NetworkView::drawGraph(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const auto isInView = [&](QPointF node) { return node.x() >= area().left() && node.x() <= area().right(); };
    std::vector<int> bundles = indexRange(int(m_graph.bundles.size()));
    std::erase_if(bundles, [&](int bundle) { return !isInView(bundleAt(bundle)); });
    const bool isDense = bundles.size() > (m_graph.focus.showsAll ? 1 : 2) * kMostDrawnInFull;
    const bool isHovering = m_hovered.place >= 0 && !isOnPage();
    if (isDense)
        drawClouds(painter, bundles);
    const auto holdsMarked = [&](int bundle) {
        return std::ranges::binary_search(m_graph.bundles[bundle].targets, m_marked);
    };
    const bool hasMarked = std::ranges::any_of(bundles, holdsMarked);
    for (size_t index = 0; index < bundles.size() && !isDense; ++index) {
        const int bundle = bundles[index];
        const double opacity = isHovering            ? isStressed(bundle) ? 1 : 0.14
                               : !hasMarked          ? 0.8
                               : holdsMarked(bundle) ? 1
                                                     : 0.3;
        for (const int sign : {-1, 1})
            drawTeam(painter, bundle, sign, opacity);
    }

    const auto drawLayer = [&](const std::vector<int>& places, size_t count, bool isRegulator) {
        const double room = canvas().width() / double(count);
        const double radius = std::min(style.px(kNodeRadius), std::max(style.px(1.5), 0.45 * room));
        // Where names would collide, only some are written: the marked gene's, then the largest.
        std::vector<double> named;
        for (const int place : places) {
            const QPointF node = isRegulator ? regulatorAt(place) : bundleAt(place);
            const bool isMarked = isRegulator ? m_graph.regulators[place].gene == m_marked
                                              : std::ranges::binary_search(m_graph.bundles[place].targets, m_marked);
            const bool isFull =
                isRegulator ? m_graph.regulators[place].shownTargets == m_graph.regulators[place].targets : true;
            painter.setPen(style.pen(isMarked ? style.category(4) : style.theme.ink, isMarked ? 3 : 1.3));
            painter.setBrush(isRegulator ? isFull ? style.theme.ink : style.theme.paper : style.theme.muted);
            if (isRegulator)
                painter.drawEllipse(node, radius, radius);
            else if (!isDense)
                painter.drawRect(QRectF(node - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
            const bool collides = std::ranges::any_of(
                named, [&](double x) { return std::abs(x - node.x()) < 1.05 * style.lineHeight(); });
            if (!isMarked && (collides || named.size() >= 90))
                continue;
            named.push_back(node.x());
            painter.setFont(isMarked ? style.boldFont() : style.font);
            drawName(painter, node,
                     isRegulator ? m_labels[m_graph.regulators[place].gene] : labelOf(m_graph.bundles[place]), room,
                     isRegulator);
        }
    };
    std::vector<int> regulators = indexRange(int(m_graph.regulators.size()));
    std::erase_if(regulators, [&](int place) { return !isInView(regulatorAt(place)); });
    std::ranges::stable_sort(regulators, std::greater(), [&](int place) { return m_graph.regulators[place].targets; });
    drawLayer(regulators, m_graph.regulators.size(), true);
    bundles.resize(std::min<size_t>(bundles.size(), 200));
    drawLayer(bundles, m_graph.bundles.size(), false);
}

NetworkView::Node NetworkView::nodeAt(QPointF position) const {
    const bool isRegulator = position.y() < topRow() + plotStyle().px(12);
    const int count = int(isRegulator ? m_graph.regulators.size() : m_graph.bundles.size());
    if (count == 0 || (!isRegulator && position.y() < bottomRow() - plotStyle().px(12)))
        return {};
    const auto distance = [&](int place) {
        return std::abs((isRegulator ? regulatorAt(place) : bundleAt(place)).x() - position.x());
    };
    const int nearest = std::ranges::min(indexRange(count), {}, distance);
    return distance(nearest) < plotStyle().px(18) ? Node{isRegulator, nearest} : Node();
}

bool NetworkView::beginDrag(QPointF position) {
    m_dragged = nodeAt(position);
    return m_dragged.place >= 0;
}

void NetworkView::drag(QPointF position) {
    if (m_dragged.place < 0)
        return;
    (m_dragged.isRegulator ? m_graph.regulators[m_dragged.place].x : m_graph.bundles[m_dragged.place].x) =
        std::clamp(xAxis->pixelToCoord(position.x()), 0.0, 1.0);
    redraw();
}

void NetworkView::click(QPointF position, Qt::KeyboardModifiers /*modifiers*/) {
    const Node node = nodeAt(position);
    if (node.place >= 0 && node.isRegulator)
        emit regulatorClicked(m_graph.regulators[node.place].gene);
    else if (node.place >= 0)
        emit bundleClicked(std::vector(m_graph.bundles[node.place].targets));
}

void NetworkView::hover(QPointF position) {
    const Node node = nodeAt(position);
    setCursor(node.place >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, node) != node)
        redraw();
}

QString NetworkView::describe(QPointF position) const {
    const Node node = nodeAt(position);
    if (node.place < 0)
        return {};
    if (node.isRegulator) {
        const NetworkGraph::Regulator& regulator = m_graph.regulators[node.place];
        return QString("%1: %2 of its %3 shown%4")
            .arg(m_labels[regulator.gene], groupedNumber(regulator.shownTargets), counted(regulator.targets, "target"),
                 regulator.shownTargets < regulator.targets ? "\nClick for more" : "");
    }
    const NetworkGraph::Bundle& bundle = m_graph.bundles[node.place];
    QStringList names;
    for (const int target : bundle.targets)
        names << m_labels[target];
    QStringList lines{counted(names.size(), "target") + ": " + examplesOf(names, 5)};
    for (const NetworkGraph::Link& link : bundle.links)
        lines << QString("%1 %2, confidence %3%4")
                         .arg(m_labels[m_graph.regulators[link.regulator].gene],
                              link.sign > 0 ? "activates" : "inhibits", QString::number(link.confidence, 'f', 2),
                              link.supported > 0 ? ", evidence for " + groupedNumber(link.supported) : "") +
                     (link.withMotif > 0 ? ", motif in " + groupedNumber(link.withMotif) : "");
    return lines.join('\n');
}

std::vector<Plot::LegendEntry> NetworkView::legend() const {
    const PlotStyle& style = plotStyle();
    std::vector<LegendEntry> entries{{"Activates", style.rise(), Qt::SolidLine},
                                     {"Inhibits", style.fall(), Qt::SolidLine}};
    const auto isShown = [&](int NetworkGraph::Link::* count) {
        return std::ranges::any_of(m_graph.bundles, [&](const NetworkGraph::Bundle& bundle) {
            return std::ranges::count(bundle.links, 0, count) < std::ssize(bundle.links);
        });
    };
    if (isShown(&NetworkGraph::Link::supported))
        entries.push_back({"Outside evidence", style.category(2), Qt::NoPen, Symbol::Diamond});
    if (isShown(&NetworkGraph::Link::withMotif))
        entries.push_back({"Motif in the promoter", style.category(3), Qt::NoPen, Symbol::Square});
    if (!isOnPage())
        entries.push_back({QString(m_graph.focus.showsAll ? "Stronger" : "Wider") + " is more confident." +
                               (m_graph.kind == EdgeKind::Programs ? " “&” joins a team." : " A ranking, not a test."),
                           Qt::transparent});
    return entries;
}

void NetworkView::exchange(PlotContents& field) {
    Plot::exchange(field);
    field("regulators", m_graph.regulators);
    field("bundles", m_graph.bundles);
    field("showsAll", m_graph.focus.showsAll);
    field("allRegulators", m_graph.allRegulators);
    field("allTargets", m_graph.allTargets);
    field("kind", m_graph.kind);
    field("labels", m_labels);
    field("marked", m_marked);
    for (const NetworkGraph::Regulator& regulator : m_graph.regulators)
        field.require(isBelow(regulator.gene, m_labels.size()));
    for (const NetworkGraph::Bundle& bundle : m_graph.bundles) {
        field.require(!bundle.targets.empty() && allBelow(bundle.targets, m_labels.size()));
        for (const NetworkGraph::Link& link : bundle.links)
            field.require(isBelow(link.regulator, std::ssize(m_graph.regulators)));
    }
}

void NetworkView::writeSourceData(const TableStart& start) const {
    const RowWriter write =
        start({"regulator", "target", numeric("sign"), "bundle", numeric("mean_confidence_of_bundle")});
    for (const NetworkGraph::Bundle& bundle : m_graph.bundles)
        for (const NetworkGraph::Link& link : bundle.links)
            for (const int target : bundle.targets)
                write({m_labels[m_graph.regulators[link.regulator].gene], m_labels[target], QString::number(link.sign),
                       labelOf(bundle), tableNumber(link.confidence)});
}

QString NetworkView::explanation() const {
    const bool ofPrograms = m_graph.kind == EdgeKind::Programs;
    return QString("Circles are regulators (%1 of %2; open if they have further targets). Squares are targets with %5 "
                   "(%3 of %4; “+” counts the others). Arrows activate%6. Wider edges have a higher confidence. A "
                   "symbol on an edge marks support for at "
                   "least one of its targets.")
        .arg(groupedNumber(std::ssize(m_graph.regulators)), groupedNumber(m_graph.allRegulators),
             groupedNumber(m_graph.shownTargets()), groupedNumber(m_graph.allTargets),
             ofPrograms ? "one program" : QString("the same %1 most confident regulators").arg(kLikelyRegulators),
             ofPrograms ? ", bars inhibit and “&” joins regulators that act together"
                        : " and bars inhibit. The edges are ranked, not tested against chance");
}

} // namespace coregulon
