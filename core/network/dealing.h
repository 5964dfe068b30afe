#pragma once

#include "core/network/lattice.h"

namespace coregulon {

/// How many samples a target has in each state; the rest are unchanged.
struct StateCounts {
    int up = 0;
    int down = 0;
    int missing = 0;

    static StateCounts of(std::span<const State> states);
    static StateCounts most(std::span<const StateCounts> counts);
    auto operator<=>(const StateCounts&) const = default;
};

/// A target as the search sees it. Masks have a bit for each sample, marks a bit for each team.
struct Target {
    StateCounts counts;
    const Word* up = nullptr;
    const Word* down = nullptr;
    const Word* present = nullptr;
    /// A team is a candidate if it is marked on either side.
    std::array<const Word*, 2> activatorMarks{};
    std::array<const Word*, 2> inhibitorMarks{};
};

/// Deals states out along a ranking of the samples: up from the top, down from the bottom. One pass over the ranking
/// finds the candidate teams for every number of ups and downs at once, which is what makes permutations cheap.
class Dealing {
public:
    Dealing(const Lattice& lattice, double minOverlap) : m_lattice(lattice), m_minOverlap(minOverlap) {}

    /// Prepares for targets with any of the given counts. Their missing samples go amid the unchanged ones.
    void deal(std::span<const int> ranking, std::span<const StateCounts> counts);
    /// Valid until the next call.
    Target target(StateCounts counts);
    /// A target with the most ups and the most downs of any of `counts`, and the candidates of them all. The two must
    /// fit into the samples side by side. Valid until the next call.
    Target envelope(std::span<const StateCounts> counts);
    /// Deals a ranking that gives a real gene its own states back.
    Target observed(std::span<const State> states);

private:
    struct End {
        std::vector<int> order;
        std::vector<Word> firstSamples; ///< A mask for each length.
        std::vector<int> slotOfCount;
        std::vector<kernels::Checkpoint> checkpoints;
        std::vector<kernels::Lanes> upMarks;
        std::vector<kernels::Lanes> downMarks;
    };

    void prepare(End& end, std::span<const StateCounts> counts, int StateCounts::* side) const;

    const Lattice& m_lattice;
    double m_minOverlap;
    End m_top;
    End m_bottom;
    std::vector<Word> m_present;
    std::vector<kernels::Lanes> m_envelopeMarks;
};

} // namespace coregulon
