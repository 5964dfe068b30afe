#include "core/modules/search_correction.h"

#include <algorithm>

namespace coregulon {

SearchCorrection::SearchCorrection(int genes, std::span<const Cluster> clusters)
    : m_genes(genes), m_distribution(genes) {
    for (const Cluster& cluster : clusters) {
        if (cluster.size >= int(m_clustersOfSize.size()))
            m_clustersOfSize.resize(cluster.size + 1);
        ++m_clustersOfSize[cluster.size];
    }
}

/// Calls `visit(size, hits, tail)` for each cluster size, until it returns false, with the fewest hits that reach the
/// given p and their tail probability as a share of that p. Both move little from one size to the next, so most steps
/// are one multiplication; the tail is only ever added to, so nothing cancels.
template <class Visit>
void SearchCorrection::walk(int matching, double logP, Visit visit) const {
    int hits = kMinGenes;
    double tail = 0;
    double oneShort = 0;
    const auto restart = [&](int size) {
        const Urn urn{m_genes, matching, size};
        tail = std::exp(m_distribution.logTail(hits, urn) - logP);
        oneShort = std::exp(m_distribution.logMass(hits - 1, urn) - logP);
    };
    for (int size = kMinGenes; size < int(m_clustersOfSize.size()); ++size) {
        if (size == kMinGenes)
            restart(size);
        while (tail > 1) {
            ++hits;
            restart(size);
        }
        if (!visit(size, hits, tail) || hits > matching || size == m_genes)
            return;
        // The gene that joins the cluster completes the hits if they were one short and it is one of the matching.
        const double outside = m_genes - size;
        const double unclaimed = matching - hits + 1;
        tail += oneShort * (unclaimed / outside);
        oneShort *= (size + 1) * (outside - unclaimed) / (double(size + 2 - hits) * outside);
    }
}

double SearchCorrection::ruleLogP(int hits, Urn urn, const BitSet& cluster, std::span<const int> repeats) const {
    const double logP = m_distribution.logTail(hits, urn);
    if (repeats.empty())
        return logP;
    const int all = int(repeats.size());
    const int inside = int(std::ranges::count_if(repeats, [&](int gene) { return cluster.contains(gene); }));
    if (hits - inside < kMinGenes)
        return 0;
    return std::max(logP,
                    m_distribution.logTail(hits - inside, {urn.total - all, urn.drawn - all, urn.marked - inside}));
}

double SearchCorrection::corrected(int matching, double logP) const {
    if (logP > std::log(kRuleP))
        return 1;
    const double logLimit = logP + 1e-9;
    const double limit = std::exp(logLimit);
    double shares = 0;
    walk(matching, logLimit, [&](int size, int, double tail) {
        shares += m_clustersOfSize[size] * tail;
        return shares * limit < 1;
    });
    return std::clamp(shares * limit, std::max(std::exp(logP), kLeastProbability), 1.0);
}

std::vector<int> SearchCorrection::hitSteps(int matching, double logP) const {
    std::vector<int> steps;
    walk(matching, logP, [&](int size, int hits, double) {
        steps.resize(hits - kMinGenes, size);
        return true;
    });
    return steps;
}

} // namespace coregulon
