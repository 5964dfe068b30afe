#include "core/validation/evidence_source.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>

namespace coregulon {

namespace {

/// Gives the ids that the space lacks numbers of their own. Returns how many genes there are then.
int numberAll(ResolvedIds& resolved, const GeneSpace& space, Probes probes) {
    if (!resolved.match.problem.isEmpty())
        throw InputError(resolved.match.problem);
    int count = int(space.ids.size());
    for (QList<int>& genes : resolved.genes) {
        if (genes.isEmpty())
            genes << count++;
        else if (probes == Probes::First && genes.size() > 1)
            genes = {std::ranges::min(genes)};
    }
    return count;
}

/// For each of the annotations' terms, its place in the ontology or −1.
std::vector<int> placesOfTerms(const Ontology& ontology, const Annotations& annotations) {
    QHash<QString, int> places;
    for (int place = 0; place < int(ontology.terms.size()); ++place) {
        const Term& term = ontology.terms[place];
        for (const QString& id : term.isObsolete ? QStringList() : term.otherIds + QStringList{term.id})
            places.insert(id, place);
    }
    std::vector<int> found(annotations.terms.size());
    std::ranges::transform(annotations.terms, found.begin(), [&](const QString& id) { return places.value(id, -1); });
    return found;
}

/// Without an ontology each term stands alone.
Ontology flatOntology(const Annotations& annotations) {
    Ontology flat;
    for (int term = 0; term < annotations.terms.size(); ++term)
        flat.terms.push_back({annotations.terms[term], annotations.terms[term], annotations.aspects[term]});
    return flat;
}

std::vector<std::vector<int>> directTerms(const Annotations& annotations, const Ontology& ontology,
                                          const QString& skippedCodes, const GeneSpace& space) {
    const QStringList skipped = skippedCodes.toUpper().split(QRegularExpression(R"([\s,;]+)"), Qt::SkipEmptyParts);
    const std::vector<int> places = placesOfTerms(ontology, annotations);
    ResolvedIds resolved = resolveIds(annotations, space);
    std::vector<std::vector<int>> terms(numberAll(resolved, space, Probes::First));
    for (const Annotation& link : annotations.links)
        if (places[link.term] >= 0 && !skipped.contains(annotations.codes[link.code]))
            for (const int gene : std::as_const(resolved.genes[link.gene]))
                terms[gene].push_back(places[link.term]);
    return terms;
}

void addAspects(const EvidenceInputs& inputs, const QString& skippedCodes, const GeneSpace& space,
                const JobControl& job, std::vector<EvidenceSource>& sources) {
    const Ontology flat = inputs.ontology ? Ontology() : flatOntology(*inputs.annotations);
    const Ontology& ontology = inputs.ontology ? *inputs.ontology : flat;
    std::vector<std::vector<int>> direct = directTerms(*inputs.annotations, ontology, skippedCodes, space);
    const QSet<QString> slim =
        inputs.slim ? QSet(inputs.slim->terms.begin(), inputs.slim->terms.end()) : QSet<QString>();

    std::array<EvidenceSource, 4> aspects{{{"annotations", "Annotations"},
                                           {"process", "GO process"},
                                           {"function", "GO function"},
                                           {"component", "GO component"}}};
    for (EvidenceSource& aspect : aspects)
        aspect.setsOfGene.resize(direct.size());
    std::vector<int> setOfTerm(ontology.terms.size(), -1);
    std::vector<int> lastGeneOfTerm(ontology.terms.size(), -1);
    for (int gene = 0; gene < int(direct.size()); ++gene) {
        job.throwIfCancelled();
        for (std::vector<int>& waiting = direct[gene]; !waiting.empty();) {
            const int place = waiting.back();
            waiting.pop_back();
            if (std::exchange(lastGeneOfTerm[place], gene) == gene)
                continue;
            const Term& term = ontology.terms[place];
            // A function can be part of a process, but each aspect is scored on its own.
            std::ranges::copy_if(term.parents, std::back_inserter(waiting),
                                 [&](int parent) { return ontology.terms[parent].aspect == term.aspect; });
            EvidenceSource& aspect = aspects[int(term.aspect)];
            if (aspect.covered.empty() || aspect.covered.back() != gene)
                aspect.covered.push_back(gene);
            if (inputs.slim && !slim.contains(term.id))
                continue;
            if (setOfTerm[place] < 0) {
                setOfTerm[place] = int(aspect.setIds.size());
                aspect.setIds << term.id;
                aspect.setNames << term.name;
            }
            aspect.setsOfGene[gene].push_back(setOfTerm[place]);
        }
    }
    const size_t before = sources.size();
    for (EvidenceSource& aspect : aspects)
        if (!aspect.setIds.isEmpty())
            sources.push_back(std::move(aspect));
    if (sources.size() == before)
        throw InputError(inputs.annotations->origin.file, 0,
                         "no annotation is left to test. Check the slim and " +
                             mentionSetting<EvidenceSettings>("skip-codes") + '.');
}

} // namespace

int requireKnownTerms(const Ontology& ontology, const Annotations& annotations) {
    const std::vector<int> places = placesOfTerms(ontology, annotations);
    const auto unknown =
        std::ranges::count_if(annotations.links, [&](const Annotation& link) { return places[link.term] < 0; });
    if (2 * unknown > std::ssize(annotations.links))
        throw InputError(ontology.origin.file, 0,
                         QString("this ontology does not match %1: it lacks the terms of %2 of the %3 annotations, "
                                 "such as %4. Use the full go-basic.obo. A slim goes beside it (--slim).")
                             .arg(annotations.origin.file, groupedNumber(unknown),
                                  groupedNumber(std::ssize(annotations.links)),
                                  annotations.terms[std::ranges::find(places, -1) - places.begin()]));
    return int(unknown);
}

EvidenceSource sourceOf(const GeneSets& sets, const GeneSpace& space, Probes probes, double memberP) {
    ResolvedIds resolved = resolveIds(sets.genes, sets.origin.file, space);
    EvidenceSource source{sets.origin.file, sets.origin.file};
    source.setsOfGene.resize(numberAll(resolved, space, probes));
    for (const GeneSet& set : sets.sets) {
        for (size_t member = 0; member < set.members.size(); ++member)
            if (set.p.empty() || set.p[member] < memberP)
                for (const int gene : std::as_const(resolved.genes[set.members[member]]))
                    source.setsOfGene[gene].push_back(int(source.setIds.size()));
        source.setIds << set.name;
    }
    source.setNames = source.setIds;
    std::ranges::for_each(source.setsOfGene, sortAndDropRepeats<int>);
    for (const QList<int>& genes : resolved.genes)
        source.covered.insert(source.covered.end(), genes.begin(), genes.end());
    sortAndDropRepeats(source.covered);
    return source;
}

std::vector<EvidenceSource> sourcesOf(const EvidenceInputs& inputs, const EvidenceSettings& settings,
                                      const GeneSpace& space, const JobControl& job) {
    std::vector<EvidenceSource> sources;
    if (inputs.binding) {
        EvidenceSource& binding =
            sources.emplace_back(sourceOf(*inputs.binding, space, Probes::First, settings.bindingP));
        binding.key = "binding";
        binding.title = "Binding";
    }
    if (inputs.annotations)
        addAspects(inputs, settings.skippedCodes, space, job, sources);
    for (const auto& sets : inputs.otherSets)
        sources.push_back(sourceOf(*sets, space, Probes::First));
    return sources;
}

} // namespace coregulon
