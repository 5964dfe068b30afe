#pragma once

#include "app/gui/document/job_lane.h"
#include "core/project/evidence.h"
#include "core/project/self_checks.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/tables/table_view.h"

#include <QTabWidget>

namespace coregulon::gui {

/// The checks on the modules as a whole: scores, co-regulation and held-out genes.
class CheckTabs : public QTabWidget {
public:
    CheckTabs();

    void setEvidence(const Project& project, const std::shared_ptr<const Evidence>& evidence);
    /// Null while they are being made.
    void setSelfChecks(const std::shared_ptr<const SelfChecks>& checks);

private:
    void fillScores();

    std::shared_ptr<const ModuleAnalysis> m_modules;
    std::shared_ptr<const Evidence> m_evidence;
    EvidenceInputs m_inputs;
    EvidenceSettings m_settings;
    std::vector<ScoreRow> m_rows;
    JobLane m_lane;
    QLabel* m_scoresNote = makeParagraph({}, TextRole::Muted);
    TableView* m_scores = new TableView("Scores");
    BarPlot* m_coregulation = new BarPlot("Co-regulation");
    QLabel* m_heldOutNote = makeParagraph();
    TableView* m_heldOut = new TableView("Held-out genes");
};

} // namespace coregulon::gui
