#include "core/explore/gene_report.h"

#include "core/base/text.h"
#include "core/explore/profile_summary.h"
#include "core/project/rule_genes.h"
#include "core/project/rule_text.h"

namespace coregulon {

namespace {

constexpr int kMostModules = 6;
/// A site may lie beyond the promoter, so the strongest modules whose pattern the gene shares are worth a hint.
constexpr int kMostLookalikes = 2;

QStringList remarksOn(const Project& project, int gene) {
    const Profiles& profiles = project.data->profiles;
    if (!project.data->isMeasured(gene)) {
        const size_t place = gene - profiles.genes.size();
        return {place < profiles.leftOut.size()
                    ? "Left out. " + explain(profiles.leftOut[place].reason, project.preparation)
                    : "It is not in the expression table."};
    }
    QStringList remarks;
    if (project.data->motifMatch && !project.data->motifTable.covered.contains(gene))
        remarks << "Left out of the modules: it has no promoter, or no row in the motif table.";
    for (const Series& series : profiles.orderedSeries()) {
        QStringList gaps;
        for (int point = 0; point < series.size(); ++point) {
            if (isMissing(profiles.values(gene, series.firstPoint + point)))
                gaps << series.labels[point];
            if (std::ranges::binary_search(profiles.interpolated, std::pair(gene, series.firstPoint + point)))
                remarks
                    << QString("It has no value at %1. The gap was bridged (open circle).").arg(series.labels[point]);
        }
        if (!gaps.isEmpty())
            remarks << QString("Left out of this series’ modules: it has no value at %1").arg(examplesOf(gaps));
    }
    return remarks;
}

void addModules(const Project& project, const QString& id, GeneReport& report) {
    const ModuleAnalysis& analysis = *project.modules;
    const int gene = int(analysis.genes.indexOf(id));
    if (gene < 0)
        return;
    std::vector<std::tuple<int, double, QString>> found;
    int lookalikes = 0;
    for (const SeriesModules& part : analysis.series) {
        const int row = positionIn(part.genes, gene);
        for (const Module& module : part.result.modules) {
            if (module.q > kModuleQ)
                continue;
            const Cluster& cluster = part.result.clusters[module.best.cluster];
            const bool carries = analysis.carries(gene, module);
            const bool follows = row >= 0 && isInCluster(part.input.profiles, row, cluster);
            if (!carries && (!follows || ++lookalikes > kMostLookalikes))
                continue;
            const QString name = analysis.labelOf(module, " AND ");
            const auto [rank, verb] = !carries  ? std::pair(1, "Lacks the sites, but moves with the genes of")
                                      : row < 0 ? std::pair(0, "Predicted to follow")
                                      : follows ? std::pair(0, "Follows")
                                                : std::pair(2, "Does not follow");
            found.emplace_back(
                rank, module.q,
                QString("%1 %2%3: %4")
                    .arg(verb, name, analysis.whereIs(part), describePattern(analysis, part, cluster, *project.data)));
            if (row < 0 && !report.prediction) {
                const BitSet hits = part.input.matching(module.motifs) & ClusterMembers(part).of(module.best.cluster);
                const Matrix mean(1, part.series.size(), meanProfile(part.input.profiles, hits.members()));
                const Matrix shape = centred(mean);
                report.prediction = {part.series, cluster.window, {shape.values().begin(), shape.values().end()}, name};
            }
        }
    }
    std::ranges::sort(found);
    for (const auto& entry : std::span(found).first(std::min<size_t>(kMostModules, found.size())))
        report.modules << std::get<QString>(entry);
    if (found.size() > kMostModules)
        report.modules
            << QString("And %1 more. Search for the gene on the Rules page.").arg(found.size() - kMostModules);
}

void addRegulation(const Project& project, const QString& id, GeneReport& report) {
    const NetworkAnalysis& analysis = *project.network;
    const int gene = int(analysis.genes.indexOf(id));
    const bool tested = analysis.result.permutations > 0;
    int activated = 0;
    int inhibited = 0;
    for (const Program& program : analysis.result.programs) {
        const bool counts = !tested || program.q <= kProgramQ;
        activated += int(counts && program.activators.contains(gene));
        inhibited += int(counts && program.inhibitors.contains(gene));
        if (program.target != gene)
            continue;
        const QString verdict = !tested ? "not tested" : "q = " + readableProbability(std::log(program.q));
        report.regulation << (counts
                                  ? QString("%1 (%2).").arg(describeProgram(analysis, program, *project.data), verdict)
                                  : QString("No regulators explain it better than chance (%1).").arg(verdict));
    }
    QStringList likely;
    for (const Edge& edge : mostConfident(analysis.result.edgesOf(gene), kLikelyRegulators))
        likely << QString("%1 %2 (%3%4)")
                      .arg(project.data->labelOf(analysis.genes[edge.regulator]),
                           edge.sign > 0 ? "activates" : "inhibits", QString::number(edge.confidence, 'f', 2),
                           analysis.hasMotif(edge.regulator, gene) ? ", motif" : "");
    if (analysis.settings.scoresConfidence && !likely.isEmpty())
        report.regulation << "By confidence, untested: " + likely.join(", ") + '.';
    if (analysis.input.regulatorIndex(gene) >= 0)
        report.regulation << QString("As a regulator it activates %1 and inhibits %2.")
                                 .arg(counted(activated, "gene"), groupedNumber(inhibited));
}

} // namespace

QString describeProgram(const NetworkAnalysis& analysis, const Program& program, const Dataset& data) {
    QStringList parts;
    if (!program.activators.empty())
        parts << "activated by " + joinInWords(data.labelsOf(analysis.idsOf(program.activators)));
    if (!program.inhibitors.empty())
        parts << "inhibited by " + joinInWords(data.labelsOf(analysis.idsOf(program.inhibitors)));
    const QString text = parts.join(", ");
    return text.left(1).toUpper() + text.mid(1);
}

GeneReport reportOn(const Project& project, const QString& id) {
    const Dataset& data = *project.data;
    GeneReport report{data.labelOf(id)};
    if (const GeneName* entry = data.index.entryOf(id))
        report.description = entry->description;
    if (const int gene = data.geneOfId.value(id, -1); gene >= 0) {
        report.remarks = remarksOn(project, gene);
        for (int motif = 0; motif < data.motifTable.motifs.size(); ++motif)
            if (data.motifTable.carriers[motif].contains(gene))
                report.motifs << data.motifTable.motifs[motif];
    }
    const QString outOfDate = "Out of date: the data have changed since the last run.";
    if (project.currentModules())
        addModules(project, id, report);
    else if (project.modules)
        report.modules << outOfDate;
    if (project.network && !project.networkInputChanged)
        addRegulation(project, id, report);
    else if (project.network)
        report.regulation << outOfDate;
    return report;
}

std::vector<std::pair<QString, QString>> reasonsForLeavingOut(const Project& project) {
    const Dataset& data = *project.data;
    std::vector<std::pair<QString, QString>> reasons;
    for (const LeftOutGene& gene : data.profiles.leftOut)
        reasons.emplace_back(gene.id, explain(gene.reason, project.preparation));
    const std::vector<Series> ordered = data.profiles.orderedSeries();
    for (int gene = 0; gene < data.profiles.genes.size(); ++gene) {
        QStringList incomplete;
        for (const Series& series : ordered)
            if (std::ranges::any_of(data.profiles.values.row(gene).subspan(series.firstPoint, series.size()),
                                    isMissing))
                incomplete << series.name;
        if (data.motifMatch && !data.motifTable.covered.contains(gene))
            reasons.emplace_back(data.ids[gene], "Modules only: it has no promoter, or no row in the motif table.");
        else if (!incomplete.isEmpty())
            reasons.emplace_back(data.ids[gene], "Modules only: it has gaps" +
                                                     (ordered.size() > 1 ? " in " + examplesOf(incomplete) : "."));
    }
    return reasons;
}

QStringList searchGenes(const Dataset& data, const QString& text, int most) {
    const QString wanted = text.trimmed();
    if (wanted.isEmpty())
        return {};
    QStringList exact;
    QStringList starting;
    QStringList containing;
    for (const int gene : data.index.find(wanted))
        exact << data.ids[gene];
    for (int gene = 0; gene < data.ids.size() && starting.size() < most; ++gene) {
        for (const QString& spelling : {data.ids[gene], data.names[gene]}) {
            const qsizetype at = spelling.indexOf(wanted, 0, Qt::CaseInsensitive);
            if (at >= 0)
                (spelling.size() == wanted.size() ? exact : at == 0 ? starting : containing) << data.ids[gene];
        }
    }
    std::ranges::sort(starting, {}, [&](const QString& id) { return data.labelOf(id); });
    QStringList found = exact + starting + containing.mid(0, most);
    found.removeDuplicates();
    return found.mid(0, most);
}

} // namespace coregulon
