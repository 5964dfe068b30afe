#include "core/project/self_checks.h"

#include "core/modules/search_correction.h"
#include "core/project/evidence.h"
#include "core/project/rule_genes.h"
#include "core/stats/random.h"

namespace coregulon {

namespace {

StrengthCurve ownStrength(const QString& name, const ModuleAnalysis& analysis, const JobControl& job) {
    std::vector<double> logP;
    for (const SeriesModules& part : analysis.series) {
        const SearchCorrection correction(int(part.genes.size()), part.result.clusters);
        const size_t first = logP.size();
        logP.resize(first + part.result.modules.size());
        job.parallelFor(part.result.modules.size(), [&](size_t index, int) {
            const Module& module = part.result.modules[index];
            logP[first + index] = std::min(0.0, std::log(correction.corrected(module.matching, module.best.logP) *
                                                         double(part.result.candidates)));
        });
    }
    return strengthOf(name, groupsOf(analysis, GroupGenes::Hits).groups, logP);
}

void tryOnOtherHalf(const ModuleAnalysis& analysis, const SeriesModules& part, Random random, JobControl& job,
                    std::vector<HeldOutModule>& tried) {
    std::vector<int> learning = indexRange(int(part.genes.size()));
    random.shuffle(learning);
    const std::vector<int> heldOut(learning.begin() + std::ssize(learning) / 2, learning.end());
    learning.resize(learning.size() - heldOut.size());
    std::ranges::sort(learning);
    const ModuleResult found = findModules(part.input.select(learning), analysis.settings, job);

    BitSet testing(int(part.genes.size()));
    for (const int gene : heldOut)
        testing.insert(gene);
    const Hypergeometric distribution(int(heldOut.size()));
    SeriesModules whole{part.series, part.genes, part.input, found};
    for (Cluster& cluster : whole.result.clusters)
        cluster.representative = learning[cluster.representative];
    const size_t first = tried.size();
    tried.resize(first + found.modules.size());
    forEachBestCluster(whole, [&](int index, const BitSet& cluster) {
        const Module& module = found.modules[index];
        const BitSet matching = part.input.matching(module.motifs) & testing;
        const Urn urn{int(heldOut.size()), matching.count(), cluster.countShared(testing)};
        const int hits = matching.countShared(cluster);
        tried[first + index] = {analysis.labelOf(module) + analysis.whereIs(part), urn.drawn, hits, urn.expected(),
                                distribution.logTail(hits, urn)};
    });
}

} // namespace

ModuleInput withShuffledPromoters(const ModuleInput& input, int seed, int series) {
    std::vector<int> order = indexRange(input.profiles.rows());
    Random(seed, series).shuffle(order);
    ModuleInput shuffled = input;
    shuffled.profiles = input.profiles.select(order, indexRange(input.profiles.columns()));
    return shuffled;
}

SelfChecks checkOnOwnData(const ModuleAnalysis& analysis, int seed, JobControl& job) {
    SelfChecks checks;
    checks.usedAllGenesForMotifs = !analysis.series[0].input.motifQ.empty();
    ModuleAnalysis shuffled = analysis;
    for (int series = 0; series < int(analysis.series.size()); ++series) {
        SeriesModules& part = shuffled.series[series];
        part.input = withShuffledPromoters(part.input, seed, series);
        part.result = strongestModules(part.input, analysis.settings, part.result.modules.size(), job);
        tryOnOtherHalf(analysis, analysis.series[series], Random(seed, analysis.series.size() + series), job,
                       checks.heldOut);
    }
    for (HeldOutModule& module : checks.heldOut)
        module.logP = std::min(0.0, module.logP + std::log(double(checks.heldOut.size())));
    checks.own = ownStrength("Your modules", analysis, job);
    checks.shuffled = ownStrength("Promoters shuffled", shuffled, job);
    return checks;
}

} // namespace coregulon
