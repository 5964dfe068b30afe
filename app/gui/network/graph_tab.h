#pragma once

#include "app/gui/network/network_tab.h"
#include "widgets/controls/step_slider.h"
#include "widgets/plots/network_view.h"

#include <QCheckBox>

namespace coregulon::gui {

class GraphTab : public NetworkTab {
public:
    explicit GraphTab(Workbench& workbench);

protected:
    void fill() override;
    void follow() override;

private:
    [[nodiscard]] GraphFocus around(int gene) const;
    void filter();
    void goTo(const GraphFocus& focus);
    void layOut();
    void exportEdges(const std::vector<Edge>& edges);

    std::vector<Edge> m_edges;
    std::vector<GraphFocus> m_history{GraphFocus()};
    QString m_followed;
    QPushButton* m_back = makeButton("Back");
    QPushButton* m_all = makeButton("Show all");
    QComboBox* m_kind = makeChoice("Edges", {"Best programs", "Likely regulators"});
    StepSlider* m_confidence;
    StepSlider* m_maxQ;
    QComboBox* m_sign = makeChoice("Sign", {"Both signs", "Activation", "Inhibition"});
    QCheckBox* m_supported = new QCheckBox("With evidence");
    NetworkView* m_view = new NetworkView;
    QLabel* m_shown = new LineLabel(TextRole::Muted);
};

} // namespace coregulon::gui
