#pragma once

#include "core/modules/module_input.h"
#include "core/prepare/id_matching.h"

namespace coregulon {

/// Which genes have which motifs, with the genes numbered as in a Dataset.
struct MotifTable {
    QStringList motifs;
    std::vector<BitSet> carriers;
    BitSet covered; ///< The genes for which the table can tell.

    int rows = 0;
    std::vector<int> rowOfGene; ///< The first of the table's own ids that stands for it, or −1.

    /// The rest is known only from sequence.
    std::shared_ptr<const Promoters> promoters;
    std::shared_ptr<const MotifScan> scan;

    std::vector<Clash> clashes;

    [[nodiscard]] int rowOf(int gene) const { return gene >= 0 && gene < std::ssize(rowOfGene) ? rowOfGene[gene] : -1; }
    [[nodiscard]] int promoterOf(int gene) const { return promoters ? rowOf(gene) : -1; }
    [[nodiscard]] std::span<const Site> sitesOf(int gene) const {
        return scan ? scan->sitesIn(promoterOf(gene)) : std::span<const Site>();
    }
    /// Among some genes, which are numbered anew in the order given.
    [[nodiscard]] std::vector<Twin> twinsAmong(std::span<const int> genes) const;
    [[nodiscard]] std::vector<int> withoutSharedPromoters(std::vector<int> genes) const;
};

/// `genesOfRow` has the genes that each of the table's own ids stands for.
MotifTable buildMotifTable(const Inputs& inputs, std::span<const QList<int>> genesOfRow, int genes);

} // namespace coregulon
