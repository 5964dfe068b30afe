#pragma once

#include "core/modules/module_input.h"
#include "core/modules/module_result.h"
#include "core/modules/search_correction.h"

namespace coregulon {

/// Tests whether every motif of a module earns its place.
class MotifGain {
public:
    struct Verdict {
        double conditionalP = 1;
        double moduleP = 1;
    };

    /// `candidates` are in dictionary order, and `best` holds the best rule of each.
    MotifGain(const ModuleInput& input, const Clustering& clustering, const SearchCorrection& correction,
              std::span<const FrequentSet> candidates, std::span<const Rule> best);

    /// Gives up with a module p of 1 as soon as it is known to exceed `interest`.
    [[nodiscard]] Verdict test(int candidate, double interest) const;

private:
    [[nodiscard]] double conditionalTail(std::span<const int> parentGenes, int parentSize, int motif,
                                         const BitSet& matching, int cluster) const;

    const ModuleInput& m_input;
    const Clustering& m_clustering;
    const SearchCorrection& m_correction;
    std::span<const FrequentSet> m_candidates;
    std::span<const Rule> m_best;
    std::vector<int> m_motifsOfGene;
    std::vector<int> m_stratumOfCount;
};

} // namespace coregulon
