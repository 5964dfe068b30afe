#include "core/project/rule_genes.h"

namespace coregulon {

BitSet ClusterMembers::of(int cluster) {
    const Cluster& wanted = m_part.result.clusters[cluster];
    if (!m_last || m_last->first != wanted.window)
        m_last.emplace(wanted.window, WindowProfiles(m_part.input.profiles, wanted.window));
    return m_last->second.correlatedWith(wanted.representative, wanted.threshold);
}

QStringList idsOf(const ModuleAnalysis& analysis, const SeriesModules& part, const BitSet& genes) {
    QStringList ids;
    forEachBit(genes.words(), [&](int gene) { ids << analysis.genes[part.genes[gene]]; });
    return ids;
}

} // namespace coregulon
