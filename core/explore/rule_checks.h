#pragma once

#include "core/project/analyses.h"

namespace coregulon {

/// A rule tried on one replicate's own values.
struct ReplicateCheck {
    int replicate = 0;
    int matching = 0;
    int hits = 0;
    double expected = 0;
    double logP = 0;

    [[nodiscard]] bool holds() const { return hits >= kMinGenes && logP <= std::log(kRuleP); }
};

/// For each replicate that has every point of the rule's window; nothing if there are fewer than two. `part` must have
/// been found on these profiles.
std::vector<ReplicateCheck> checkReplicates(const Profiles& profiles, const SeriesModules& part, const Module& module,
                                            const Cluster& cluster);

/// The same search with the promoters dealt out among the genes at random, so that all it finds is chance.
ModuleAnalysis analyseShuffled(const ModuleAnalysis& analysis, int seed, JobControl& job);

} // namespace coregulon
