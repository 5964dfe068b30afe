#include "core/project/project_check.h"

namespace coregulon {

namespace {

using std::ranges::all_of;

bool allBelow(const auto& indices, qsizetype count) {
    return all_of(indices, [&](int index) { return index >= 0 && index < count; });
}

bool areSetsOf(const std::vector<BitSet>& sets, qsizetype count, int size) {
    const BitSet all = BitSet::full(size);
    return std::ssize(sets) == count && all_of(sets, [&](const BitSet& set) {
               return set.words().size() == all.words().size() && (set & all) == set;
           });
}

bool isSound(const std::shared_ptr<const GeneSets>& sets) {
    return sets && all_of(sets->sets, [&](const GeneSet& set) {
               return allBelow(set.members, sets->genes.size()) &&
                      (set.p.empty() || set.p.size() == set.members.size());
           });
}

bool isAspect(Aspect aspect) {
    return aspect >= Aspect::Other && aspect <= Aspect::Component;
}

bool isConsistent(const Annotations& annotations) {
    return annotations.genes && std::ssize(annotations.aspects) == annotations.terms.size() &&
           all_of(annotations.aspects, isAspect) && all_of(annotations.links, [&](const Annotation& link) {
               return allBelow(std::array{link.gene}, std::ssize(annotations.genes->genes)) &&
                      allBelow(std::array{link.term}, annotations.terms.size()) &&
                      allBelow(std::array{link.code}, annotations.codes.size());
           });
}

bool isConsistent(const EvidenceInputs& evidence) {
    const auto termFits = [&](const Term& term) {
        return isAspect(term.aspect) && allBelow(term.parents, std::ssize(evidence.ontology->terms));
    };
    return all_of(std::array{evidence.binding, evidence.known, evidence.interactions},
                  [](const auto& sets) { return !sets || isSound(sets); }) &&
           all_of(evidence.otherSets, isSound) && all_of(evidence.rivals, isSound) &&
           (!evidence.ontology || all_of(evidence.ontology->terms, termFits)) &&
           (!evidence.annotations || isConsistent(*evidence.annotations));
}

bool isConsistent(const Inputs& inputs) {
    if (!inputs.expression)
        return false;
    const ExpressionTable& table = *inputs.expression;
    const qsizetype rows = table.values.rows();
    const bool tableFits = table.ids.size() == rows && std::ssize(table.lines) == rows &&
                           table.samples.size() == table.values.columns() &&
                           std::ssize(inputs.design.samples) == table.samples.size();
    const bool timesAreNumbers =
        all_of(inputs.design.samples, [](const SamplePlace& place) { return std::isfinite(place.time.value_or(0)); });
    return tableFits && timesAreNumbers && (!inputs.motifs || isSound(inputs.motifs)) && isConsistent(inputs.evidence);
}

bool isConsistent(const SeriesModules& part, const ModuleAnalysis& analysis) {
    const int genes = int(part.genes.size());
    const int points = part.series.size();
    const auto clusterFits = [&](const Cluster& cluster) {
        return cluster.window.start >= 0 && cluster.window.length > 1 &&
               cluster.window.length <= points - cluster.window.start && cluster.representative >= 0 &&
               cluster.representative < genes && cluster.size >= 0 && cluster.size <= genes;
    };
    const auto ruleFits = [&](const Rule& rule) {
        return rule.exists() && rule.cluster < std::ssize(part.result.clusters) && std::isfinite(rule.logP);
    };
    const auto moduleFits = [&](const Module& module) {
        return !module.motifs.empty() && allBelow(module.motifs, analysis.motifs.size()) && module.matching > 0 &&
               module.matching <= genes && module.q > 0 && ruleFits(module.best) && all_of(module.rules, ruleFits);
    };
    return allBelow(part.genes, analysis.genes.size()) && part.series.labels.size() == points &&
           part.input.profiles.rows() == genes && part.input.profiles.columns() == points &&
           areSetsOf(part.input.motifs, analysis.motifs.size(), genes) && all_of(part.result.clusters, clusterFits) &&
           all_of(part.result.modules, moduleFits);
}

bool isConsistent(const ModuleAnalysis& analysis) {
    return !analysis.series.empty() &&
           areSetsOf(analysis.carriers, analysis.motifs.size(), int(analysis.genes.size())) &&
           all_of(analysis.series, [&](const SeriesModules& part) { return isConsistent(part, analysis); });
}

bool isConsistent(const NetworkAnalysis& analysis) {
    const StateTable& table = analysis.input.states;
    const auto programFits = [&](const Program& program) {
        return allBelow(std::array{program.target}, table.genes) && allBelow(program.activators, table.genes) &&
               allBelow(program.inhibitors, table.genes) && program.q > 0;
    };
    const NetworkResult& result = analysis.result;
    const auto edgeFits = [&](const Edge& edge) {
        return allBelow(std::array{edge.regulator, edge.target}, table.genes) &&
               (edge.inProgram == 0 || result.programOf(edge.target) != nullptr);
    };
    const auto& validation = analysis.crossValidation;
    if (!std::ranges::is_sorted(result.programs, {}, &Program::target) ||
        !std::ranges::is_sorted(result.edges, {}, &Edge::target) || !all_of(result.edges, edgeFits) ||
        (validation && (validation->errors.rows() != kMethods || validation->errors.columns() != kFolds)))
        return false;
    return table.genes == analysis.genes.size() && table.samples == analysis.samples.size() &&
           table.states.size() == size_t(table.genes) * table.samples &&
           all_of(table.states, [](State state) { return state >= State::Down && state <= State::Missing; }) &&
           allBelow(analysis.input.regulators, table.genes) && all_of(analysis.result.programs, programFits);
}

} // namespace

bool isConsistent(const Project& project) {
    return isConsistent(project.inputs) && (!project.modules || isConsistent(*project.modules)) &&
           (!project.network || isConsistent(*project.network));
}

} // namespace coregulon
