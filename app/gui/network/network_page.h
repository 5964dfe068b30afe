#pragma once

#include "app/gui/window/page.h"
#include "widgets/plots/profile_plot.h"
#include "widgets/plots/state_diagram.h"
#include "widgets/tables/table_view.h"

#include <QCheckBox>

namespace coregulon::gui {

class NetworkPage : public Page {
public:
    explicit NetworkPage(Workbench& workbench);
    [[nodiscard]] Progress progress() const override;

protected:
    void refresh() override;

private:
    void editSettings();
    void fillTable();
    void applyFilter();
    void followFocus();
    void showProgram();
    void plotGenes(const Program& program);

    std::shared_ptr<const NetworkAnalysis> m_shown;
    std::shared_ptr<const Dataset> m_data;
    std::vector<const Program*> m_programs; ///< Best first.
    QLabel* m_outcome = new LineLabel(TextRole::Muted);
    QCheckBox* m_significantOnly = new QCheckBox("Only those that beat chance");
    TableView* m_table = new TableView("Programs", 1);
    QLabel* m_sentence = new LineLabel(TextRole::Heading);
    ProfilePlot* m_profiles = new ProfilePlot("Target and regulators");
    StateDiagram* m_states = new StateDiagram;
};

} // namespace coregulon::gui
