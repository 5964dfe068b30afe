#include "core/prepare/dataset.h"

#include "core/base/text.h"
#include "core/io/table_layout.h"

#include <QRegularExpression>

namespace coregulon {

namespace {

/// Below this share of the shorter list, the two files most likely use different kinds of id.
constexpr double kLeastOverlap = 0.2;

struct Resolved {
    IdMatch match;
    std::vector<QList<int>> genes;
};

Resolved resolve(const QStringList& listed, const QString& file, const Dataset& data, const ExpressionTable& table) {
    Resolved resolved;
    IdMatch& match = resolved.match;
    match.listed = int(listed.size());
    for (const QString& id : listed) {
        const QList<int>& genes = resolved.genes.emplace_back(data.index.find(id));
        if (genes.isEmpty())
            match.unmatched << id;
        else
            match.matchedLoosely += int(data.ids[genes[0]] != id);
    }
    match.matched = match.listed - int(match.unmatched.size());
    const qsizetype inTable = data.profiles.genes.size() + qsizetype(data.profiles.leftOut.size());
    if (match.matched > 0 && match.matched >= kLeastOverlap * double(std::min(listed.size(), inTable)))
        return resolved;
    const bool isTurned =
        std::ranges::any_of(table.samples, [&](const QString& sample) { return listed.contains(sample); });
    match.problem =
        QString("%1: only %2 of its %3 match the expression table. It has %4, while %5 has %6. %7")
            .arg(file, groupedNumber(match.matched), counted(match.listed, "id"), examplesOf(match.unmatched),
                 table.origin.file, examplesOf(data.profiles.genes.mid(data.profiles.genes.size() / 2)),
                 isTurned ? "The table’s genes seem to run the other way: set " +
                                mentionSetting<ReadOptions>("orientation") + '.'
                          : "Add a file of gene names (--names) that links the two kinds of id.");
    return resolved;
}

void matchMotifs(const GeneSets& sets, const ExpressionTable& table, Dataset& data) {
    Resolved resolved = resolve(sets.genes, sets.origin.file, data, table);
    for (int gene = 0; gene < sets.genes.size(); ++gene) {
        if (resolved.genes[gene].isEmpty()) {
            resolved.genes[gene] << int(data.ids.size());
            data.ids << sets.genes[gene];
        }
    }
    const int genes = int(data.ids.size());
    MotifTable& motifs = data.motifTable;
    motifs.covered = sets.limitsGenes ? BitSet(genes) : BitSet::full(genes);
    for (const QList<int>& rows : resolved.genes)
        for (const int gene : rows)
            motifs.covered.insert(gene);
    for (const GeneSet& set : sets.sets) {
        motifs.motifs << set.name;
        BitSet& carriers = motifs.carriers.emplace_back(genes);
        for (const int member : set.members)
            for (const int gene : resolved.genes[member])
                carriers.insert(gene);
    }
    data.motifMatch = resolved.match;
}

void matchRegulators(const GeneList& list, const ExpressionTable& table, Dataset& data) {
    const Resolved resolved = resolve(list.genes, list.origin.file, data, table);
    BitSet regulators(int(data.profiles.genes.size()));
    for (const QList<int>& rows : resolved.genes)
        for (const int gene : rows)
            if (data.isMeasured(gene))
                regulators.insert(gene);
    data.regulators = regulators.members();
    data.regulatorMatch = resolved.match;
}

void nameGenes(Dataset& data) {
    static const QRegularExpression idAndName(R"(^[^/|]+[/|]([A-Za-z][^/|]*)$)");
    data.names.resize(data.ids.size());
    for (int gene = 0; gene < data.ids.size(); ++gene) {
        const QString& id = data.ids[gene];
        data.geneOfId.insert(id, gene);
        QString& name = data.names[gene];
        if (const GeneName* entry = data.index.entryOf(id); entry != nullptr && !entry->name.isEmpty())
            name = entry->name;
        else if (name.isEmpty())
            name = idAndName.match(id).captured(1);
        if (name.isEmpty() && id.endsWith('/'))
            name = id.chopped(1);
        if (name == id)
            name.clear();
    }
}

} // namespace

QString IdMatch::describe(int examples) const {
    QString text = QString("%1 of its %2 the expression table")
                       .arg(groupedNumber(matched), counted(listed, "id matches", "ids match"));
    if (matchedLoosely > 0)
        text += QString(" (%1 by name or by another spelling)").arg(groupedNumber(matchedLoosely));
    return text + (unmatched.isEmpty()
                       ? "."
                       : ". Not found: " + examplesOf(unmatched, examples) + (unmatched.size() > examples ? "" : "."));
}

QString Dataset::labelOf(const QString& id) const {
    const QString name = names.value(geneOfId.value(id, -1));
    return name.isEmpty() ? id : name;
}

QStringList Dataset::labelsOf(QStringList geneIds) const {
    for (QString& id : geneIds)
        id = labelOf(id);
    return geneIds;
}

std::vector<int> Dataset::searchableGenes(const Series& series) const {
    std::vector<int> genes = profiles.completeGenes(series);
    std::erase_if(genes, [&](int gene) { return motifMatch && !motifTable.covered.contains(gene); });
    return genes;
}

Dataset buildDataset(const Inputs& inputs, const PreparationSettings& settings, JobControl& job) {
    Dataset data;
    data.profiles = prepareProfiles(inputs, settings, job);
    job.beginPhase("Matching gene ids");
    data.ids = data.profiles.genes;
    data.names = data.profiles.names;
    for (const LeftOutGene& gene : data.profiles.leftOut) {
        data.ids << gene.id;
        data.names << gene.name;
    }
    data.index = GeneIndex(data.ids, data.names, inputs.names);
    if (inputs.regulators)
        matchRegulators(*inputs.regulators, *inputs.expression, data);
    if (inputs.motifs)
        matchMotifs(*inputs.motifs, *inputs.expression, data);
    nameGenes(data);
    return data;
}

} // namespace coregulon
