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

QString sixDigits(double p) {
    return QString::number(p, 'g', 6);
}

QStringList ruleHeader() {
    return {"series",       "module",   "start", "length", "threshold", "representative",
            "cluster_size", "matching", "hits",  "p",      "q"};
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
            sixDigits(module.q)};
}

void writeModules(const ModuleAnalysis& analysis, QIODevice& out) {
    out.write(tsvRow(ruleHeader() << "conditional_p" << "hit_genes"));
    for (const SeriesModules& part : analysis.series) {
        const std::vector<Module>& modules = part.result.modules;
        const std::vector<BitSet> hits = hitsOfBestRules(part);
        for (int index = 0; index < std::ssize(hits); ++index)
            out.write(tsvRow(ruleCells(analysis, part, modules[index], modules[index].best)
                             << sixDigits(modules[index].conditionalP)
                             << idsOf(analysis, part, hits[index]).join(',')));
    }
}

void writeRules(const ModuleAnalysis& analysis, QIODevice& out) {
    out.write(tsvRow(ruleHeader()));
    for (const SeriesModules& part : analysis.series)
        for (const Module& module : part.result.modules)
            for (const Rule& rule : module.rules)
                out.write(tsvRow(ruleCells(analysis, part, module, rule)));
}

void writePrograms(const NetworkAnalysis& analysis, QIODevice& out) {
    const auto tested = [&](double p) { return analysis.result.permutations > 0 ? sixDigits(p) : "NaN"; };
    out.write(tsvRow({"target", "activators", "inhibitors", "errors", "ties", "p", "q"}));
    for (const Program& program : analysis.result.programs)
        out.write(tsvRow({analysis.genes[program.target], analysis.idsOf(program.activators).join('&'),
                          analysis.idsOf(program.inhibitors).join('&'), QString::number(program.errors),
                          QString::number(program.ties), tested(program.p), tested(program.q)}));
}

void writeCrossValidation(const CrossValidation& validation, QIODevice& out) {
    out.write(tsvRow({"method", "fold", "mae"}));
    const QStringList methods{"majority", "minreg", "licorn", "licorn_fdr"};
    for (int method = 0; method < kMethods; ++method)
        for (int fold = 0; fold < kFolds; ++fold)
            out.write(tsvRow(
                {methods[method], QString::number(fold + 1),
                 isMissing(validation.errors(method, fold)) ? "NaN" : sixDigits(validation.errors(method, fold))}));
}

void addNetworkTables(const Project& project, const QDir& folder, OutputFiles& files, QJsonObject& summary,
                      JobControl& job) {
    const NetworkAnalysis& analysis = *project.network;
    writePrograms(analysis, files.add(folder.filePath("programs.tsv")));
    writeEdges(analysis, *project.data, analysis.result.edges, NetworkFormat::Tsv,
               files.add(folder.filePath("edges.tsv")));
    std::vector<Edge> accepted = analysis.result.edges;
    std::erase_if(accepted, [&](const Edge& edge) {
        return edge.inProgram == 0 || !analysis.result.accepts(*analysis.result.programOf(edge.target));
    });
    writeEdges(analysis, *project.data, accepted, NetworkFormat::Sif, files.add(folder.filePath("network.sif")));
    writeEdges(analysis, *project.data, accepted, NetworkFormat::GraphMl,
               files.add(folder.filePath("network.graphml")));
    if (analysis.crossValidation)
        writeCrossValidation(*analysis.crossValidation, files.add(folder.filePath("crossvalidation.tsv")));

    const NetworkInsights insights = insightsOf(project, job);
    QIODevice& pairs = files.add(folder.filePath("pairs.tsv"));
    pairs.write(tsvRow({"first", "second", "shared_targets", "expected", "p", "interact", "shared_term", "module"}));
    for (const RegulatorPair& pair : insights.pairs)
        pairs.write(tsvRow({analysis.genes[pair.genes.first], analysis.genes[pair.genes.second],
                            QString::number(pair.targets.size()), sixDigits(pair.expected), tableProbability(pair.logP),
                            isMissing(insights.interactingByChance) ? "NaN" : QString::number(int(pair.interact)),
                            pair.sharedTerm, pair.module}));
    QJsonObject agreement;
    for (const OutsideEdges& outside : insights.outside)
        agreement[outside.name] = QJsonObject{
            {"testable", outside.testable}, {"confirmed", outside.confirmed}, {"by_chance", outside.expected}};
    summary["agreement"] = agreement;
    summary["significant_edges"] = qint64(accepted.size());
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

void addResultTables(const Project& project, bool allRules, const QDir& folder, OutputFiles& files, JobControl& job) {
    QJsonObject summary{{"seed", project.seed}, {"simulated", project.inputs.simulated}};
    if (project.inputs.scan)
        addMotifTables(project.inputs, folder, files);
    if (project.modules) {
        writeModules(*project.modules, files.add(folder.filePath("modules.tsv")));
        if (allRules)
            writeRules(*project.modules, files.add(folder.filePath("rules.tsv")));
        summarise(*project.modules, summary);
        if (project.inputs.evidence.hasSource())
            addEvidenceTables(assessModules(project, job), folder, files, summary);
    }
    if (project.network) {
        addNetworkTables(project, folder, files, summary, job);
        summarise(*project.network, summary);
    }
    addSummary(summary, folder, files);
}

void addMotifTables(const Inputs& inputs, const QDir& folder, OutputFiles& files) {
    const MotifScan& scan = *inputs.scan;
    writeGmt(*inputs.motifs, scan.isDiscovered() ? "discovered" : "scanned", files.add(folder.filePath("motifs.gmt")));
    writeBed(*inputs.promoters, scan, scan.sites, files.add(folder.filePath("sites.bed")));
    if (scan.isDiscovered())
        writeWords(scan, files.add(folder.filePath("words.tsv")));
}

void addSummary(QJsonObject summary, const QDir& folder, OutputFiles& files) {
    summary["version"] = COREGULON_VERSION;
    files.add(folder.filePath("summary.json")).write(QJsonDocument(summary).toJson());
}

} // namespace coregulon
