#pragma once

#include "app/gui/network/network_tab.h"
#include "core/explore/network_details.h"
#include "widgets/plots/profile_plot.h"
#include "widgets/plots/state_diagram.h"
#include "widgets/tables/table_view.h"

#include <QCheckBox>

namespace coregulon::gui {

/// Each target's program: its states, its rivals and its genes' values.
class TargetsTab : public NetworkTab {
public:
    explicit TargetsTab(Workbench& workbench);

protected:
    void fill() override;
    void follow() override;

private:
    void applyFilter();
    void showTarget();
    void listBestPrograms(std::vector<RankedProgram> ranked);
    void listEdges(int target);
    void showProgram(const Program& program, const QString& remark);
    void plotGenes(const Program& program);

    std::vector<const Program*> m_programs; ///< Best first.
    std::vector<RankedProgram> m_ranked;
    JobLane m_lane;
    QCheckBox* m_significantOnly = new QCheckBox("Only those that beat chance");
    TableView* m_table = new TableView("Programs", 1, 12);
    QLabel* m_sentence = new LineLabel(TextRole::Heading);
    StateDiagram* m_states = new StateDiagram;
    ProfilePlot* m_profiles = new ProfilePlot("Target and regulators");
    TableView* m_best = new TableView("The 100 best programs", 0, 12);
    TableView* m_edges = new TableView("Likely regulators");
};

} // namespace coregulon::gui
