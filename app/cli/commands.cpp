#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/example/example.h"
#include "core/io/gene_set_reader.h"
#include "core/io/vocabulary.h"
#include "core/prepare/scale.h"
#include "core/project/evidence_tables.h"
#include "core/project/import.h"
#include "core/project/project_file.h"
#include "core/project/result_tables.h"
#include "core/project/rule_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coregulon::cli {

namespace {

constexpr auto kProjectName = "project.coregulon";

/// What every command shares.
struct Run {
    Arguments& arguments;
    Project project;
    int threads = 0;
    bool allRules = false;

    explicit Run(Arguments& commandArguments) : arguments(commandArguments) {
        arguments.add({seedParameter(project.seed),
                       integerParameter({"threads", "Threads", "How many cores to use; 0 is all."}, threads, 0, 1024)});
    }

    void addOut() const { arguments.addPath("out", "The folder to write to.", "DIR"); }

    void addAllRules() {
        arguments.add(
            {switchParameter({"all-rules", "All rules", "Also writes rules.tsv, with every listed rule."}, allRules)});
    }

    /// Checked before the work, so that a mistake here costs no time.
    [[nodiscard]] QDir out() const {
        const QString path = arguments.requiredPath("out");
        if (QFileInfo(path).isFile())
            throw InputError(path, 0, "--out must be a folder, and this is a file.");
        return {path};
    }

    void addResults(OutputFiles& files, JobControl& job) const {
        addResultTables(project, allRules, out(), files, job);
        if (project.modules)
            printMessages(project.modules->notes + QStringList{describeOutcome(*project.modules)});
        if (project.network)
            printMessages(project.network->notes + QStringList{describeOutcome(*project.network)});
    }

