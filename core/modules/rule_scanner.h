#pragma once

#include "core/modules/module_input.h"
#include "core/modules/search_correction.h"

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

    RuleScanner(const ModuleInput& input, const Clustering& clustering, const SearchCorrection& correction,
                Preset preset);

    void scan(std::span<const FrequentSet> modules, const QString& phase, JobControl& job, const Sink& sink) const;

private:
    struct Group;

    [[nodiscard]] std::vector<Group> groupBySupport(std::span<const FrequentSet> modules) const;
    void fill(Group& group, std::span<const FrequentSet> modules) const;
    void scanBlock(size_t block, std::span<const Group> groups, JobControl& job,
                   const std::function<void(std::span<const RuleHit>)>& report) const;

    const ModuleInput& m_input;
    const Clustering& m_clustering;
    const SearchCorrection& m_correction;
    Preset m_preset;
    /// Clusters of like size need like numbers of hits, which makes the counters quick to set up.
    std::vector<int> m_bySize;
};

} // namespace coregulon
