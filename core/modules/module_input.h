#pragma once

#include "core/data/matrix.h"
#include "core/stats/item_sets.h"

namespace coregulon {

/// A gene has two motifs, but only on one site, so it does not have their combination.
struct Clash {
    int first = 0;
    int second = 0;
    int gene = 0;

    auto operator<=>(const Clash&) const = default;
};

/// A gene that shares its promoter with an earlier one.
struct Twin {
    int gene = 0;
    int earlier = 0;

    bool operator==(const Twin&) const = default;
};

/// The genes that have every motif of a combination, on separate sites. `clashes` are in order.
BitSet carriersOf(std::span<const BitSet> motifs, std::span<const Clash> clashes, const Combination& combination);
/// Among some genes only, which are numbered anew in the order given.
std::vector<Clash> selectClashes(std::span<const Clash> clashes, std::span<const int> genes);

/// One series: a complete profile for each gene, and the genes of each motif. Both are in the order of their ids.
struct ModuleInput {
    Matrix profiles;
    std::vector<BitSet> motifs;
    std::vector<Clash> clashes;
    std::vector<Twin> twins; ///< One for each gene at most.
    /// For motifs that were discovered in these very profiles: the words tried for each motif kept, and each one's q.
    double triedPerMotif = 1;
    std::vector<double> motifQ;

    [[nodiscard]] BitSet matching(const Combination& combination) const {
        return carriersOf(motifs, clashes, combination);
    }
    /// Those of `genes` whose earlier twin is among them too. They add nothing to a test.
    [[nodiscard]] std::vector<int> repeatsAmong(const BitSet& genes) const;
    [[nodiscard]] ModuleInput select(std::span<const int> genes) const;
};

} // namespace coregulon
