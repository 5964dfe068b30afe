#pragma once

#include "core/explore/promoter_view.h"
#include "widgets/plots/plot.h"

namespace coregulon {

/// Promoters as lines that end at their genes, with an arrowhead for each site.
class PromoterMap : public Plot {
public:
    PromoterMap();

    /// With no tracks it shows `hint`.
    void setView(const PromoterView& view, const QString& hint);
    [[nodiscard]] const std::vector<PromoterTrack>& tracks() const { return m_tracks; }

    void exchange(PlotContents& field) override;
    void writeSourceData(const TableStart& start) const override;
    [[nodiscard]] QString explanation() const override;

protected:
    [[nodiscard]] std::vector<LegendEntry> legend() const override;
    [[nodiscard]] QMarginsF leastMargins() const override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    [[nodiscard]] QStringList labels() const;
    void drawTracks(QPainter& painter) const;

    QStringList m_motifs;
    std::vector<PromoterTrack> m_tracks;
};

} // namespace coregulon
