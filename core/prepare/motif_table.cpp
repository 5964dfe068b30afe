#include "core/prepare/motif_table.h"

#include <map>

namespace coregulon {

namespace {

/// The sites of one family in one promoter leave room for another site only before `firstEnd` or after `lastStart`.
struct Reach {
    int family = 0;
    int firstEnd = 0;
    int lastStart = 0;
};

std::vector<Clash> clashesOf(const MotifScan& scan, std::span<const int> promoterOfGene) {
    std::vector<Clash> clashes;
    std::vector<Reach> reaches;
    for (int gene = 0; gene < std::ssize(promoterOfGene); ++gene) {
        reaches.clear();
        for (const Site& site : scan.sitesIn(promoterOfGene[gene])) {
            if (reaches.empty() || reaches.back().family != site.family)
                reaches.push_back({site.family, site.end(), 0});
            reaches.back().lastStart = site.start;
        }
        for (auto second = reaches.begin(); second != reaches.end(); ++second)
            for (auto first = reaches.begin(); first != second; ++first)
                if (first->lastStart < second->firstEnd && second->lastStart < first->firstEnd)
                    clashes.push_back({first->family, second->family, gene});
    }
    std::ranges::sort(clashes);
    return clashes;
}

} // namespace

std::vector<Twin> MotifTable::twinsAmong(std::span<const int> genes) const {
    std::vector<int> placeOfRow(rows, -1);
    std::map<int, int> earlierOf;
    for (int place = 0; place < std::ssize(genes); ++place) {
        const int row = rowOf(genes[place]);
        // Two probes for one gene are no more independent than two genes with one promoter.
        if (row >= 0 && placeOfRow[row] >= 0)
            earlierOf[place] = placeOfRow[row];
        else if (row >= 0)
            placeOfRow[row] = place;
    }
    for (const SharedPromoter& pair : promoters ? std::span(promoters->shared) : std::span<const SharedPromoter>())
        if (const auto [earlier, later] = std::minmax(placeOfRow[pair.first], placeOfRow[pair.second]); earlier >= 0)
            earlierOf.emplace(later, earlier);
    std::vector<Twin> twins;
    twins.reserve(earlierOf.size());
    for (const auto& [later, earlier] : earlierOf)
        twins.push_back({later, earlier});
    return twins;
}

std::vector<int> MotifTable::withoutSharedPromoters(std::vector<int> genes) const {
    if (!promoters)
        return genes;
    BitSet shared(int(promoters->all.size()));
    for (const SharedPromoter& pair : promoters->shared) {
        shared.insert(pair.first);
        shared.insert(pair.second);
    }
    std::erase_if(genes, [&](int gene) { return shared.contains(promoterOf(gene)); });
    return genes;
}

MotifTable buildMotifTable(const Inputs& inputs, std::span<const QList<int>> genesOfRow, int genes) {
    const GeneSets& sets = *inputs.motifs;
    MotifTable table{{},
                     {},
                     sets.limitsGenes ? BitSet(genes) : BitSet::full(genes),
                     int(genesOfRow.size()),
                     std::vector(genes, -1),
                     inputs.promoters,
                     inputs.scan};
    for (int row = 0; row < std::ssize(genesOfRow); ++row) {
        for (const int gene : genesOfRow[row]) {
            table.covered.insert(gene);
            if (table.rowOfGene[gene] < 0)
                table.rowOfGene[gene] = row;
        }
    }
    for (const GeneSet& set : sets.sets) {
        table.motifs << set.name;
        BitSet& carriers = table.carriers.emplace_back(genes);
        for (const int member : set.members)
            for (const int gene : genesOfRow[member])
                if (!inputs.promoters || table.rowOfGene[gene] == member)
                    carriers.insert(gene);
    }
    if (inputs.scan)
        table.clashes = clashesOf(*inputs.scan, table.rowOfGene);
    return table;
}

} // namespace coregulon
