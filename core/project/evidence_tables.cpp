#include "core/project/evidence_tables.h"

#include "core/base/text.h"

namespace coregulon {

namespace {

/// Past this many groups only each one's best set is listed, or the table would run to millions of rows.
constexpr size_t kMostGroupsInFull = 2000;

void writeEnrichment(const Evidence& evidence, const TableStart& start) {
    const RowWriter write = start({"group", "source", "set", "name", numeric("group_size"), numeric("set_size"),
                                   numeric("overlap"), numeric("expected"), numeric("p"), "genes"});
    const std::vector<Group>& groups = evidence.own.family.groups;
    for (int index = 0; index < int(evidence.sources.size()); ++index) {
        const EvidenceSource& source = evidence.sources[index];
        const EnrichmentTest test(source, evidence.own.family);
        for (int group = 0; group < int(groups.size()); ++group) {
            const QString size = QString::number(test.coveredGenes(groups[group]).size());
            const SetOverlap& best = evidence.own.verdicts[index].bestSets[group];
            for (const SetOverlap& each : best.isEnriched() && groups.size() <= kMostGroupsInFull
                                              ? test.setsOf(groups[group], 1)
                                              : std::vector{best})
                write({groups[group].name, source.key, source.setIds.value(each.set), source.setNames.value(each.set),
                       size, QString::number(each.setSize), QString::number(each.overlap),
                       QString::number(each.expected, 'g', 6), tableProbability(each.logP),
                       evidence.sharedGenes(group, index, each.set).join(',')});
        }
    }
}

void writeStrength(const Evidence& evidence, const TableStart& start) {
    const RowWriter write = start({"source", "curve", numeric("rank"), "gene", "group", numeric("p")});
    for (size_t source = 0; source < evidence.sources.size(); ++source) {
        const auto writeCurve = [&](const QString& name, const StrengthCurve& curve, const GroupFamily& family,
                                    bool namesGenes) {
            int rank = 0;
            for (const StrengthCurve::Point& point : curve.points)
                write({evidence.sources[source].key, name, QString::number(++rank),
                       namesGenes ? evidence.genes[point.gene] : "", family.groups[point.group].name,
                       tableProbability(point.logP)});
        };
        const SourceVerdict& verdict = evidence.own.verdicts[source];
        writeCurve("best", verdict.best, evidence.own.family, true);
        writeCurve("worst", verdict.worst, evidence.own.family, true);
        writeCurve("permuted", verdict.permuted, evidence.own.family, false);
        for (const Assessment& rival : evidence.rivals)
            writeCurve(rival.family.name, rival.verdicts[source].best, rival.family, true);
    }
}

} // namespace

void addEvidenceTables(const Evidence& evidence, const TableSink& tables, QJsonObject& summary) {
    writeEnrichment(evidence, tables("enrichment"));
    writeStrength(evidence, tables("strength"));
    QJsonObject byChance;
    summary["groups"] = qint64(evidence.own.family.groups.size());
    for (size_t index = 0; index < evidence.sources.size(); ++index) {
        const SourceVerdict& verdict = evidence.own.verdicts[index];
        summary[evidence.sources[index].key] = verdict.score;
        byChance[evidence.sources[index].key] = verdict.chanceScore;
        if (evidence.sources[index].isBinding())
            summary["covered"] = verdict.best.genesBelowLine();
    }
    summary["scores_by_chance"] = byChance;
    if (const auto& coregulation = evidence.own.coregulation) {
        QJsonObject controls;
        for (const Coregulation::Control& control : coregulation->controls)
            controls[control.name] = QJsonObject{{"mean", control.mean}, {"sd", control.deviation}};
        summary["pcc"] = coregulation->pcc;
        summary["pcc_controls"] = controls;
    }
}

QString describeVerdict(const SourceVerdict& verdict, const QString& noun) {
    if (verdict.bestSets.empty())
        return "There are no " + noun + "s to test.";
    const qint64 enriched = std::ranges::count_if(verdict.bestSets, &SetOverlap::isEnriched);
    return QString("%1 of %2 (%3%) %4 enriched. With genes permuted it is %5%.")
        .arg(groupedNumber(enriched), counted(std::ssize(verdict.bestSets), noun))
        .arg(qRound(100 * verdict.score))
        .arg(enriched == 1 ? "is" : "are")
        .arg(qRound(100 * verdict.chanceScore));
}

} // namespace coregulon
