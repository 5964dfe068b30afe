#include "app/gui/evidence/check_tabs.h"

#include "core/base/text.h"
#include "widgets/figures/views.h"

namespace coregulon::gui {

CheckTabs::CheckTabs() {
    addTab(asWidget(inColumn({m_scoresNote, {m_scores, 1}}, 2, 4)), "Scores");
    addTab(asWidget(inColumn({m_coregulation}, 0, 4)), "Co-regulation");
    addTab(asWidget(inColumn({m_heldOutNote, {m_heldOut, 1}}, 2, 4)), "Held-out genes");
    connect(&m_lane, &JobLane::failed, m_scoresNote, &QLabel::setText);
}

void CheckTabs::setEvidence(const Project& project, const std::shared_ptr<const Evidence>& evidence) {
    // The table holds all three kinds of genes, so choosing another kind does not run its searches again.
    m_settings.genes = project.evidenceSettings.genes;
    const bool keepsRows =
        m_modules == project.modules && m_inputs == project.inputs.evidence && m_settings == project.evidenceSettings;
    m_modules = project.modules;
    m_inputs = project.inputs.evidence;
    m_settings = project.evidenceSettings;
    m_evidence = evidence;
    const bool hasSources = !evidence->sources.empty();
    if (!keepsRows) {
        m_rows.clear();
        m_lane.cancel();
        setCurrentIndex(hasSources ? 0 : 2);
    }
    if (!keepsRows && hasSources)
        m_lane.start([modules = m_modules, evidence](JobControl& job) { return scoreTable(*modules, *evidence, job); },
                     [this](std::vector<ScoreRow> rows) {
                         m_rows = std::move(rows);
                         fillScores();
                     });
    fillScores();
    showCoregulation(*m_coregulation, *m_evidence);
}

void CheckTabs::fillScores() {
    const int sources = int(m_evidence->sources.size());
    if (sources == 0) {
        m_scoresNote->setText("Scores need binding data, GO annotations or other gene sets.");
        m_scores->setContents({});
        return;
    }
    m_scoresNote->setText(QString("The share of groups that are enriched.") +
                          (m_lane.isBusy() ? " Searching again by threshold and over the whole series…" : ""));
    struct Line {
        QString name;
        int groups = 0;
        std::vector<double> scores;
        double pcc = kMissing;
    };
    std::vector<Line> lines;
    const auto add = [&](const QString& name, const Assessment& assessment, double SourceVerdict::* score) {
        Line& line = lines.emplace_back(Line{name, int(assessment.family.groups.size())});
        for (const SourceVerdict& verdict : assessment.verdicts)
            line.scores.push_back(verdict.*score);
        if (const auto& coregulation = assessment.coregulation)
            line.pcc = score == &SourceVerdict::score ? coregulation->pcc : coregulation->controls.back().mean;
    };
    add("Your modules", m_evidence->own, &SourceVerdict::score);
    add("Random genes", m_evidence->own, &SourceVerdict::chanceScore);
    for (const Assessment& rival : m_evidence->rivals)
        add(rival.family.name, rival, &SourceVerdict::score);
    for (const ScoreRow& row : m_rows)
        if (row.threshold || row.isWholeSeries != m_modules->settings.wholeSeries)
            lines.push_back({(row.isWholeSeries ? "Whole series" : "Windows") +
                                 (row.threshold ? QString(", r > %1").arg(*row.threshold) : QString()),
                             row.modules, row.scores[int(m_settings.genes)], row.pcc[int(m_settings.genes)]});

    const auto all = std::make_shared<const std::vector<Line>>(std::move(lines));
    std::vector<Column> columns{{"Groups", {}, [all](int row) { return (*all)[row].name; }},
                                countColumn("Count", {}, [all](int row) { return (*all)[row].groups; })};
    for (int source = 0; source < sources; ++source)
        columns.push_back(percentColumn(m_evidence->sources[source].title, {},
                                        [all, source](int row) { return (*all)[row].scores[source]; }));
    if (m_evidence->own.coregulation)
        columns.push_back(decimalColumn(
            "PCC", "Of the gene pairs that share a group, the share that one factor binds",
            [all](int row) { return (*all)[row].pcc; }, 3));
    m_scores->setContents({columns, int(all->size())});
}

void CheckTabs::setSelfChecks(const std::shared_ptr<const SelfChecks>& checks) {
    if (!checks || checks->heldOut.empty()) {
        m_heldOutNote->setText(checks ? "Half of the genes give no module, so there is none to try on the other half."
                                      : "Searching half of the genes…");
        m_heldOut->setContents({});
        return;
    }
    m_heldOutNote->setText(
        QString("Half of the genes give %1. On the other half, %2 hold.")
            .arg(counted(std::ssize(checks->heldOut), "module"),
                 groupedNumber(std::ranges::count_if(checks->heldOut, &HeldOutModule::holds))) +
        (checks->usedAllGenesForMotifs ? " The motifs were discovered on all genes, which flatters this." : ""));
    m_heldOut->setContents(
        {{{"Module",
           {},
           [checks](int row) { return (checks->heldOut[row].holds() ? "✓ " : "✕ ") + checks->heldOut[row].name; }},
          countColumn("Follow", "Held-out genes with the motifs that follow the pattern",
                      [checks](int row) { return checks->heldOut[row].hits; }),
          decimalColumn(
              "By chance", {}, [checks](int row) { return checks->heldOut[row].expected; }, 1),
          probabilityColumn("p", "Times the number of modules tried. It holds at 0.05 or less.",
                            [checks](int row) { return checks->heldOut[row].logP; })},
         int(checks->heldOut.size())});
}

} // namespace coregulon::gui
