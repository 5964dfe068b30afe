#include "core/project/project_check.h"

#include "core/data/limits.h"

namespace coregulon {

namespace {

using std::ranges::all_of;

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

/// With room for the rounding of a sum of probabilities.
bool isShare(double value) {
    return value >= 0 && value <= 1 + 1e-6;
}

bool isAspect(Aspect aspect) {
    return aspect >= Aspect::Other && aspect <= Aspect::Component;
}

bool isConsistent(const Annotations& annotations) {
    return annotations.genes && std::ssize(annotations.aspects) == annotations.terms.size() &&
           all_of(annotations.aspects, isAspect) && all_of(annotations.links, [&](const Annotation& link) {
               return isBelow(link.gene, std::ssize(annotations.genes->genes)) &&
                      isBelow(link.term, annotations.terms.size()) && isBelow(link.code, annotations.codes.size());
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

bool isSoundMotif(const Motif& motif) {
    return motif.frequencies.columns() == 4 && motif.width() > 0 && motif.width() <= kMaxMotifWidth &&
           all_of(motif.frequencies.values(), isShare);
}

bool isConsistent(const MotifScan& scan, const Promoters& promoters) {
    const auto siteFits = [&](const Site& site) {
        return isBelow(site.promoter, std::ssize(promoters.all)) && isBelow(site.family, std::ssize(scan.families)) &&
               site.length > 0 && isBelow(site.start, promoters.all[site.promoter].length() - site.length + 1);
    };
    return std::ranges::is_sorted(scan.sites) && all_of(scan.sites, siteFits) &&
           all_of(scan.families,
                  [](const MotifFamily& family) {
                      return !family.members.empty() && all_of(family.members, isSoundMotif);
                  }) &&
           all_of(scan.words,
                  [&](const DiscoveredWord& word) { return isBelow(word.family, std::ssize(scan.families)); });
}

bool sequencesFit(const Inputs& inputs) {
    if ((inputs.library && !all_of(inputs.library->motifs, isSoundMotif)) ||
        (inputs.motifLinks && !isSound(inputs.motifLinks)))
        return false;
    if (!inputs.promoters)
        return !inputs.scan;
    const qsizetype count = std::ssize(inputs.promoters->all);
    return count > 0 && inputs.scan && inputs.motifs && inputs.motifs->limitsGenes &&
           inputs.motifs->genes.size() == count && inputs.motifs->sets.size() == inputs.scan->families.size() &&
           isConsistent(*inputs.scan, *inputs.promoters) &&
           all_of(inputs.promoters->all,
                  [](const Promoter& each) {
                      return isBelow(each.begin, kMaxFileBytes) && std::abs(qint64(each.strand)) == 1;
                  }) &&
           all_of(inputs.promoters->shared, [&](const SharedPromoter& pair) {
               return isBelow(pair.first, count) && isBelow(pair.second, count);
           });
}

bool clashesFit(const std::vector<Clash>& clashes, qsizetype genes) {
    return all_of(clashes, [&](const Clash& clash) { return isBelow(clash.gene, genes); });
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
    return tableFits && sequencesFit(inputs) && timesAreNumbers && (!inputs.motifs || isSound(inputs.motifs)) &&
           isConsistent(inputs.evidence);
}

bool isConsistent(const SeriesModules& part, const ModuleAnalysis& analysis) {
    const int genes = int(part.genes.size());
    const int points = part.series.size();
    const auto clusterFits = [&](const Cluster& cluster) {
        return cluster.window.start >= 0 && cluster.window.length > 1 &&
               cluster.window.length <= points - cluster.window.start && cluster.representative >= 0 &&
               cluster.representative < genes && cluster.size >= 0 && cluster.size <= genes && cluster.threshold >= 0 &&
               cluster.threshold <= 1;
    };
    const auto ruleFits = [&](const Rule& rule) {
        return rule.exists() && rule.cluster < std::ssize(part.result.clusters) && rule.logP > -1e7 && rule.logP < 1 &&
               isBelow(rule.hits, genes + 1);
    };
    const auto moduleFits = [&](const Module& module) {
        return !module.motifs.empty() && allBelow(module.motifs, analysis.motifs.size()) && module.matching > 0 &&
               module.matching <= genes && module.q > 0 &&
               all_of(std::array{module.q, module.moduleP, module.conditionalP}, isShare) && ruleFits(module.best) &&
               all_of(module.rules, ruleFits);
    };
    const auto twinFits = [&](const Twin& twin) { return isBelow(twin.gene, genes) && isBelow(twin.earlier, genes); };
    const bool sitesFit = clashesFit(part.input.clashes, genes) && all_of(part.input.twins, twinFits) &&
                          (part.input.motifQ.empty() || part.input.motifQ.size() == part.input.motifs.size());
    return sitesFit && allBelow(part.genes, analysis.genes.size()) && part.series.labels.size() == points &&
           part.input.profiles.rows() == genes && part.input.profiles.columns() == points &&
           all_of(part.input.profiles.values(), [](double value) { return std::isfinite(value); }) &&
           areSetsOf(part.input.motifs, analysis.motifs.size(), genes) && all_of(part.result.clusters, clusterFits) &&
           all_of(part.result.modules, moduleFits);
}

bool isConsistent(const ModuleAnalysis& analysis) {
    return !analysis.series.empty() && clashesFit(analysis.clashes, analysis.genes.size()) &&
           areSetsOf(analysis.carriers, analysis.motifs.size(), int(analysis.genes.size())) &&
           all_of(analysis.series, [&](const SeriesModules& part) { return isConsistent(part, analysis); });
}

bool isConsistent(const NetworkAnalysis& analysis) {
    const StateTable& table = analysis.input.states;
    const auto programFits = [&](const Program& program) {
        return isBelow(program.target, table.genes) && allBelow(program.activators, table.genes) &&
               allBelow(program.inhibitors, table.genes) && program.q > 0 && isShare(program.q) && isShare(program.p);
    };
    const NetworkResult& result = analysis.result;
    const auto edgeFits = [&](const Edge& edge) {
        return allBelow(std::array{edge.regulator, edge.target}, table.genes) && isShare(edge.confidence) &&
               (edge.inProgram == 0 || result.programOf(edge.target) != nullptr);
    };
    const auto& validation = analysis.crossValidation;
    if (!std::ranges::is_sorted(result.programs, {}, &Program::target) ||
        !std::ranges::is_sorted(result.edges, {}, &Edge::target) || !all_of(result.edges, edgeFits) ||
        (validation && (validation->errors.rows() != kMethods || validation->errors.columns() != kFolds)))
        return false;
    return (analysis.motifCarriers.empty() ||
            areSetsOf(analysis.motifCarriers, std::ssize(analysis.input.regulators), table.genes)) &&
           table.genes == analysis.genes.size() && table.samples == analysis.samples.size() &&
           table.states.size() == size_t(table.genes) * table.samples &&
           all_of(table.states, [](State state) { return state >= State::Down && state <= State::Missing; }) &&
           allBelow(analysis.input.regulators, table.genes) && all_of(analysis.result.programs, programFits);
}

} // namespace

bool isConsistent(const Project& project) {
    const auto isOnPage = [](const Panel& panel) {
        const auto [left, top, width, height] = panel.place;
        return panel.tallness >= 0.5 && panel.tallness <= 3 && left >= 0 && top >= 0 && width > 0 && height > 0 &&
               left + width < 1.001 && top + height < 1.001;
    };
    return all_of(project.figures, [&](const Figure& figure) { return all_of(figure.panels, isOnPage); }) &&
           isConsistent(project.inputs) && (!project.modules || isConsistent(*project.modules)) &&
           (!project.network || isConsistent(*project.network));
}

} // namespace coregulon
