#include "widgets/figures/views.h"

#include "core/base/text.h"
#include "core/project/evidence_tables.h"

namespace coregulon {

void showRule(ProfilePlot& plot, const std::shared_ptr<const RuleCatalogue>& rules, int item,
              const std::shared_ptr<const Matrix>& profiles, int focusedRow) {
    const RuleGenes genes = rules->genes(item);
    const std::vector<int> hits = genes.hits.members();
    std::vector<int> others = genes.matching.members();
    std::erase_if(others, [&](int row) { return genes.hits.contains(row); });
    const auto labelOf = [rules](int row) { return rules->data().labelOf(rules->idOf(row)); };
    std::vector<LeadCurve> leads{leadCurve("Mean", meanProfile(*profiles, hits))};
    if (focusedRow >= 0)
        leads.push_back(leadCurve(labelOf(focusedRow), profiles->row(focusedRow), 1));
    plot.setProfiles(rules->part().series, profiles, labelOf);
    plot.setCurves(
        {{groupedNumber(std::ssize(others)) + " do not", others},
         {groupedNumber(std::ssize(hits)) + QString(" follow at r > %1").arg(rules->cluster(item).threshold), hits, 0}},
        leads);
    plot.setLogos(logosOf(rules->data(), rules->analysis().motifsOf(rules->module(item))));
    plot.showWindow(rules->cluster(item).window);
    plot.setSubject(rules->name(item, " + "), "Genes with the motifs of the rule " + rules->sentence(item) + '.');
}

void showStrength(StrengthPlot& plot, const Evidence& evidence, int source, const PointNamer& geneOf,
                  const std::function<PointNamer(const GroupFamily&)>& rivalGeneOf) {
    using enum StrengthLine::Role;
    const SourceVerdict& verdict = evidence.own.verdicts[source];
    std::vector<StrengthLine> lines{
        {verdict.best, Own, geneOf}, {verdict.permuted, Control, {}}, {verdict.worst, Control, geneOf}};
    for (const Assessment& rival : evidence.rivals)
        lines.push_back({rival.verdicts[source].best, Rival, rivalGeneOf ? rivalGeneOf(rival.family) : PointNamer()});
    plot.setLines(lines);
    const QString& title = evidence.sources[source].title;
    plot.setSubject("Predictive strength: " + title,
                    "Modules were tested for enrichment (" + title + "). " + describeVerdict(verdict, "module"));
}

void showStrength(StrengthPlot& plot, const SelfChecks& checks, const PointNamer& geneOf) {
    plot.setLines({{checks.own, StrengthLine::Role::Own, geneOf}, {checks.shuffled, StrengthLine::Role::Control, {}}});
    plot.setSubject(
        "Predictive strength",
        "The best rule of each module, corrected for the whole search, beside as many from shuffled promoters.");
}

void showCoregulation(BarPlot& plot, const Evidence& evidence) {
    const std::optional<Coregulation>& own = evidence.own.coregulation;
    if (!own) {
        plot.setEmptyText("This needs binding data, such as ChIP.");
        return;
    }
    std::vector<Bar> bars{{"Modules", own->pcc}};
    for (const Coregulation::Control& control : own->controls)
        bars.push_back({control.name, control.mean, control.deviation, true});
    for (const Assessment& rival : evidence.rivals)
        bars.push_back({rival.family.name, rival.coregulation.value_or(Coregulation()).pcc});
    plot.setBars(bars, "Share of gene pairs bound by one factor");
    plot.setSubject("Co-regulation",
                    "The pairwise co-regulation coefficient of the modules, beside random groups of the same sizes.");
}

std::vector<PairLink> showPairs(PairGraph& plot, const NetworkInsights& insights, const QStringList& labels) {
    constexpr size_t kDrawnPairs = 20;
    std::vector<PairLink> links;
    for (const RegulatorPair& pair : std::span(insights.pairs).first(std::min(kDrawnPairs, insights.pairs.size())))
        links.push_back({labels[pair.genes.first], labels[pair.genes.second], int(pair.targets.size()), pair.interact});
    plot.setLinks(links, !isMissing(insights.interactingByChance));
    return links;
}

QStringList crossValidationMethods() {
    return {"Majority vote", "Minreg", "LICORN", "LICORN, significant targets"};
}

void showCrossValidation(BoxPlot& plot, const CrossValidation& validation) {
    plot.setRows(crossValidationMethods(), validation.errors);
    plot.xAxis->setLabel("Mean absolute error on held-out samples");
    plot.setSubject("Cross-validation", QString("Four methods predicted each target’s state in ten held-out %1.")
                                            .arg(validation.folds == Folds::Blocks ? "blocks of consecutive samples"
                                                                                   : "random sets of samples"));
}

std::vector<SampleLabel> sampleLabelsOf(const Project& project) {
    std::vector<SampleLabel> labels;
    for (const PreparedSample& sample : project.data->profiles.samples)
        labels.push_back(
            {project.inputs.expression->samples[sample.column], project.inputs.design.samples[sample.column].series});
    return labels;
}

} // namespace coregulon
