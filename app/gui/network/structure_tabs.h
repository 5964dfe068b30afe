#pragma once

#include "app/gui/network/network_tab.h"
#include "widgets/plots/activity_map.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/plots/pair_graph.h"
#include "widgets/plots/scatter_plot.h"
#include "widgets/tables/table_view.h"

namespace coregulon::gui {

/// The hubs, the degrees, and which regulators explain the selected genes.
class RegulatorsTab : public NetworkTab {
public:
    explicit RegulatorsTab(Workbench& workbench);

protected:
    void fill() override;
    void follow() override;

private:
    QLabel* m_hint = makeParagraph({}, TextRole::Muted);
    TableView* m_table = new TableView("Regulators", 0, 10);
    ScatterPlot* m_outDegrees = new ScatterPlot("Targets of each regulator", "Targets", "Regulators with as many");
    ScatterPlot* m_partners = new ScatterPlot("Partners against targets", "Targets", "Partners");
    BarPlot* m_inDegrees = new BarPlot("Regulators of each target");
};

class PairsTab : public NetworkTab {
public:
    explicit PairsTab(Workbench& workbench);

protected:
    void fill() override;

private:
    QLabel* m_summary = makeParagraph();
    TableView* m_table = new TableView("Pairs of regulators");
    PairGraph* m_graph = new PairGraph;
};

class ActivityTab : public NetworkTab {
public:
    explicit ActivityTab(Workbench& workbench);

protected:
    void fill() override;

private:
    std::vector<int> m_regulators;
    JobLane m_lane;
    ActivityMap* m_map = new ActivityMap;
};

} // namespace coregulon::gui
