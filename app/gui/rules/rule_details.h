#pragma once

#include "app/gui/genes/site_panel.h"
#include "app/gui/rules/decision_table.h"
#include "widgets/plots/overlap_diagram.h"
#include "widgets/plots/profile_plot.h"

#include <QTabWidget>

namespace coregulon::gui {

/// All about the selected rules: the last one's profiles, genes and replicates, and how they all overlap.
class RuleDetails : public QWidget {
public:
    explicit RuleDetails(Document& document);

    void setCatalogue(std::shared_ptr<const RuleCatalogue> catalogue);
    void showRules(const std::vector<int>& items);

private:
    void plotProfiles();
    void fillReplicates();
    void fillOverlap();
    void fillSites();

    Document& m_document;
    std::shared_ptr<const RuleCatalogue> m_catalogue;
    std::shared_ptr<const Matrix> m_centred;
    std::vector<int> m_items;
    QLabel* m_sentence = makeParagraph({}, TextRole::Heading);
    ProfilePlot* m_profiles = new ProfilePlot("Profiles of the rule");
    QTabWidget* m_tabs = new QTabWidget;
    DecisionTable* m_decisions;
    QComboBox* m_overlapOf = makeChoice("Genes to compare", {"Genes with motifs and pattern", "Genes with the motifs"});
    OverlapDiagram* m_overlap = new OverlapDiagram("Overlap of the rules");
    SitePanel* m_sites = new SitePanel;
    QLabel* m_replicateNote = makeParagraph({}, TextRole::Muted);
    TableView* m_replicates = new TableView("Replicates");
};

} // namespace coregulon::gui
