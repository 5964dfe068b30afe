#include "core/project/result_tables.h"

#include "core/base/text.h"
#include "core/io/gene_set_writer.h"
#include "core/project/evidence_tables.h"
#include "core/project/network_export.h"
#include "core/project/network_insights.h"
#include "core/project/rule_genes.h"
#include "core/sequence/site_tables.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coregulon {

namespace {

std::vector<Heading> ruleHeader() {
    return {"series",
            "module",
            numeric("start"),
            numeric("length"),
            numeric("threshold"),
            "representative",
            numeric("cluster_size"),
            numeric("matching"),
            numeric("hits"),
            numeric("p"),
            numeric("q")};
}

QStringList ruleCells(const ModuleAnalysis& analysis, const SeriesModules& part, const Module& module,
                      const Rule& rule) {
    const Cluster& cluster = part.result.clusters[rule.cluster];
    return {part.series.name,
            analysis.motifsOf(module).join('&'),
            QString::number(cluster.window.start + 1),
            QString::number(cluster.window.length),
            exactNumber(cluster.threshold),
            analysis.genes[part.genes[cluster.representative]],
            QString::number(cluster.size),
            QString::number(module.matching),
            QString::number(rule.hits),
            tableProbability(rule.logP),
            tableNumber(module.q)};
}

void writeModules(const ModuleAnalysis& analysis, const TableStart& start) {
    std::vector<Heading> headings = ruleHeader();
    headings.insert(headings.end(), {numeric("conditional_p"), "hit_genes"});
    const RowWriter write = start(headings);
    for (const SeriesModules& part : analysis.series) {
        const std::vector<Module>& modules = part.result.modules;
        const std::vector<BitSet> hits = hitsOfBestRules(part);
        for (int index = 0; index < std::ssize(hits); ++index)
            write(ruleCells(analysis, part, modules[index], modules[index].best)
                  << tableNumber(modules[index].conditionalP) << idsOf(analysis, part, hits[index]).join(','));
    }
}

void writeRules(const ModuleAnalysis& analysis, const TableStart& start) {
    const RowWriter write = start(ruleHeader());
    for (const SeriesModules& part : analysis.series)
        for (const Module& module : part.result.modules)
            for (const Rule& rule : module.rules)
                write(ruleCells(analysis, part, module, rule));
}

void writePrograms(const NetworkAnalysis& analysis, const TableStart& start) {
    const auto tested = [&](double p) { return analysis.result.permutations > 0 ? tableNumber(p) : "NaN"; };
    const RowWriter write =
        start({"target", "activators", "inhibitors", numeric("errors"), numeric("ties"), numeric("p"), numeric("q")});
    for (const Program& program : analysis.result.programs)
        write({analysis.genes[program.target], analysis.idsOf(program.activators).join('&'),
               analysis.idsOf(program.inhibitors).join('&'), QString::number(program.errors),
               QString::number(program.ties), tested(program.p), tested(program.q)});
}

void writeCrossValidation(const CrossValidation& validation, const TableStart& start) {
    const RowWriter write = start({"method", numeric("fold"), numeric("mae")});
    const QStringList methods{"majority", "minreg", "licorn", "licorn_fdr"};
    for (int method = 0; method < kMethods; ++method)
        for (int fold = 0; fold < kFolds; ++fold)
            write({methods[method], QString::number(fold + 1), tableNumber(validation.errors(method, fold))});
}

void addNetworkFiles(const Project& project, const QDir& folder, OutputFiles& files, QJsonObject& summary) {
    const NetworkAnalysis& analysis = *project.network;
    std::vector<Edge> accepted = analysis.result.edges;
    std::erase_if(accepted, [&](const Edge& edge) {
        return edge.inProgram == 0 || !analysis.result.accepts(*analysis.result.programOf(edge.target));
    });
    writeEdges(analysis, *project.data, accepted, NetworkFormat::Sif, files.add(folder.filePath("network.sif")));
    writeEdges(analysis, *project.data, accepted, NetworkFormat::GraphMl,
               files.add(folder.filePath("network.graphml")));
    summary["significant_edges"] = qint64(accepted.size());
}

void writeNetworkTables(const NetworkAnalysis& analysis, const NetworkInsights& insights, const TableSink& tables,
                        QJsonObject& summary) {
    writePrograms(analysis, tables("programs"));
    writeEdgeTable(analysis, analysis.result.edges, tables("edges"));
    if (analysis.crossValidation)
        writeCrossValidation(*analysis.crossValidation, tables("crossvalidation"));

    const TableStart start = tables("pairs");
    const RowWriter write = start({"first", "second", numeric("shared_targets"), numeric("expected"), numeric("p"),
                                   numeric("interact"), "shared_term", "module"});
    for (const RegulatorPair& pair : insights.pairs)
        write({analysis.genes[pair.genes.first], analysis.genes[pair.genes.second],
               QString::number(pair.targets.size()), tableNumber(pair.expected), tableProbability(pair.logP),
               isMissing(insights.interactingByChance) ? "NaN" : QString::number(int(pair.interact)), pair.sharedTerm,
               pair.module});
    QJsonObject agreement;
    for (const OutsideEdges& outside : insights.outside)
        agreement[outside.name] = QJsonObject{
            {"testable", outside.testable}, {"confirmed", outside.confirmed}, {"by_chance", outside.expected}};
    summary["agreement"] = agreement;
    summary["out_degree_exponent"] = insights.outDegrees.exponent;
}

void summarise(const ModuleAnalysis& analysis, QJsonObject& summary) {
    BitSet genes(int(analysis.genes.size()));
    QJsonArray series;
    for (const SeriesModules& part : analysis.series) {
        QJsonObject counts{{"clusters", qint64(part.result.clusters.size())},
                           {"candidate_modules", part.result.candidates},
                           {"rules", part.result.listedRules()},
                           {"modules", qint64(part.result.modules.size())}};
        for (const QString& key : counts.keys())
            summary[key] = summary[key].toInteger() + counts[key].toInteger();
        counts["name"] = part.series.name;
        counts["genes"] = qint64(part.genes.size());
        series << counts;
        for (const int gene : part.genes)
            genes.insert(gene);
    }
    summary["genes"] = genes.count();
    summary["series"] = series;
}

void summarise(const NetworkAnalysis& analysis, QJsonObject& summary) {
    summary["regulators"] = qint64(analysis.input.regulators.size());
    summary["targets"] = analysis.result.targets;
    summary["samples"] = analysis.input.states.samples;
    summary["frequent_sets"] = analysis.result.frequentSets;
    summary["permutations"] = analysis.result.permutations;
    summary["significant"] = analysis.result.significant();
}

} // namespace

