#pragma once

#include "app/gui/evidence/check_tabs.h"
#include "app/gui/evidence/enrichment_panel.h"
#include "app/gui/page/page.h"
#include "widgets/plots/strength_plot.h"

namespace coregulon::gui {

class EvidencePage : public Page {
public:
    explicit EvidencePage(Workbench& workbench);
    [[nodiscard]] Progress progress() const override;

protected:
    void refresh() override;

private:
    [[nodiscard]] QPushButton* makeAddMenu();
    void editSettings();
    void startSelfChecks();
    void showSource();
    void pickPoint(int line, const StrengthCurve::Point& point);
    /// −1 for the modules' own p-values.
    [[nodiscard]] int source() const;

    std::shared_ptr<const Evidence> m_shown;
    std::shared_ptr<const ModuleAnalysis> m_checked;
    std::shared_ptr<const SelfChecks> m_selfChecks;
    JobLane m_lane;
    QComboBox* m_source = makeChoice("Judge by");
    QComboBox* m_genes = makeChoice("Genes of a module");
    QLabel* m_verdict = makeParagraph({}, TextRole::Heading);
    StrengthPlot* m_strength = new StrengthPlot;
    CheckTabs* m_checks = new CheckTabs;
    EnrichmentPanel* m_enrichment;
};

} // namespace coregulon::gui