    void saveAll(OutputFiles& files, JobControl& job) const {
        addProjectFile(project, out().filePath(kProjectName), files);
        addResults(files, job);
        files.commit();
    }
};

struct FileFlag {
    const char* name;
    FileKind kind;
    const char* help;
};

constexpr std::array kEvidenceFlags{
    FileFlag{"names", FileKind::Names, "Gene names: GFF3, GTF, GAF, SGD features or two columns."},
    FileFlag{"binding", FileKind::Binding, "Which factors bind which genes: lists, a 0/1 matrix or p-values."},
    FileFlag{"ontology", FileKind::Ontology, "The Gene Ontology, as OBO."},
    FileFlag{"annotations", FileKind::Annotations, "GO annotations: a GAF file, or rows of a gene and GO ids."},
    FileFlag{"slim", FileKind::Slim, "A GO slim, to which the ontology is narrowed."},
    FileFlag{"known", FileKind::Known, "Documented regulation: pairs of a regulator and a target, lists or a matrix."},
    FileFlag{"interactions", FileKind::Interactions, "Protein interactions: BioGRID, STRING, SIF or two columns."},
    FileFlag{"sets", FileKind::OtherSets, "Any other gene sets to test against, such as pathways. May be repeated."}};

void addEvidenceFlags(Run& run) {
    for (const FileFlag& flag : kEvidenceFlags)
        run.arguments.addPath(flag.name, flag.help);
    run.arguments.add(run.project.evidenceSettings.parameters());
}

void addFilesOf(const Arguments& arguments, const QString& flag, FileKind kind, const ReadOptions& options,
                std::vector<ImportFile>& files) {
    for (const QString& path : arguments.paths(flag))
        files.push_back({Source::ofFile(path), kind, options});
}

std::vector<ImportFile> evidenceFiles(const Arguments& arguments) {
    std::vector<ImportFile> files;
    for (const FileFlag& flag : kEvidenceFlags)
        addFilesOf(arguments, flag.name, flag.kind, {}, files);
    if (arguments.paths("annotations").isEmpty() && !(arguments.paths("ontology") + arguments.paths("slim")).isEmpty())
        throw InputError("An ontology says nothing about genes by itself. Add --annotations.");
    return files;
}

/// Reads an expression table and one further input, and runs one analysis on them.
void analyse(Run& run, const QString& flag, FileKind kind, const std::function<void(Project&, JobControl&)>& analysis) {
    Arguments& arguments = run.arguments;
    ReadOptions options;
    PreparationSettings preparation;
    arguments.addPath("expression", "The expression table. Repeat the flag to join several tables by gene id.");
    arguments.addPath("design", "A sample sheet with series, time and replicate, if the headers do not tell.");
    addEvidenceFlags(run);
    arguments.addPath("compare", "Another method’s groups, as GMT, to be judged beside the modules. May be repeated.");
    run.addOut();
    arguments.add(preparation.parameters());
    arguments.add(options.parameters());
    arguments.parse();

    const Source second = Source::ofFile(arguments.requiredPath(flag));
    std::ignore = arguments.requiredPath("expression");
    requireReplaceable(run.out().filePath(kProjectName));
    std::vector<ImportFile> files = evidenceFiles(arguments);
    files.push_back({second, kind, {}});
    addFilesOf(arguments, "expression", FileKind::Expression, options, files);
    addFilesOf(arguments, "design", FileKind::SampleSheet, {}, files);
    addFilesOf(arguments, "compare", FileKind::Rivals, {}, files);

    ConsoleJob job(run.threads);
    run.project.setInputs(importFiles(files, {}, job), preparation, job);
    printMessages(run.project.inputReport());
    for (const auto& [file, match] : run.project.data->evidenceMatches)
        if (!match.problem.isEmpty())
            throw InputError(match.problem);
    analysis(run.project, job);
    job.beginPhase("Writing the results");
    OutputFiles output;
    run.saveAll(output, job);
}

void runModules(Arguments& arguments) {
    Run run(arguments);
    arguments.addPath("motifs", "Which genes have which motifs: GMT, lists, pairs, a matrix or a FIMO table.");
    arguments.add(run.project.moduleSettings.parameters());
    run.addAllRules();
    analyse(run, "motifs", FileKind::Motifs, &Project::runModules);
}

void runNetwork(Arguments& arguments) {
    Run run(arguments);
    arguments.addPath("regulators", "A list of the genes that may be regulators.");
    arguments.add(run.project.networkSettings.parameters());

    bool validates = false;
    Folds folds = Folds::Blocks;
    arguments.add(
        {switchParameter({"cross-validate", "Cross-validate", "Also compares four methods on held-out samples."},
                         validates),
         foldsParameter(folds)});
    analyse(run, "regulators", FileKind::Regulators, [&](Project& project, JobControl& job) {
        project.runNetwork(job);
        if (validates)
            project.crossValidateNetwork(folds, job);
    });
}

void runValidate(Arguments& arguments) {
    Run run(arguments);
    arguments.addPath("groups", "The groups of genes to judge, as GMT or lists.");
    addEvidenceFlags(run);
    run.addOut();
    arguments.parse();
    const QDir folder = run.out();
    const Source source = Source::ofFile(arguments.requiredPath("groups"));
    ConsoleJob job(run.threads);
    const GeneSets groups = readGeneSets(source, looksLikeGeneId, job, {kMaxGeneSets});
    const Inputs inputs = importBeside(groups.genes, {}, evidenceFiles(arguments), {}, job);
    if (!inputs.evidence.hasSource())
        throw InputError("There is nothing to test against. Give --binding, --annotations or --sets.");
    const Evidence evidence = assessGroups(groups, inputs, run.project.evidenceSettings, run.project.seed, job);
    OutputFiles files;
    QJsonObject summary{{"seed", run.project.seed}};
    addEvidenceTables(evidence, folder, files, summary);
    addSummary(summary, folder, files);
    files.commit();
    for (size_t index = 0; index < evidence.sources.size(); ++index)
        printMessages({evidence.sources[index].title + ": " + describeVerdict(evidence.own.verdicts[index], "group")});
}

void runExample(Arguments& arguments) {
    Run run(arguments);
    run.addOut();
    arguments.parse();
    const QDir folder = run.out();
    ConsoleJob job(run.threads);
    const Organism organism = simulateOrganism(run.project.seed);
    run.project = analyseExample(organism, run.project.seed, job);
    OutputFiles files;
    addExampleFiles(organism, folder, files);
    run.saveAll(files, job);

    const Project& project = run.project;
    printResult("Modules in the simulated example:");
    for (const SeriesModules& part : project.modules->series)
        for (const Module& module : part.result.modules)
            printResult("  " + describeRule(*project.modules, part, module, module.best, *project.data));
    printResult("Network: " + describeOutcome(*project.network));
    printResult("The simulated inputs, the tables and the project are in " + QDir::toNativeSeparators(folder.path()));
}

void runRerun(Arguments& arguments) {
    Run run(arguments);
    constexpr int kStoredSeed = -1;
    run.project.seed = kStoredSeed;
    arguments.addPositional("PROJECT", "A .coregulon file. Its own seed is used unless --seed is given.");
    run.addOut();
    run.addAllRules();
    arguments.parse();
    std::ignore = run.out();
    ConsoleJob job(run.threads);
    const int seed = run.project.seed;
    Project& project = run.project = loadProject(arguments.positionals()[0], job);
    project.seed = seed == kStoredSeed ? project.seed : seed;
    if (!project.modules && !project.network)
        throw InputError(arguments.positionals()[0], 0, "no analysis has been run in this project yet.");
    if (project.modules)
        project.runModules(job);
    if (const auto earlier = project.network) {
        project.runNetwork(job);
        if (const auto& validation = earlier->crossValidation)
            project.crossValidateNetwork(validation->folds, job);
    }
    OutputFiles files;
    run.addResults(files, job);
    files.commit();
}

QJsonArray designOf(const Inputs& inputs) {
    QJsonArray design;
    for (int sample = 0; sample < inputs.expression->samples.size(); ++sample) {
        const SamplePlace& place = inputs.design.samples[sample];
        design << QJsonObject{{"sample", inputs.expression->samples[sample]},
                              {"series", place.series},
                              {"time", place.time ? QJsonValue(*place.time) : QJsonValue()},
                              {"replicate", place.replicate}};
    }
    return design;
}

void runInspect(Arguments& arguments) {
    const Run run(arguments);
    ReadOptions options;
    arguments.addPositional("FILE", "An expression table, or several to join.");
    arguments.addPath("design", "A sample sheet.");
    arguments.add(options.parameters());
    arguments.parse();
    std::vector<ImportFile> files;
    for (const QString& path : arguments.positionals())
        files.push_back({Source::ofFile(path), FileKind::Expression, options});
    for (const QString& path : arguments.paths("design"))
        files.push_back({Source::ofFile(path), FileKind::SampleSheet, {}});
    ConsoleJob job(run.threads);
    const Inputs inputs = importFiles(files, {}, job);

    const ExpressionTable& table = *inputs.expression;
    qint64 missing = 0;
    double sum = 0;
    for (const double value : table.values.values()) {
        missing += qint64(isMissing(value));
        sum += isMissing(value) ? 0 : value;
    }
    const QJsonObject report{{"rows", table.ids.size()},
                             {"samples", table.samples.size()},
                             {"missing", missing},
                             {"sum", sum},
                             {"first_ids", QJsonArray::fromStringList(table.ids.mid(0, 3))},
                             {"guesses", QJsonArray::fromStringList(table.origin.notes)},
                             {"scale", nameOf(guessScale(table.values))},
                             {"time_unit", inputs.design.timeUnit},
                             {"design", designOf(inputs)}};
    printResult(QString::fromUtf8(QJsonDocument(report).toJson()).trimmed());
}

} // namespace

std::vector<Command> commands() {
    return {
        {"example", "Writes the simulated example: its input files, its results and its project.", runExample},
        {"inspect", "Prints, as JSON, how an expression table is read.", runInspect},
        {"modules", "Finds the motif combinations that predict expression in part of a time course.", runModules},
        {"network", "Finds the activators and inhibitors that best explain each gene.", runNetwork},
        {"validate", "Tests groups of genes against binding data, GO or other gene sets.", runValidate},
        {"rerun", "Computes a project’s tables again from its stored inputs and settings.", runRerun},
    };
}

} // namespace coregulon::cli
