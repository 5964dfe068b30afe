#include "core/explore/rule_checks.h"

#include "core/project/self_checks.h"
#include "core/stats/descriptive.h"
#include "core/stats/hypergeometric.h"

#include <map>

namespace coregulon {

std::vector<ReplicateCheck> checkReplicates(const Profiles& profiles, const SeriesModules& part, const Module& module,
                                            const Cluster& cluster) {
    const Window window = cluster.window;
    std::map<int, std::vector<int>> samplesOfReplicate;
    for (int sample = 0; sample < int(profiles.samples.size()); ++sample) {
        const int point = profiles.samples[sample].point - part.series.firstPoint;
        if (point >= window.start && point <= window.last())
            samplesOfReplicate[profiles.samples[sample].replicate].push_back(sample);
    }
    std::erase_if(samplesOfReplicate, [&](const auto& entry) { return std::ssize(entry.second) != window.length; });
    if (samplesOfReplicate.size() < 2)
        return {};

    const auto pattern = part.input.profiles.row(cluster.representative).subspan(window.start, window.length);
    const BitSet matching = part.input.matching(module.motifs);
    const Hypergeometric distribution(int(part.genes.size()));
    std::vector<ReplicateCheck> checks;
    for (const auto& [replicate, samples] : samplesOfReplicate) {
        const Matrix values = profiles.sampleValues.select(part.genes, samples);
        Urn urn;
        int hits = 0;
        for (int gene = 0; gene < values.rows(); ++gene) {
            if (std::ranges::any_of(values.row(gene), isMissing))
                continue;
            const bool follows = correlationOf(values.row(gene), pattern) > cluster.threshold;
            ++urn.total;
            urn.drawn += int(matching.contains(gene));
            urn.marked += int(follows);
            hits += int(follows && matching.contains(gene));
        }
        checks.push_back({replicate, urn.drawn, hits, urn.expected(), distribution.logTail(hits, urn)});
    }
    return checks;
}

ModuleAnalysis analyseShuffled(const ModuleAnalysis& analysis, int seed, JobControl& job) {
    ModuleAnalysis shuffled{analysis.settings, analysis.genes, analysis.motifs, analysis.carriers, {}, {}};
    for (const SeriesModules& part : analysis.series) {
        const ModuleInput input = withShuffledPromoters(part.input, seed, int(shuffled.series.size()));
        shuffled.series.push_back({part.series, part.genes, input, findModules(input, analysis.settings, job)});
    }
    return shuffled;
}

} // namespace coregulon
