#pragma once

#include "core/explore/rule_catalogue.h"
#include "core/project/evidence.h"
#include "widgets/controls/step_slider.h"
#include "widgets/tables/table_view.h"

namespace coregulon::gui {

/// The modules with their rules folded in, and the search and sliders that filter them.
class RuleBrowser : public QWidget {
public:
    RuleBrowser();

    /// The evidence may be null. It adds a column for each source.
    void setCatalogue(std::shared_ptr<const RuleCatalogue> catalogue, std::shared_ptr<const Evidence> evidence);
    void setEvidence(std::shared_ptr<const Evidence> evidence);
    [[nodiscard]] TableView& view() const { return *m_view; }

private:
    void fill(const std::vector<int>& selected);
    void applyFilter();
    void showCounts();

    std::shared_ptr<const RuleCatalogue> m_catalogue;
    std::shared_ptr<const Evidence> m_evidence;
    QLineEdit* m_search = makeSearchBox("Motif or gene");
    StepSlider* m_maxQ;
    StepSlider* m_minAccuracy;
    StepSlider* m_minHits;
    TableView* m_view = new TableView("Rules", 0, 46);
    QLabel* m_counts = new LineLabel(TextRole::Muted);
};

} // namespace coregulon::gui
