#include "core/project/import.h"

#include "core/base/errors.h"
#include "core/io/expression_reader.h"
#include "core/io/gene_set_reader.h"
#include "core/io/name_reader.h"
#include "core/io/sample_labels.h"
#include "core/io/sample_sheet.h"
#include "core/prepare/gene_index.h"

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

} // namespace

Inputs importFiles(std::span<const ImportFile> files, Inputs inputs, JobControl& job) {
    std::vector<ExpressionTable> tables;
    for (const ImportFile& file : files)
        if (file.kind == FileKind::Expression)
            tables.push_back(readExpression(guessLayout(file.source, file.options), job));
    if (!tables.empty()) {
        // The example's motifs and regulators must not linger beside real data.
        if (inputs.simulated)
            inputs = {};
        inputs.expression = std::make_shared<const ExpressionTable>(joinSamples(std::move(tables)));
        inputs.design = designFromLabels(inputs.expression->samples);
    }
    if (!inputs.expression)
        throw InputError("An expression table is needed first: a row for each gene and a column for each sample.");

    if (const Source* source = onlySource(files, FileKind::SampleSheet))
        inputs.design = readSampleSheet(*source, inputs.expression->samples);
    if (const Source* source = onlySource(files, FileKind::Names))
        inputs.names = std::make_shared<const NameTable>(readNames(*source, job));
    const Source* motifs = onlySource(files, FileKind::Motifs);
    const Source* regulators = onlySource(files, FileKind::Regulators);
    if (motifs == nullptr && regulators == nullptr)
        return inputs;

    const GeneIndex index(inputs.expression->ids, inputs.expression->names, inputs.names);
    const KnownGene isGene = [&](const QString& id) { return !id.isEmpty() && !index.find(id).isEmpty(); };
    if (motifs != nullptr)
        inputs.motifs = std::make_shared<const GeneSets>(readGeneSets(*motifs, isGene, job));
    if (regulators != nullptr)
        inputs.regulators = std::make_shared<const GeneList>(readGeneList(*regulators, isGene, job));
    return inputs;
}

} // namespace coregulon
