#include "core/project/import.h"

#include "core/base/errors.h"
#include "core/data/limits.h"
#include "core/io/annotation_reader.h"
#include "core/io/expression_reader.h"
#include "core/io/fasta_reader.h"
#include "core/io/gene_model_reader.h"
#include "core/io/gene_set_reader.h"
#include "core/io/interaction_reader.h"
#include "core/io/motif_reader.h"
#include "core/io/name_reader.h"
#include "core/io/ontology_reader.h"
#include "core/io/sample_labels.h"
#include "core/io/sample_sheet.h"
#include "core/prepare/gene_index.h"
#include "core/sequence/promoters.h"
#include "core/validation/evidence_source.h"

namespace coregulon {

namespace {

const Source* onlySource(std::span<const ImportFile> files, FileKind kind) {
    const Source* found = nullptr;
    for (const ImportFile& file : files) {
        if (file.kind == kind && found != nullptr)
            throw InputError(
                file.source.name(), 0,
                QString("this is the same kind of file as %1, and only one can be used.").arg(found->name()));
        found = file.kind == kind ? &file.source : found;
    }
    return found;
}

template <class Value>
std::shared_ptr<const Value> shared(Value value) {
    return std::make_shared<const Value>(std::move(value));
}

void importOntology(std::span<const ImportFile> files, Inputs& inputs, JobControl& job) {
    EvidenceInputs& evidence = inputs.evidence;
    const Source* ontology = onlySource(files, FileKind::Ontology);
    const Source* annotations = onlySource(files, FileKind::Annotations);
    job.parallelFor(2, [&](size_t turn, int) {
        if (turn == 0 && ontology != nullptr)
            evidence.ontology = shared(readOntology(*ontology, job));
        if (turn == 1 && annotations != nullptr)
            evidence.annotations = shared(readAnnotations(*annotations, job));
    });
    if (const Source* source = onlySource(files, FileKind::Slim))
        evidence.slim = shared(readSlim(*source, job));
    if (evidence.ontology && evidence.annotations)
        requireKnownTerms(*evidence.ontology, *evidence.annotations);
}

/// An annotation often has ids alone, and must not displace names that were loaded for their own sake.
bool namesAsMany(const NameTable& annotated, const NameTable* present) {
    const auto named = [](const NameTable& table) {
        return std::ranges::count_if(table.genes, [](const GeneName& gene) { return !gene.name.isEmpty(); });
    };
    return present == nullptr || named(annotated) >= named(*present);
}

void addOrReplace(std::vector<std::shared_ptr<const GeneSets>>& all, GeneSets sets) {
    std::erase_if(all, [&](const auto& earlier) { return earlier->origin.file == sets.origin.file; });
    all.push_back(shared(std::move(sets)));
}

} // namespace

Inputs importSequences(std::span<const ImportFile> files, Inputs inputs, JobControl& job) {
    const Source* genome = onlySource(files, FileKind::Genome);
    const Source* models = onlySource(files, FileKind::GeneModels);
    const Source* promoters = onlySource(files, FileKind::Promoters);
    const Source* table = onlySource(files, FileKind::Motifs);
    if (int(genome != nullptr) + int(promoters != nullptr) + int(table != nullptr) > 1)
        throw InputError(
            "Motifs come from one place: a genome, promoter sequences, or a ready table. Leave out the others.");
    if (genome != nullptr && models == nullptr)
        throw InputError(genome->name(), 0,
                         "a genome needs its annotation beside it, as GFF3 or GTF, to tell where the genes are.");
    const auto before = std::pair(inputs.promoters, inputs.library);
    if (const Source* source = onlySource(files, FileKind::Library))
        inputs.library = shared(readMotifs(*source, job));
    if (models != nullptr) {
        GenomeAnnotation annotation = readGeneModels(*models, job);
        if (namesAsMany(annotation.names, inputs.names.get()))
            inputs.names = shared(std::move(annotation.names));
        if (genome != nullptr || (annotation.hasSequence && promoters == nullptr && table == nullptr))
            inputs.promoters = shared(cutPromoters(genome != nullptr ? *genome : *models, annotation.genes,
                                                   models->name(), inputs.promoterSettings, job));
    }
    if (promoters != nullptr)
        inputs.promoters = shared(assemblePromoters({promoters->name(), {}}, readPromoters(*promoters, job), job));
    if (table != nullptr)
        inputs.promoters.reset();
    if (before.first != inputs.promoters || (inputs.promoters && before.second != inputs.library))
        inputs.dropMotifs();
    return inputs;
}

Inputs importBeside(const QStringList& ids, const QStringList& rowNames, std::span<const ImportFile> files,
                    Inputs inputs, JobControl& job) {
    inputs = importSequences(files, inputs, job);
    if (const Source* source = onlySource(files, FileKind::Names))
        inputs.names = shared(readNames(*source, job));
    importOntology(files, inputs, job);

    GeneIndex index(ids, rowNames, inputs.names);
    const KnownGene isGene = [&](const QString& id) { return !id.isEmpty() && !index.find(id).isEmpty(); };
    if (const Source* source = onlySource(files, FileKind::Motifs)) {
        if (isMotifLibrary(*source))
            throw InputError(source->name(), 0,
                             "these are the motifs themselves, not a table of which genes have them. Give the file as "
                             "a motif library (--library), with a genome or promoters to scan.");
        inputs.motifs = shared(readGeneSets(*source, isGene, job));
    }
    if (const Source* source = onlySource(files, FileKind::MotifLinks))
        inputs.motifLinks = shared(readMotifLinks(*source, job));
    if (const Source* source = onlySource(files, FileKind::Regulators))
        inputs.regulators = shared(readGeneList(*source, isGene, job));
    if (inputs.evidenceNames() != inputs.names)
        index = GeneIndex(ids, rowNames, inputs.evidenceNames());
    if (const Source* source = onlySource(files, FileKind::Binding))
        inputs.evidence.binding = shared(readGeneSets(*source, isGene, job, {kMaxGeneSets, true}));
    if (const Source* source = onlySource(files, FileKind::Known))
        inputs.evidence.known = shared(readGeneSets(*source, isGene, job, {kMaxGeneSets, true, true}));
    if (const Source* source = onlySource(files, FileKind::Interactions))
        inputs.evidence.interactions = shared(readInteractions(*source, job));
    for (const ImportFile& file : files)
        if (file.kind == FileKind::OtherSets || file.kind == FileKind::Rivals)
            addOrReplace(file.kind == FileKind::Rivals ? inputs.evidence.rivals : inputs.evidence.otherSets,
                         readGeneSets(file.source, isGene, job, {kMaxGeneSets}));
    return inputs;
}

Inputs importFiles(std::span<const ImportFile> files, Inputs inputs, JobControl& job) {
    std::vector<ExpressionTable> tables;
    for (const ImportFile& file : files)
        if (file.kind == FileKind::Expression)
            tables.push_back(readExpression(guessLayout(file.source, file.options), job));
    const bool hasOtherFiles = tables.size() < files.size();
    if (!tables.empty()) {
        // The example's motifs and regulators must not linger beside real data.
        if (inputs.simulated)
            inputs = {.promoterSettings = inputs.promoterSettings, .scanSettings = inputs.scanSettings};
        const bool joins = inputs.expression && std::ranges::any_of(files, &ImportFile::joinsPresentTable);
        if (joins)
            tables.insert(tables.begin(), *inputs.expression);
        inputs.expression = shared(joinSamples(std::move(tables)));
        inputs.design = joins ? extendDesign(inputs.design, inputs.expression->samples)
                              : designFromLabels(inputs.expression->samples);
    }
    if (!inputs.expression)
        throw InputError("An expression table is needed first: a row for each gene and a column for each sample.");
    if (const Source* source = onlySource(files, FileKind::SampleSheet))
        inputs.design = readSampleSheet(*source, inputs.expression->samples);
    return hasOtherFiles ? importBeside(inputs.expression->ids, inputs.expression->names, files, inputs, job) : inputs;
}

} // namespace coregulon
