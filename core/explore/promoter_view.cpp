#include "core/explore/promoter_view.h"

#include "core/sequence/families.h"

namespace coregulon {

namespace {

PromoterTrack::Mark markOf(const Site& site, const Promoter& promoter, int motif) {
    return {site.start - promoter.length(), site.length, site.strand, motif, double(site.score) / kScorePerBit};
}

} // namespace

std::vector<Logo> logosOf(const Dataset& data, const QStringList& motifs) {
    const MotifTable& table = data.motifTable;
    std::vector<Logo> logos;
    for (const QString& name : motifs)
        if (const qsizetype family = table.motifs.indexOf(name); table.scan && family >= 0)
            logos.push_back({shortMotifName(name), table.scan->families[family].members[0].frequencies});
    return logos;
}

PromoterView viewOfGenes(const Dataset& data, const QStringList& ids, const QStringList& motifs) {
    const MotifTable& table = data.motifTable;
    PromoterView view;
    std::ranges::transform(motifs, std::back_inserter(view.motifs), shortMotifName);
    for (const QString& id : ids) {
        const int gene = data.geneOfId.value(id, -1);
        if (table.promoterOf(gene) < 0)
            continue;
        const Promoter& promoter = table.promoters->all[table.promoterOf(gene)];
        PromoterTrack& track = view.tracks.emplace_back(PromoterTrack{data.labelOf(id), promoter.length(), {}});
        for (const Site& site : table.sitesOf(gene)) {
            if (const qsizetype motif = motifs.indexOf(table.motifs[site.family]); motif >= 0) {
                track.marks.push_back(markOf(site, promoter, int(motif)));
                view.sites.push_back(site);
            }
        }
        std::ranges::sort(track.marks, {},
                          [](const PromoterTrack::Mark& mark) { return std::pair(mark.motif, -mark.start); });
    }
    std::ranges::stable_sort(
        view.tracks, {}, [](const PromoterTrack& track) { return track.marks.empty() ? 0 : -track.marks[0].start; });
    return view;
}

PromoterView viewOfPromoter(const Dataset& data, const QString& id) {
    const MotifTable& table = data.motifTable;
    PromoterView view;
    for (const Site& site : table.sitesOf(data.geneOfId.value(id, -1))) {
        const Promoter& promoter = table.promoters->all[site.promoter];
        if (view.sites.empty() || view.sites.back().family != site.family)
            view.tracks.push_back({shortMotifName(table.motifs[site.family]), promoter.length(), {}});
        view.tracks.back().marks.push_back(markOf(site, promoter, 0));
        view.sites.push_back(site);
    }
    return view;
}

} // namespace coregulon
