#include "app/cli/run.h"

#include "app/cli/console.h"
#include "core/base/errors.h"
#include "core/project/project_file.h"
#include "core/project/result_tables.h"

namespace coregulon::cli {

namespace {

constexpr auto kProjectName = "project.coregulon";

} // namespace

Run::Run(Arguments& commandArguments) : arguments(commandArguments) {
    arguments.add({seedParameter(project.seed),
                   integerParameter({"threads", "Threads", "How many cores to use; 0 is all."}, threads, 0, 1024)});
}

void Run::addOut() const {
    arguments.addPath("out", "The folder to write to.", "DIR");
}

void Run::addAllRules() {
    arguments.add(
        {switchParameter({"all-rules", "All rules", "Also writes rules.tsv, with every listed rule."}, allRules)});
}

void Run::addFile(const QString& flag, FileKind kind, const QString& help) {
    arguments.addPath(flag, help);
    m_fileFlags.emplace_back(flag, kind);
}

void Run::addExpressionFlags() {
    addFile("expression", FileKind::Expression,
            "The expression table. Repeat the flag to join several tables by gene id.");
    addFile("design", FileKind::SampleSheet,
            "A sample sheet with series, time and replicate, if the headers do not tell.");
    arguments.add(project.preparation.parameters());
    arguments.add(readOptions.parameters());
}

void Run::addSequenceFlags() {
    addFile("genome", FileKind::Genome, "The genome, as FASTA.");
    addFile("annotation", FileKind::GeneModels,
            "The genome’s genes, as GFF3 or GTF. A GFF3 file may hold the genome too.");
    addFile("promoters", FileKind::Promoters,
            "In place of a genome: a FASTA record for each gene, ending where the gene starts.");
    addFile("library", FileKind::Library, "Motifs, as MEME, JASPAR, TRANSFAC, HOMER or IUPAC words.");
    arguments.add(project.inputs.promoterSettings.parameters());
    arguments.add(project.inputs.scanSettings.parameters());
}

void Run::addEvidenceFlags() {
    addFile("names", FileKind::Names, "Gene names: GFF3, GTF, GAF, SGD features or two columns.");
    addFile("binding", FileKind::Binding, "Which factors bind which genes: lists, a 0/1 matrix or p-values.");
    addFile("ontology", FileKind::Ontology, "The Gene Ontology, as OBO.");
    addFile("annotations", FileKind::Annotations, "GO annotations: a GAF file, or rows of a gene and GO ids.");
    addFile("slim", FileKind::Slim, "A GO slim, to which the ontology is narrowed.");
    addFile("known", FileKind::Known, "Documented regulation: pairs of a regulator and a target, lists or a matrix.");
    addFile("interactions", FileKind::Interactions, "Protein interactions: BioGRID, STRING, SIF or two columns.");
    addFile("sets", FileKind::OtherSets, "Any other gene sets to test against, such as pathways. May be repeated.");

    arguments.add(project.evidenceSettings.parameters());
}

QDir Run::out() const {
    const QString path = arguments.requiredPath("out");
    if (QFileInfo(path).isFile())
        throw InputError(path, 0, "--out must be a folder, and this is a file.");
    return {path};
}

std::vector<ImportFile> Run::files() const {
    std::vector<ImportFile> given;
    for (const auto& [flag, kind] : m_fileFlags)
        for (const QString& path : arguments.paths(flag))
            given.push_back({Source::ofFile(path), kind, readOptions});
    const auto includes = [&](FileKind kind) { return std::ranges::count(given, kind, &ImportFile::kind) > 0; };
    if (!includes(FileKind::Annotations) && (includes(FileKind::Ontology) || includes(FileKind::Slim)))
        throw InputError("An ontology says nothing about genes by itself. Add --annotations.");
    if (includes(FileKind::Library) && !hasSequence())
        throw InputError("A motif library needs sequence to scan. Add --genome and --annotation, or --promoters.");
    return given;
}

void Run::import(JobControl& job) {
    std::ignore = arguments.requiredPath("expression");
    project.setInputs(importFiles(files(), project.inputs, job), project.preparation, job);
    printMessages(project.inputReport());
    for (const auto& [file, match] : project.data->evidenceMatches)
        if (!match.problem.isEmpty())
            throw InputError(match.problem);
    if (const auto& match = project.data->motifMatch; match && !match->problem.isEmpty())
        throw InputError(match->problem);
}

void Run::addResults(OutputFiles& output, JobControl& job) const {
    job.beginPhase("Writing the results");
    addResultTables(resultsOf(project, job), allRules, out(), output);
    if (project.modules)
        printMessages(project.modules->notes + QStringList{describeOutcome(*project.modules)});
    if (project.network)
        printMessages(project.network->notes + QStringList{describeOutcome(*project.network)});
}

void Run::saveAll(OutputFiles& output, JobControl& job) const {
    addProjectFile(project, out().filePath(kProjectName), output);
    addResults(output, job);
    output.commit();
}

void Run::requireProjectReplaceable() const {
    requireReplaceable(out().filePath(kProjectName));
}

} // namespace coregulon::cli
