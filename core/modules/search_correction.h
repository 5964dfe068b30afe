#pragma once

#include "core/modules/clusters.h"
#include "core/stats/hypergeometric.h"

namespace coregulon {

/// What chance alone gives a random set of genes when it is tried against every cluster of a search.
class SearchCorrection {
public:
    SearchCorrection(int genes, std::span<const Cluster> clusters);

    [[nodiscard]] const Hypergeometric& distribution() const { return m_distribution; }
    [[nodiscard]] int genes() const { return m_genes; }

    /// The tail of `hits`, or the tail without the `repeats` of shared promoters if that is larger. With fewer than
    /// kMinGenes hits left, p is 1.
    [[nodiscard]] double ruleLogP(int hits, Urn urn, const BitSet& cluster, std::span<const int> repeats) const;

    /// U(x), a union bound: the expected number of clusters in which `matching` random genes make a rule with a p of
    /// at most x, kept between x and 1.
    [[nodiscard]] double corrected(int matching, double logP) const;

    /// Entry i is the least cluster size at which kMinGenes + i hits no longer give a p of at most exp(logP).
    [[nodiscard]] std::vector<int> hitSteps(int matching, double logP) const;

private:
    template <class Visit>
    void walk(int matching, double logP, Visit visit) const;

    int m_genes;
    Hypergeometric m_distribution;
    std::vector<int> m_clustersOfSize;
};

} // namespace coregulon
