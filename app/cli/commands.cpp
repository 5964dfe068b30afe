#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/export_command.h"
#include "app/cli/run.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/example/example.h"
#include "core/io/gene_set_reader.h"
#include "core/io/vocabulary.h"
#include "core/prepare/regulator_proposal.h"
#include "core/prepare/scale.h"
#include "core/project/evidence_tables.h"
#include "core/project/import.h"
#include "core/project/motif_finding.h"
#include "core/project/project_file.h"
#include "core/project/result_tables.h"
#include "core/project/rule_text.h"
#include "core/sequence/site_tables.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coregulon::cli {

namespace {

void addAnalysisFlags(Run& run) {
    run.addExpressionFlags();
    run.addFile("motifs", FileKind::Motifs,
                "In place of sequence, which genes have which motifs: GMT, lists, pairs, a matrix or a FIMO table.");
    run.addSequenceFlags();
    run.addEvidenceFlags();
    run.addFile("compare", FileKind::Rivals,
                "Another method’s groups, as GMT, to be judged beside the modules. May be repeated.");
    run.addOut();
}

void requireSequence(const Inputs& inputs) {
    if (!inputs.promoters)
        throw InputError("Sequence is needed: give --genome with --annotation, or --promoters.");
}

void runModules(Arguments& arguments) {
    Run run(arguments);
    arguments.add(run.project.moduleSettings.parameters());
    run.addAllRules();
    addAnalysisFlags(run);
    arguments.parse();
    if (!run.has("motifs") && !run.hasSequence())
        throw InputError("--motifs is missing. Or give sequence: --genome with --annotation, or --promoters.");
    run.requireProjectReplaceable();
    ConsoleJob job(run.threads);
    run.import(job);
    run.project.runModules(job);
    OutputFiles output;
    run.saveAll(output, job);
}

void runNetwork(Arguments& arguments) {
    Run run(arguments);
    Project& project = run.project;
    run.addFile("regulators", FileKind::Regulators, "A list of the genes that may be regulators.");
    run.addFile("motif-links", FileKind::MotifLinks,
                "Rows of a motif and its factor, for motifs that are not named after it.");
    arguments.add(project.networkSettings.parameters());
    RegulatorSource proposal = RegulatorSource::None;
    bool validates = false;
    Folds folds = Folds::Blocks;
    arguments.add(
        {regulatorSourceParameter(proposal),
         switchParameter({"cross-validate", "Cross-validate", "Also compares four methods on held-out samples."},
                         validates),
         foldsParameter(folds)});
    project.inputs.scanSettings.source = MotifSource::Library;
    addAnalysisFlags(run);
    arguments.parse();
    if (run.has("regulators") == (proposal != RegulatorSource::None))
        throw InputError(run.has("regulators") ? "Give --regulators or --propose-regulators, not both."
                                               : "--regulators is missing. Or let --propose-regulators choose them.");
    run.requireProjectReplaceable();
    ConsoleJob job(run.threads);
    run.import(job);
    if (proposal != RegulatorSource::None) {
        Inputs inputs = project.inputs;
        inputs.regulators = std::make_shared<const GeneList>(proposeRegulators(inputs, proposal));
        project.setInputs(inputs, project.preparation, job);
    }
    project.runNetwork(job);
    if (validates)
        project.crossValidateNetwork(folds, job);
    OutputFiles output;
    run.saveAll(output, job);
}

void writeMotifs(const Inputs& inputs, const QDir& folder) {
    OutputFiles files;
    addMotifTables(inputs, folder, files);
    if (inputs.scan->isDiscovered())
        writeWords(*inputs.scan, tsvTables(folder, files)("words"));
    files.commit();
}

void runScan(Arguments& arguments) {
    Run run(arguments);
    run.project.inputs.scanSettings.source = MotifSource::Library;
    run.addSequenceFlags();
    run.addOut();
    arguments.parse();
    const QDir folder = run.out();
    if (run.project.inputs.scanSettings.source == MotifSource::Words)
        throw InputError("Words are learned from expression. Use coregulon-cli discover.");
    run.project.inputs.scanSettings.source = MotifSource::Library;
    ConsoleJob job(run.threads);
    Inputs inputs = importSequences(run.files(), run.project.inputs, job);
    requireSequence(inputs);
    findMotifs(inputs, {}, {}, job);
    writeMotifs(inputs, folder);
    printMessages(QStringList{describePromoters(*inputs.promoters) + '.'} + inputs.promoters->origin.notes +
                  QStringList{describeScan(*inputs.scan, *inputs.motifs)});
}

void runDiscover(Arguments& arguments) {
    Run run(arguments);
    run.addExpressionFlags();
    run.addSequenceFlags();
    run.addFile("names", FileKind::Names, "Gene names, where the table and the sequence use different ids.");
    arguments.add(run.project.moduleSettings.parameters());
    run.addOut();
    arguments.parse();
    const QDir folder = run.out();
    run.project.inputs.scanSettings.source = MotifSource::Words;
    ConsoleJob job(run.threads);
    run.import(job);
    requireSequence(run.project.inputs);
    if (!run.project.inputs.scan->isDiscovered())
        throw InputError(obstacleToModules(*run.project.data, run.project.moduleSettings));
    writeMotifs(run.project.inputs, folder);
}

void runValidate(Arguments& arguments) {
    Run run(arguments);
    arguments.addPath("groups", "The groups of genes to judge, as GMT or lists.");
    run.addEvidenceFlags();
    run.addOut();
    arguments.parse();
    const QDir folder = run.out();
    const Source source = Source::ofFile(arguments.requiredPath("groups"));
    ConsoleJob job(run.threads);
    const GeneSets groups = readGeneSets(source, looksLikeGeneId, job, {kMaxGeneSets});
    const Inputs inputs = importBeside(groups.genes, {}, run.files(), {}, job);
    if (!inputs.evidence.hasSource())
        throw InputError("There is nothing to test against. Give --binding, --annotations or --sets.");
    const Evidence evidence = assessGroups(groups, inputs, run.project.evidenceSettings, run.project.seed, job);
    OutputFiles files;
    QJsonObject summary{{"seed", run.project.seed}};
    addEvidenceTables(evidence, tsvTables(folder, files), summary);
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
    run.project.crossValidateNetwork(Folds::Blocks, job);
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
        {"scan", "Finds a library’s motifs in the promoters of a genome.", runScan},
        {"discover", "Finds the words in promoters that predict co-expression.", runDiscover},
        {"modules", "Finds the motif combinations that predict expression in part of a time course.", runModules},
        {"network", "Finds the activators and inhibitors that best explain each gene.", runNetwork},
        {"validate", "Tests groups of genes against binding data, GO or other gene sets.", runValidate},
        {"export", "Writes a project’s figures, workbook, methods paragraph and report.", runExport, true},
        {"rerun", "Computes a project’s tables again from its stored inputs and settings.", runRerun},
    };
}

} // namespace coregulon::cli
