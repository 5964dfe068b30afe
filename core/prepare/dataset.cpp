#include "core/prepare/dataset.h"

#include "core/base/text.h"
#include "core/io/table_layout.h"
#include "core/prepare/regulator_proposal.h"

#include <QRegularExpression>

namespace coregulon {

namespace {

GeneSpace spaceOf(const Dataset& data, const ExpressionTable& table) {
    return {data.ids, data.names, data.index, table.origin.file};
}

ResolvedIds resolve(const QStringList& listed, const QString& file, const Dataset& data, const ExpressionTable& table) {
    ResolvedIds resolved = resolveIds(listed, file, spaceOf(data, table));
    const auto isListed = [&](const QString& sample) { return listed.contains(sample); };
    if (!resolved.match.problem.isEmpty() && std::ranges::any_of(table.samples, isListed))
        resolved.match.problem +=
            " Or the table’s genes run the other way: set " + mentionSetting<ReadOptions>("orientation") + '.';
    return resolved;
}

void matchEvidence(const EvidenceInputs& evidence, const ExpressionTable& table, Dataset& data) {
    std::vector<std::shared_ptr<const GeneSets>> all = evidence.otherSets;
    all.insert(all.end(), evidence.rivals.begin(), evidence.rivals.end());
    all.insert(all.end(), {evidence.binding, evidence.known, evidence.interactions});
    for (const auto& sets : all)
        if (sets)
            data.evidenceMatches[sets->origin.file] = resolve(sets->genes, sets->origin.file, data, table).match;
    if (evidence.annotations)
        data.evidenceMatches[evidence.annotations->origin.file] =
            resolveIds(*evidence.annotations, spaceOf(data, table)).match;
}

void matchMotifs(const Inputs& inputs, Dataset& data) {
    const GeneSets& sets = *inputs.motifs;
    ResolvedIds resolved = resolve(sets.genes, sets.origin.file, data, *inputs.expression);
    for (int gene = 0; gene < sets.genes.size(); ++gene) {
        if (resolved.genes[gene].isEmpty()) {
            resolved.genes[gene] << int(data.ids.size());
            data.ids << sets.genes[gene];
        }
    }
    data.motifTable = buildMotifTable(inputs, resolved.genes, int(data.ids.size()));
    for (const QString& motif : std::as_const(data.motifTable.motifs)) {
        std::vector<int>& factors = data.factorsOfMotif.emplace_back();
        for (const QString& factor : factorsOf(motif, inputs))
            std::ranges::copy_if(data.index.find(factor), std::back_inserter(factors),
                                 [&](int gene) { return data.isMeasured(gene); });
        sortAndDropRepeats(factors);
    }
    data.motifMatch = resolved.match;
}

void matchRegulators(const GeneList& list, const ExpressionTable& table, Dataset& data) {
    const ResolvedIds resolved = resolve(list.genes, list.origin.file, data, table);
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
    return matchInputs(prepareProfiles(inputs, settings, job), inputs, job);
}

Dataset matchInputs(Profiles profiles, const Inputs& inputs, JobControl& job) {
    Dataset data;
    data.profiles = std::move(profiles);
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
        matchMotifs(inputs, data);
    if (inputs.evidenceNames() != inputs.names) {
        data.names.resize(data.ids.size());
        data.index = GeneIndex(data.ids, data.names, inputs.evidenceNames());
    }
    nameGenes(data);
    matchEvidence(inputs.evidence, *inputs.expression, data);
    return data;
}

} // namespace coregulon
