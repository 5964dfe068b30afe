#include "core/prepare/id_matching.h"

#include "core/base/text.h"

namespace coregulon {

namespace {

/// Below this share of the shorter list, the two files most likely use different kinds of id.
constexpr double kLeastOverlap = 0.2;

ResolvedIds tally(std::vector<QList<int>> genes, const QStringList& listed, const QString& file, const GeneSpace& space,
                  const QString& remedy) {
    IdMatch match{int(listed.size())};
    for (int entry = 0; entry < listed.size(); ++entry) {
        if (genes[entry].isEmpty())
            match.unmatched << listed[entry];
        else
            match.matchedLoosely += int(space.ids[genes[entry][0]] != listed[entry]);
    }
    match.matched = match.listed - int(match.unmatched.size());
    if (match.matched == 0 || match.matched < kLeastOverlap * double(std::min(listed.size(), space.ids.size())))
        match.problem =
            QString("%1: only %2 of its %3. It has %4, while %5 has %6. %7")
                .arg(file, groupedNumber(match.matched), counted(match.listed, "id matches", "ids match"),
                     examplesOf(match.unmatched), space.file, examplesOf(space.ids.mid(space.ids.size() / 2)), remedy);
    return {match, std::move(genes)};
}

} // namespace

QString IdMatch::describe(int examples) const {
    QString text = QString("%1 of its %2 the expression table")
                       .arg(groupedNumber(matched), counted(listed, "id matches", "ids match"));
    if (matchedLoosely > 0)
        text += QString(" (%1 by name or by another spelling)")
                    .arg(matchedLoosely == matched ? "all" : groupedNumber(matchedLoosely));
    return text + (unmatched.isEmpty()
                       ? "."
                       : ". Not found: " + examplesOf(unmatched, examples) + (unmatched.size() > examples ? "" : "."));
}

ResolvedIds resolveIds(const QStringList& listed, const QString& file, const GeneSpace& space) {
    std::vector<QList<int>> genes(listed.size());
    std::ranges::transform(listed, genes.begin(), [&](const QString& id) { return space.index.find(id); });
    return tally(std::move(genes), listed, file, space,
                 "Add a file of gene names (--names) that links the two kinds of id.");
}

ResolvedIds resolveIds(const Annotations& annotations, const GeneSpace& space) {
    const std::vector<GeneName>& entries = annotations.genes->genes;
    const GeneIndex annotated({}, {}, annotations.genes);
    std::vector<QList<int>> genes(entries.size());
    for (int gene = 0; gene < space.ids.size(); ++gene) {
        const GeneName* known = space.index.entryOf(space.ids[gene]);
        for (const QString& spelling : {space.ids[gene], known != nullptr ? known->id : "",
                                        known != nullptr ? known->name : "", space.names.value(gene)}) {
            if (const GeneName* entry = annotated.entryOf(spelling)) {
                genes[entry - entries.data()] << gene;
                break;
            }
        }
    }
    QStringList listed;
    for (const GeneName& entry : entries)
        listed << (entry.name.isEmpty() ? entry.id : entry.name);
    const QString species =
        annotations.taxon.isEmpty() ? "another species" : "another species (" + annotations.taxon + ')';
    return tally(std::move(genes), listed, annotations.origin.file, space,
                 "These annotations seem to be for " + species +
                     ". If not, add a file of gene names (--names) that links the two kinds of id.");
}

} // namespace coregulon
