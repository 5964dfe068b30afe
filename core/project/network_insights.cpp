#include "core/project/network_insights.h"

#include "core/base/text.h"
#include "core/validation/enrichment.h"

#include <map>

namespace coregulon {

namespace {

/// Calls `visit(set's gene, member)` for sets that are named after a gene. Returns the genes that the file covers.
BitSet forEachLink(const GeneSets& sets, const GeneSpace& space, double memberP,
                   const std::function<void(int, int)>& visit) {
    const EvidenceSource source = sourceOf(sets, space, Probes::All, memberP);
    std::vector<QList<int>> owners;
    for (const QString& name : source.setNames)
        owners.push_back(space.index.find(name));
    BitSet covered(int(space.ids.size()));
    for (const int gene : source.covered) {
        if (gene >= space.ids.size())
            break;
        covered.insert(gene);
        for (const int set : source.setsOfGene[gene])
            for (const int owner : std::as_const(owners[set]))
                visit(owner, gene);
    }
    return covered;
}

OutsideEdges compareWith(const QString& name, const GeneSets& sets, const Project& project, const GeneSpace& space,
                         std::span<const RegulatorSummary> regulators) {
    OutsideEdges outside{name};
    outside.targets = forEachLink(sets, space, project.evidenceSettings.bindingP, [&](int regulator, int target) {
        if (project.network->input.regulatorIndex(regulator) >= 0) {
            outside.edges.emplace(regulator, target);
            outside.regulators.insert(regulator);
        }
    });
    // Chance draws from the genes that have an accepted program, as the real edges do.
    std::vector<int> drawable;
    for (const Program& program : project.network->result.programs)
        if (project.network->result.accepts(program) && outside.targets.contains(program.target))
            drawable.push_back(program.target);
    for (const RegulatorSummary& regulator : regulators) {
        if (!outside.regulators.contains(regulator.gene) || drawable.empty())
            continue;
        const auto isKnown = [&](int target) { return outside.edges.contains({regulator.gene, target}); };
        const double chance = double(std::ranges::count_if(drawable, isKnown)) / double(drawable.size());
        for (const std::vector<int>* side : {&regulator.activated, &regulator.inhibited}) {
            const int testable =
                int(std::ranges::count_if(*side, [&](int target) { return outside.targets.contains(target); }));
            outside.testable += testable;
            outside.confirmed += int(std::ranges::count_if(*side, isKnown));
            outside.expected += chance * testable;
        }
    }
    return outside;
}

void summarisePrograms(const NetworkResult& result, NetworkInsights& insights) {
    std::map<int, RegulatorSummary> regulators;
    std::map<GenePair, std::vector<int>> pairs;
    int teams = 0;
    for (const Program& program : result.programs) {
        if (!result.accepts(program))
            continue;
        teams += int(!program.activators.empty()) + int(!program.inhibitors.empty());
        const size_t inDegree = program.activators.size() + program.inhibitors.size();
        insights.targetsByInDegree.resize(std::max(insights.targetsByInDegree.size(), inDegree + 1));
        ++insights.targetsByInDegree[inDegree];
        for (const Combination* team : {&program.activators, &program.inhibitors}) {
            for (const int* member = team->begin(); member != team->end(); ++member) {
                (team == &program.activators ? regulators[*member].activated : regulators[*member].inhibited)
                    .push_back(program.target);
                std::for_each(team->begin(), member,
                              [&](int earlier) { pairs[{earlier, *member}].push_back(program.target); });
            }
        }
    }
    const Hypergeometric distribution(teams);
    const double logPairs = std::log(double(regulators.size()) * double(regulators.size() - 1) / 2);
    for (const auto& [genes, targets] : pairs) {
        const Urn urn{teams, regulators[genes.first].targets(), regulators[genes.second].targets()};
        ++regulators[genes.first].partners;
        ++regulators[genes.second].partners;
        insights.pairs.push_back(
            {genes, targets, urn.expected(), std::min(0.0, distribution.logTail(int(targets.size()), urn) + logPairs)});
    }
    std::vector<int> degrees;
    for (const auto& [gene, summary] : regulators) {
        insights.regulators.emplace_back(summary).gene = gene;
        degrees.push_back(summary.targets());
    }
    insights.outDegrees = fitPowerLaw(degrees);
    std::ranges::stable_sort(insights.regulators, std::greater(), &RegulatorSummary::targets);
    std::ranges::stable_sort(insights.pairs, std::greater(),
                             [](const RegulatorPair& pair) { return pair.targets.size(); });
}

void markInteractions(const GeneSets& interactions, const GeneSpace& space, NetworkInsights& insights) {
    std::set<int> active;
    for (const RegulatorSummary& regulator : insights.regulators)
        active.insert(regulator.gene);
    std::set<GenePair> known;
    forEachLink(interactions, space, 1, [&](int first, int second) {
        if (first != second && active.contains(first) && active.contains(second))
            known.insert(std::minmax(first, second));
    });
    for (RegulatorPair& pair : insights.pairs)
        pair.interact = known.contains(pair.genes);
    insights.interactingByChance =
        double(known.size()) / std::max(1.0, double(active.size()) * (double(active.size()) - 1) / 2);
}

void nameSharedTerms(const Project& project, const GeneSpace& space, NetworkInsights& insights, const JobControl& job) {
    EvidenceInputs functions = project.inputs.evidence;
    functions.binding.reset();
    const std::vector<EvidenceSource> sources = sourcesOf(functions, project.evidenceSettings, space, job);
    if (sources.empty())
        return;
    GroupFamily family{{}, {}, {targetsOf(project.network->input, project.network->settings)}};
    for (const RegulatorPair& pair : insights.pairs)
        family.groups.push_back({{}, pair.targets, 0});
    const std::vector<SetOverlap> best = EnrichmentTest(sources[0], family).bestSets(family.groups, job);
    for (size_t index = 0; index < best.size(); ++index)
        if (best[index].isEnriched())
            insights.pairs[index].sharedTerm = QString("%1 (%2 of %3)")
                                                   .arg(sources[0].setNames[best[index].set])
                                                   .arg(best[index].overlap)
                                                   .arg(insights.pairs[index].targets.size());
}

void markModules(const ModuleAnalysis& modules, const Dataset& data, NetworkInsights& insights) {
    std::map<GenePair, QString> named;
    for (const SeriesModules& part : modules.series)
        for (const Module& module : part.result.modules)
            for (int second = 1; second < module.motifs.size() && module.q <= kModuleQ; ++second)
                for (int first = 0; first < second; ++first)
                    for (const int one : data.factorsOfMotif[module.motifs[first]])
                        for (const int other : data.factorsOfMotif[module.motifs[second]])
                            named.emplace(std::minmax(one, other), modules.labelOf(module));
    for (RegulatorPair& pair : insights.pairs)
        if (named.contains(pair.genes))
            pair.module = named[pair.genes];
}

} // namespace

PowerLaw fitPowerLaw(std::vector<int> degrees) {
    constexpr int kShortestTail = 10;
    std::ranges::sort(degrees);
    PowerLaw best;
    for (auto first = degrees.begin(); degrees.end() - first >= kShortestTail && *first < degrees.back();
         first = std::ranges::upper_bound(degrees, *first)) {
        const double count = double(degrees.end() - first);
        const double base = *first - 0.5;
        double logSum = 0;
        std::for_each(first, degrees.end(), [&](int degree) { logSum += std::log(degree / base); });
        PowerLaw fit{1 + count / logSum, *first, 0};
        for (auto at = first; at != degrees.end(); at = std::ranges::upper_bound(degrees, *at))
            fit.distance = std::max(fit.distance, std::abs(double(degrees.end() - at) / count -
                                                           std::pow((*at - 0.5) / base, 1 - fit.exponent)));
        if (isMissing(best.distance) || fit.distance < best.distance)
            best = fit;
    }
    return best;
}

bool NetworkInsights::isSupported(int regulator, int target) const {
    return std::ranges::any_of(outside,
                               [&](const OutsideEdges& source) { return source.edges.contains({regulator, target}); });
}

NetworkInsights insightsOf(const Project& project, JobControl& job) {
    job.beginPhase("Summarising the network");
    NetworkInsights insights{.analysis = project.network};
    summarisePrograms(project.network->result, insights);
    const QStringList& ids = project.network->genes;
    const QStringList names = project.data->labelsOf(ids);
    const GeneIndex index(ids, names, project.inputs.evidenceNames());
    const GeneSpace space{ids, names, index, project.inputs.expression->origin.file};
    const EvidenceInputs& evidence = project.inputs.evidence;
    if (evidence.known)
        insights.outside.push_back(
            compareWith("Known regulation", *evidence.known, project, space, insights.regulators));
    if (evidence.binding)
        insights.outside.push_back(compareWith("Binding", *evidence.binding, project, space, insights.regulators));
    if (evidence.interactions)
        markInteractions(*evidence.interactions, space, insights);
    if (project.currentModules() && !project.networkInputChanged &&
        project.modules->motifs == project.data->motifTable.motifs)
        markModules(*project.modules, *project.data, insights);
    nameSharedTerms(project, space, insights, job);
    return insights;
}

std::vector<NamedGenes> edgeSetsOf(const NetworkAnalysis& analysis, const NetworkInsights& insights) {
    const auto add = [&](NamedGenes& set, int regulator, int target) {
        const Program* program = analysis.result.programOf(target);
        const auto covers = [&](const OutsideEdges& source) {
            return source.regulators.contains(regulator) && source.targets.contains(target);
        };
        if (program != nullptr && analysis.result.accepts(*program) && std::ranges::all_of(insights.outside, covers))
            set.genes << analysis.genes[regulator] + kEdgeJoint + analysis.genes[target];
    };
    std::vector<NamedGenes> sets{{"Network", {}}};
    for (const Edge& edge : analysis.result.edges)
        if (edge.inProgram != 0)
            add(sets[0], edge.regulator, edge.target);
    for (const OutsideEdges& source : insights.outside) {
        sets.push_back({source.name, {}});
        for (const auto& [regulator, target] : source.edges)
            add(sets.back(), regulator, target);
    }
    return sets;
}

QString describeAgreement(const OutsideEdges& outside) {
    if (outside.testable == 0)
        return outside.name + " covers none of the network’s edges. Its regulators may go by other names.";
    const auto percent = [&](double count) { return QString::number(100 * count / outside.testable, 'f', 1); };
    return QString("%1 confirms %2% of the %3 that it covers. Chance gives %4%.")
               .arg(outside.name, percent(outside.confirmed), counted(outside.testable, "edge"),
                    percent(outside.expected)) +
           (outside.confirmed < outside.expected + 2 * std::sqrt(outside.expected) ? " That is no better than chance."
                                                                                   : "");
}

} // namespace coregulon
