#include "core/project/rule_genes.h"

namespace coregulon {

BitSet ClusterMembers::of(int cluster) {
    const Cluster& wanted = m_part.result.clusters[cluster];
    if (!m_last || m_last->first != wanted.window)
        m_last.emplace(wanted.window, WindowProfiles(m_part.input.profiles, wanted.window));
    return m_last->second.correlatedWith(wanted.representative, wanted.threshold);
}

void forEachBestCluster(const SeriesModules& part, const std::function<void(int, const BitSet&)>& visit) {
    const std::vector<Module>& modules = part.result.modules;
    std::vector<int> byCluster = indexRange(int(modules.size()));
    std::ranges::sort(byCluster, {}, [&](int index) { return modules[index].best.cluster; });
    ClusterMembers members(part);
    for (const int index : byCluster)
        visit(index, members.of(modules[index].best.cluster));
}

std::vector<BitSet> hitsOfBestRules(const SeriesModules& part) {
    std::vector<BitSet> hits(part.result.modules.size());
    forEachBestCluster(part, [&](int module, const BitSet& cluster) {
        hits[module] = part.input.matching(part.result.modules[module].motifs) & cluster;
    });
    return hits;
}

std::vector<int> inAnalysis(const SeriesModules& part, const BitSet& rows) {
    std::vector<int> genes;
    forEachBit(rows.words(), [&](int row) { genes.push_back(part.genes[row]); });
    return genes;
}

QStringList idsOf(const ModuleAnalysis& analysis, const SeriesModules& part, const BitSet& genes) {
    QStringList ids;
    forEachBit(genes.words(), [&](int gene) { ids << analysis.genes[part.genes[gene]]; });
    return ids;
}

} // namespace coregulon
