#pragma once

#include "core/explore/rule_catalogue.h"
#include "widgets/controls/step_slider.h"
#include "widgets/tables/table_view.h"

namespace coregulon::gui {

/// The modules with their rules folded in, and the search and sliders that filter them.
class RuleBrowser : public QWidget {
public:
    RuleBrowser();

    void setCatalogue(std::shared_ptr<const RuleCatalogue> catalogue);
    [[nodiscard]] TableView& view() const { return *m_view; }

private:
    void applyFilter();
    void showCounts();

    std::shared_ptr<const RuleCatalogue> m_catalogue;
    QLineEdit* m_search = makeSearchBox("Motif or gene");
    StepSlider* m_maxQ;
    StepSlider* m_minAccuracy;
    StepSlider* m_minHits;
    TableView* m_view = new TableView("Rules");
    QLabel* m_counts = new LineLabel(TextRole::Muted);
};

} // namespace coregulon::gui
