#pragma once

#include "core/modules/search_correction.h"
#include "core/stats/item_sets.h"

namespace coregulon {

/// A pair of module and cluster that passes the preset's filter.
struct RuleHit {
    int module = 0;
    int cluster = 0;
    int hits = 0;
};

/// Counts the hits of every module in every cluster, 512 clusters at a time.
class RuleScanner {
public:
    /// Called from any worker, in no fixed order.
    using Sink = std::function<void(std::span<const RuleHit>, int worker)>;

    RuleScanner(std::span<const BitSet> motifs, const Clustering& clustering, const SearchCorrection& correction,
                Preset preset);

    void scan(std::span<const FrequentSet> modules, const QString& phase, JobControl& job, const Sink& sink) const;

private:
    struct Group;

    [[nodiscard]] std::vector<Group> groupBySupport(std::span<const FrequentSet> modules) const;
    void fill(Group& group, std::span<const FrequentSet> modules) const;
    void scanBlock(size_t block, std::span<const Group> groups, JobControl& job,
                   const std::function<void(std::span<const RuleHit>)>& report) const;

    std::span<const BitSet> m_motifs;
    const Clustering& m_clustering;
    const SearchCorrection& m_correction;
    Preset m_preset;
    /// Clusters of like size need like numbers of hits, which makes the counters quick to set up.
    std::vector<int> m_bySize;
};

} // namespace coregulon