QJsonObject writeResultTables(const Results& results, bool allRules, const TableSink& tables) {
    const Project& project = results.project;
    QJsonObject summary{{"seed", project.seed}, {"simulated", project.inputs.simulated}};
    if (project.modules) {
        writeModules(*project.modules, tables("modules"));
        if (allRules)
            writeRules(*project.modules, tables("rules"));
        summarise(*project.modules, summary);
        if (results.evidence)
            addEvidenceTables(*results.evidence, tables, summary);
    }
    if (project.network) {
        writeNetworkTables(*project.network, *results.insights, tables, summary);
        summarise(*project.network, summary);
    }
    if (project.inputs.scan && project.inputs.scan->isDiscovered())
        writeWords(*project.inputs.scan, tables("words"));
    return summary;
}

void addResultTables(const Results& results, bool allRules, const QDir& folder, OutputFiles& files) {
    const Project& project = results.project;
    QJsonObject summary = writeResultTables(results, allRules, tsvTables(folder, files));
    if (project.inputs.scan)
        addMotifTables(project.inputs, folder, files);
    if (project.network)
        addNetworkFiles(project, folder, files, summary);
    addSummary(summary, folder, files);
}

void writeGeneTable(const Dataset& data, const TableStart& start) {
    const RowWriter write = start({"gene", "name", "description"});
    for (const QString& id : data.profiles.genes) {
        const GeneName* entry = data.index.entryOf(id);
        write({id, data.labelOf(id), entry != nullptr ? entry->description : ""});
    }
}

void addMotifTables(const Inputs& inputs, const QDir& folder, OutputFiles& files) {
    const MotifScan& scan = *inputs.scan;
    writeGmt(*inputs.motifs, scan.isDiscovered() ? "discovered" : "scanned", files.add(folder.filePath("motifs.gmt")));
    writeBed(*inputs.promoters, scan, scan.sites, files.add(folder.filePath("sites.bed")));
}

void addSummary(QJsonObject summary, const QDir& folder, OutputFiles& files) {
    summary["version"] = COREGULON_VERSION;
    files.add(folder.filePath("summary.json")).write(QJsonDocument(summary).toJson());
}

} // namespace coregulon
