#include "widgets/plots/pair_graph.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<PairLink> {
    static void list(PairLink& value, auto& field) {
        field("first", value.first);
        field("second", value.second);
        field("sharedTargets", value.sharedTargets);
        field("interact", value.interact);
    }
};

PairGraph::PairGraph() : Plot("Cooperating regulators") {
    hideAxes();
    addDrawing("main", [this](QPainter& painter) { drawRing(painter); });
}

void PairGraph::setLinks(std::vector<PairLink> links, bool knowsInteractions) {
    m_links = std::move(links);
    m_knowsInteractions = knowsInteractions;
    m_ring.clear();
    for (const PairLink& link : m_links)
        visit(link.first);
    setEmptyText(m_links.empty() ? "No regulators act as a team." : "");
}

void PairGraph::visit(const QString& name) {
    if (m_ring.contains(name))
        return;
    m_ring << name;
    for (const PairLink& link : m_links)
        if (link.first == name || link.second == name)
            visit(link.first == name ? link.second : link.first);
}

void PairGraph::drawRing(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const double labelRoom = style.px(62);
    const double radius = std::max(style.px(10), std::min(canvas().width(), canvas().height()) / 2 - labelRoom);
    const QPointF centre = canvas().center();
    const auto angleOf = [&](const QString& name) {
        return 90 - 360.0 * (double(m_ring.indexOf(name)) + 0.5) / double(m_ring.size());
    };
    const auto placeOf = [&](const QString& name) { return centre + QLineF::fromPolar(radius, angleOf(name)).p2(); };
    for (const PairLink& link : m_links) {
        QPainterPath path(placeOf(link.first));
        path.quadTo(centre + 0.3 * (placeOf(link.first) + placeOf(link.second) - 2 * centre), placeOf(link.second));
        painter.strokePath(path, style.pen(withAlpha(style.category(link.interact ? 2 : 0), 0.8),
                                           1 + 4.0 * link.sharedTargets / m_links[0].sharedTargets,
                                           m_knowsInteractions && !link.interact ? Qt::DashLine : Qt::SolidLine));
    }
    for (const QString& name : m_ring) {
        const bool isRight = placeOf(name).x() >= centre.x();
        painter.save();
        painter.translate(placeOf(name));
        painter.rotate((isRight ? 0 : 180) - angleOf(name));
        painter.setPen(Qt::NoPen);
        painter.setBrush(style.theme.ink);
        painter.drawEllipse(QPointF(), style.px(3.5), style.px(3.5));
        drawText(
            painter,
            {isRight ? style.px(7) : -labelRoom, -style.lineHeight() / 2, labelRoom - style.px(7), style.lineHeight()},
            Qt::AlignVCenter | (isRight ? Qt::AlignLeft : Qt::AlignRight), name, style.theme.ink);
        painter.restore();
    }
}

std::vector<Plot::LegendEntry> PairGraph::legend() const {
    std::vector<LegendEntry> entries{
        {"Wider shares more targets", plotStyle().category(0), m_knowsInteractions ? Qt::DashLine : Qt::SolidLine}};
    if (m_knowsInteractions)
        entries.push_back({"Known to interact", plotStyle().category(2), Qt::SolidLine});
    return entries;
}

void PairGraph::exchange(PlotContents& field) {
    Plot::exchange(field);
    field("links", m_links);
    field("ring", m_ring);
    field("knowsInteractions", m_knowsInteractions);
}

void PairGraph::writeSourceData(const TableStart& start) const {
    const RowWriter write = start({"first", "second", numeric("shared_targets"), numeric("interact")});
    for (const PairLink& link : m_links)
        write({link.first, link.second, QString::number(link.sharedTargets),
               tableNumber(m_knowsInteractions ? double(link.interact) : kMissing)});
}

QString PairGraph::explanation() const {
    return QString("The %1 pairs of regulators that most often act in one team. Wider lines share more targets.")
        .arg(m_links.size());
}

} // namespace coregulon
