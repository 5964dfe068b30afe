#include "core/prepare/regulator_proposal.h"

#include "core/base/errors.h"
#include "core/prepare/id_matching.h"
#include "core/sequence/families.h"

#include <QRegularExpression>

#include <set>

namespace coregulon {

namespace {

std::set<int> withMotifs(const Inputs& inputs, const GeneIndex& index) {
    std::set<int> rows;
    for (const GeneSet& motif : inputs.motifs ? std::span(inputs.motifs->sets) : std::span<const GeneSet>())
        for (const QString& factor : factorsOf(motif.name, inputs))
            for (const int row : index.find(factor))
                rows.insert(row);
    return rows;
}

/// Transcription regulator activity, under its present and its former id, and the terms below it.
QSet<QString> regulatorTerms(const Ontology* ontology) {
    QSet<QString> terms{"GO:0140110", "GO:0030528", "GO:0003700", "GO:0000981",
                        "GO:0001216", "GO:0001217", "GO:0001227", "GO:0001228"};
    for (qsizetype before = 0; ontology != nullptr && std::exchange(before, terms.size()) < terms.size();)
        for (const Term& term : ontology->terms)
            if (std::ranges::any_of(term.parents,
                                    [&](int parent) { return terms.contains(ontology->terms[parent].id); }))
                terms << term.id;
    return terms;
}

std::set<int> annotatedAsRegulators(const Inputs& inputs, const GeneIndex& index) {
    std::set<int> rows;
    if (const auto& annotations = inputs.evidence.annotations) {
        const ExpressionTable& table = *inputs.expression;
        const ResolvedIds resolved = resolveIds(*annotations, {table.ids, table.names, index, table.origin.file});
        const QSet<QString> terms = regulatorTerms(inputs.evidence.ontology.get());
        for (const Annotation& link : annotations->links)
            if (terms.contains(annotations->terms[link.term]))
                rows.insert(resolved.genes[link.gene].begin(), resolved.genes[link.gene].end());
    }
    return rows;
}

std::set<int> describedAsRegulators(const Inputs& inputs, const GeneIndex& index) {
    // Later on, a description tends to speak of the factors that act on the gene.
    static const QRegularExpression regulator(
        R"(^[^;]{0,60}\btranscription(al)?[ -](factor|activator|repressor|regulator)(?!s))",
        QRegularExpression::CaseInsensitiveOption);
    std::set<int> rows;
    for (int row = 0; row < inputs.expression->ids.size(); ++row)
        if (const GeneName* entry = index.entryOf(inputs.expression->ids[row]);
            entry != nullptr && entry->description.contains(regulator))
            rows.insert(row);
    return rows;
}

} // namespace

Parameter regulatorSourceParameter(RegulatorSource& source) {
    return choiceParameter({"propose-regulators", "Propose regulators from",
                            "In place of a list: the factors of the motifs, the genes that GO calls transcription "
                            "regulators, or those that the annotation describes so.",
                            Parameter::Level::Basic},
                           source,
                           {{"none", "Nothing"},
                            {"motifs", "The motifs’ names"},
                            {"go", "GO"},
                            {"annotation", "The genes’ descriptions"}});
}

QStringList factorsOf(const QString& motif, const Inputs& inputs) {
    QStringList factors;
    for (const QString& member : motif.split('/')) {
        const auto& links = inputs.motifLinks;
        const auto linked = links ? std::span(links->sets) : std::span<const GeneSet>();
        const auto found = std::ranges::find_if(linked, [&](const GeneSet& set) {
            return set.name.compare(member, Qt::CaseInsensitive) == 0 || set.name == motif;
        });
        if (found == linked.end())
            factors << factorsIn(member);
        else
            for (const int gene : found->members)
                factors << links->genes[gene];
    }
    return factors;
}

GeneList proposeRegulators(const Inputs& inputs, RegulatorSource source) {
    const ExpressionTable& table = *inputs.expression;
    const GeneIndex index(table.ids, table.names, inputs.evidenceNames());
    GeneList list{
        {QStringList{"", "Proposed from the motifs", "Proposed from GO", "Proposed from descriptions"}[int(source)],
         {}},
        {}};
    for (const int row : source == RegulatorSource::Motifs ? withMotifs(inputs, index)
                         : source == RegulatorSource::Go   ? annotatedAsRegulators(inputs, index)
                                                           : describedAsRegulators(inputs, index))
        list.genes << table.ids[row];
    list.genes.removeDuplicates();
    if (list.genes.isEmpty())
        throw InputError("No regulator could be proposed. That takes motifs that are named after genes, GO "
                         "annotations, or gene names with descriptions. Or bring a list of regulators.");
    return list;
}

} // namespace coregulon
