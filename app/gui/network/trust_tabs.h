#pragma once

#include "app/gui/network/network_tab.h"
#include "widgets/plots/box_plot.h"
#include "widgets/plots/overlap_diagram.h"
#include "widgets/tables/table_view.h"

namespace coregulon::gui {

/// The network against known regulation and binding data.
class AgreementTab : public NetworkTab {
public:
    explicit AgreementTab(Workbench& workbench);

protected:
    void fill() override;

private:
    QLabel* m_verdict = makeParagraph({}, TextRole::Heading);
    OverlapDiagram* m_overlap = new OverlapDiagram("Agreement of the edges", "edge");
};

class CrossValidationTab : public NetworkTab {
public:
    explicit CrossValidationTab(Workbench& workbench);

protected:
    void fill() override;

private:
    QComboBox* m_folds = makeChoice("Hold out");
    QPushButton* m_run = makeButton("Cross-validate", ButtonRole::Primary);
    BoxPlot* m_boxes = new BoxPlot("Cross-validation", "Mean absolute error on held-out samples (lower is better)");
    TableView* m_tests = new TableView("Methods compared");
};

} // namespace coregulon::gui
