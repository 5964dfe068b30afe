#pragma once

#include "core/project/analyses.h"

namespace coregulon {

/// The genes of clusters, which results do not keep. Quickest when asked window by window.
class ClusterMembers {
public:
    explicit ClusterMembers(const SeriesModules& part) : m_part(part) {}

    BitSet of(int cluster);

private:
    const SeriesModules& m_part;
    std::optional<std::pair<Window, WindowProfiles>> m_last;
};

/// Calls `visit(module, genes)` with the cluster of each module's best rule, in whichever order is quickest.
void forEachBestCluster(const SeriesModules& part, const std::function<void(int, const BitSet&)>& visit);
std::vector<BitSet> hitsOfBestRules(const SeriesModules& part);

/// Genes that are numbered as in the search, in the numbers of the analysis.
std::vector<int> inAnalysis(const SeriesModules& part, const BitSet& rows);
/// The ids of a set of genes that are numbered as in the search.
QStringList idsOf(const ModuleAnalysis& analysis, const SeriesModules& part, const BitSet& genes);

} // namespace coregulon
