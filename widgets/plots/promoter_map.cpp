#include "widgets/plots/promoter_map.h"

#include "widgets/plots/plot_contents.h"

namespace coregulon {

template <>
struct cbor::Fields<PromoterTrack::Mark> {
    static constexpr bool packed = true;
    static void list(PromoterTrack::Mark& value, auto& field) {
        field("start", value.start);
        field("length", value.length);
        field("strand", value.strand);
        field("motif", value.motif);
        field("bits", value.bits);
    }
};

template <>
struct cbor::Fields<PromoterTrack> {
    static void list(PromoterTrack& value, auto& field) {
        field("label", value.label);
        field("length", value.length);
        field("marks", value.marks);
    }
};

PromoterMap::PromoterMap() : Plot("Promoter map") {
    yAxis->setVisible(false);
    yAxis->setRangeReversed(true);
    xAxis->setLabel("Bases from the gene’s start");
    addDrawing("main", [this](QPainter& painter) { drawTracks(painter); });
    addDrawing("legend", [this](QPainter& painter) { drawRowLabels(painter, labels()); });
}

void PromoterMap::setView(const PromoterView& view, const QString& hint) {
    m_motifs = view.motifs;
    m_tracks = view.tracks;
    const double longest = m_tracks.empty() ? 1 : std::ranges::max(m_tracks, {}, &PromoterTrack::length).length;
    setEmptyText(m_tracks.empty() ? hint : "");
    setExtent({-1.01 * longest, 0.01 * longest}, {0, std::max(1.0, double(m_tracks.size()))});
}

std::vector<Plot::LegendEntry> PromoterMap::legend() const {
    std::vector<LegendEntry> entries;
    for (const QString& motif : m_motifs)
        entries.push_back({motif, plotStyle().category(int(entries.size()))});
    return entries;
}

QStringList PromoterMap::labels() const {
    QStringList all; // A figure that named only every tenth row would mislead.
    if (isOnPage() && double(m_tracks.size() + 4) * 0.8 * plotStyle().lineHeight() > viewport().height())
        return all;
    for (const PromoterTrack& track : m_tracks)
        all << track.label;
    return all;
}

QMarginsF PromoterMap::leastMargins() const {
    return {marginFor(labels()), plotStyle().px(3), plotStyle().px(8), 0};
}

void PromoterMap::drawTracks(QPainter& painter) const {
    const PlotStyle& style = plotStyle();
    const double rowHeight = pixelOf(0, 1).y() - pixelOf(0, 0).y();
    const double half = std::clamp(0.42 * rowHeight, style.px(1.6), style.px(5));
    painter.setPen(style.pen(style.theme.outline, 0.7));
    for (size_t row = 0; row < m_tracks.size() && rowHeight >= style.px(3); ++row)
        painter.drawLine(pixelOf(-m_tracks[row].length, double(row) + 0.5), pixelOf(0, double(row) + 0.5));
    for (size_t row = 0; row < m_tracks.size(); ++row) {
        for (const PromoterTrack::Mark& mark : m_tracks[row].marks) {
            const double tip =
                mark.strand * std::max(1.2 * half, (pixelOf(mark.length, 0).x() - pixelOf(0, 0).x()) / 2);
            // Every second motif is hollow, so that colour is not the only cue.
            painter.setPen(style.pen(style.category(mark.motif), 0.8));
            painter.setBrush(mark.motif % 2 == 0 ? style.category(mark.motif) : style.theme.paper);
            painter.drawPolygon(QPolygonF({{tip, 0}, {-tip, -half}, {-tip, half}})
                                    .translated(pixelOf(mark.start + mark.length / 2.0, double(row) + 0.5)));
        }
    }
}

QString PromoterMap::describe(QPointF position) const {
    const int row = int(std::floor(yAxis->pixelToCoord(position.y())));
    if (row < 0 || row >= std::ssize(m_tracks))
        return {};
    QStringList lines{m_tracks[row].label};
    for (const PromoterTrack::Mark& mark : m_tracks[row].marks)
        lines << QString("%1 at −%2, %3 strand, %4 bits")
                     .arg(m_motifs.value(mark.motif, "Site"), QString::number(-mark.start), mark.strand > 0 ? "+" : "−",
                          QString::number(mark.bits, 'f', 1));
    return lines.join('\n');
}

void PromoterMap::exchange(PlotContents& field) {
    Plot::exchange(field);
    field("motifs", m_motifs);
    field("tracks", m_tracks);
}

void PromoterMap::writeSourceData(const TableStart& start) const {
    const RowWriter write =
        start({"row", "motif", numeric("start"), numeric("length"), numeric("strand"), numeric("bits")});
    for (const PromoterTrack& track : m_tracks)
        for (const PromoterTrack::Mark& mark : track.marks)
            write(QStringList{track.label, m_motifs.value(mark.motif, track.label)} +
                  tableNumbers(
                      std::array<double, 4>{double(mark.start), double(mark.length), double(mark.strand), mark.bits}));
}

QString PromoterMap::explanation() const {
    return QString("Each of the %1 rows is a %2. Arrowheads are sites, and point along their strand.")
        .arg(m_tracks.size())
        .arg(m_motifs.isEmpty() ? "motif" : "promoter");
}

} // namespace coregulon
