#include "core/project/evidence.h"

#include "core/project/rule_genes.h"
#include "core/stats/random.h"

namespace coregulon {

namespace {

constexpr auto kRandomGenes = "Random genes";

GroupFamily familyOf(const GeneSets& sets, const GeneSpace& space) {
    const EvidenceSource matched = sourceOf(sets, space, Probes::All);
    GroupFamily family{sets.origin.file.section('.', 0, 0), {}, {}};
    for (const QString& name : matched.setNames)
        family.groups.push_back({name, {}, 0, name});
    for (int gene = 0; gene < space.ids.size(); ++gene)
        for (const int set : matched.setsOfGene[gene])
            family.groups[set].genes.push_back(gene);
    return family;
}

std::vector<ControlPool> controlPools(const ModuleAnalysis& analysis, int seed) {
    constexpr int kPooledClusters = 400;
    std::vector<ControlPool> pools{{"Random, sharing a motif", {}}, {"Random, co-expressed", {}}, {kRandomGenes, {}}};
    for (const BitSet& carriers : analysis.carriers)
        pools[0].sets.push_back(carriers.members());
    for (const SeriesModules& part : analysis.series) {
        std::vector<int> clusters = indexRange(int(part.result.clusters.size()));
        const int count = std::min(int(clusters.size()), 1 + kPooledClusters / int(analysis.series.size()));
        Random(seed).shuffleFront(clusters, count);
        clusters.resize(count);
        // Most clusters are smaller than any module, so the modules' own are there to draw from too.
        for (const Module& module :
             std::span(part.result.modules).first(std::min<size_t>(part.result.modules.size(), count / 4)))
            clusters.push_back(module.best.cluster);
        std::ranges::sort(clusters);
        ClusterMembers members(part);
        for (const int cluster : clusters)
            pools[1].sets.push_back(inAnalysis(part, members.of(cluster)));
    }
    return pools;
}

Assessment assess(GroupFamily family, const Evidence& evidence, std::span<const ControlPool> pools, int seed,
                  const JobControl& job) {
    Assessment assessment{std::move(family), {}, {}};
    for (const EvidenceSource& source : evidence.sources) {
        assessment.verdicts.push_back(judge(assessment.family, source, seed, job));
        if (source.isBinding())
            assessment.coregulation = coregulationOf(assessment.family, source, pools, seed, job);
    }
    return assessment;
}

ScoreRow scoreRow(const ModuleAnalysis& analysis, const Evidence& evidence, const JobControl& job) {
    ScoreRow row{analysis.settings.wholeSeries, {}, int(analysis.moduleCount())};
    for (const GroupGenes kind : {GroupGenes::Hits, GroupGenes::Matching, GroupGenes::Generalised}) {
        const GroupFamily family = groupsOf(analysis, kind);
        row.pcc[int(kind)] = kMissing;
        for (const EvidenceSource& source : evidence.sources) {
            row.scores[int(kind)].push_back(shareEnriched(EnrichmentTest(source, family).bestSets(family.groups, job)));
            if (source.isBinding())
                row.pcc[int(kind)] = coregulationOf(family, source, {}, 0, job).pcc;
        }
    }
    return row;
}

} // namespace

QStringList Evidence::idsOf(const std::vector<int>& numbers) const {
    QStringList ids;
    for (const int gene : numbers)
        ids << genes[gene];
    return ids;
}

QStringList Evidence::sharedGenes(int group, int source, int set) const {
    std::vector<int> shared = own.family.groups[group].genes;
    std::erase_if(shared, [&](int gene) { return std::ranges::count(sources[source].setsOfGene[gene], set) == 0; });
    return idsOf(shared);
}

GroupFamily groupsOf(const ModuleAnalysis& analysis, GroupGenes kind) {
    GroupFamily family{"Best rule", {}, {}};
    for (const SeriesModules& part : analysis.series) {
        const std::vector<BitSet> hits = kind == GroupGenes::Hits ? hitsOfBestRules(part) : std::vector<BitSet>();
        for (size_t index = 0; index < part.result.modules.size(); ++index) {
            const Module& module = part.result.modules[index];
            family.groups.push_back(
                {analysis.motifsOf(module).join('&') + analysis.whereIs(part),
                 kind == GroupGenes::Generalised
                     ? analysis.generalised(module.motifs).members()
                     : inAnalysis(part, kind == GroupGenes::Hits ? hits[index] : part.input.matching(module.motifs)),
                 int(family.pools.size()), analysis.labelOf(module) + analysis.whereIs(part)});
        }
        BitSet pool(int(analysis.genes.size()));
        for (const int gene : part.genes)
            pool.insert(gene);
        for (size_t motif = 0; kind == GroupGenes::Generalised && motif < analysis.carriers.size(); ++motif)
            pool |= analysis.carriers[motif];
        family.pools.push_back(pool.members());
    }
    return family;
}

std::pair<const SeriesModules*, const Module*> moduleOfGroup(const ModuleAnalysis& analysis, int group) {
    const SeriesModules* part = analysis.series.data();
    for (; group >= std::ssize(part->result.modules); ++part)
        group -= int(part->result.modules.size());
    return {part, &part->result.modules[group]};
}

Evidence assessModules(const Project& project, JobControl& job) {
    job.beginPhase("Weighing the evidence");
    const ModuleAnalysis& analysis = *project.modules;
    const QStringList names = project.data->labelsOf(analysis.genes);
    const GeneIndex index(analysis.genes, names, project.inputs.evidenceNames());
    const GeneSpace space{analysis.genes, names, index, project.inputs.expression->origin.file};
    const EvidenceInputs& inputs = project.inputs.evidence;
    Evidence evidence{analysis.genes, sourcesOf(inputs, project.evidenceSettings, space, job)};
    const std::vector<ControlPool> pools =
        inputs.binding ? controlPools(analysis, project.seed) : std::vector<ControlPool>();
    evidence.own = assess(groupsOf(analysis, project.evidenceSettings.genes), evidence, pools, project.seed, job);
    for (const auto& rival : inputs.rivals)
        evidence.rivals.push_back(assess(familyOf(*rival, space), evidence, {}, project.seed, job));
    return evidence;
}

Evidence assessGroups(const GeneSets& groups, const Inputs& inputs, const EvidenceSettings& settings, int seed,
                      JobControl& job) {
    job.beginPhase("Weighing the evidence");
    QStringList ids = groups.genes;
    ids.sort();
    const QStringList noNames;
    const GeneIndex index(ids, noNames, inputs.evidenceNames());
    const GeneSpace space{ids, noNames, index, groups.origin.file};
    Evidence evidence{ids, sourcesOf(inputs.evidence, settings, space, job)};
    evidence.own = assess(familyOf(groups, space), evidence, std::array{ControlPool{kRandomGenes, {}}}, seed, job);
    return evidence;
}

std::vector<ScoreRow> scoreTable(const ModuleAnalysis& analysis, const Evidence& evidence, JobControl& job) {
    std::vector<std::optional<double>> thresholds{std::nullopt};
    if (analysis.settings.thresholds.size() > 1)
        thresholds.insert(thresholds.end(), analysis.settings.thresholds.begin(), analysis.settings.thresholds.end());
    std::vector<ScoreRow> rows;
    ModuleAnalysis variant = analysis;
    for (const bool isWholeSeries : {false, true}) {
        for (const std::optional<double>& threshold : thresholds) {
            variant.settings.wholeSeries = isWholeSeries;
            variant.settings.thresholds = threshold ? std::vector{*threshold} : analysis.settings.thresholds;
            const bool isAsRun = variant.settings == analysis.settings;
            for (size_t part = 0; !isAsRun && part < variant.series.size(); ++part)
                variant.series[part].result = findModules(variant.series[part].input, variant.settings, job);
            rows.push_back(scoreRow(isAsRun ? analysis : variant, evidence, job));
            rows.back().threshold = threshold;
        }
    }
    return rows;
}

} // namespace coregulon
