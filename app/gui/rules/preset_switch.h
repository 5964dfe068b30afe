#pragma once

#include "app/gui/document/workbench.h"
#include "widgets/controls/building_blocks.h"

namespace coregulon::gui {

/// Switches between our test and the paper's filter, and says how many modules each gives on shuffled promoters.
class PresetSwitch : public QWidget {
public:
    explicit PresetSwitch(Workbench& workbench);
    void refresh();

private:
    void choose(Preset preset);

    Workbench& m_workbench;
    std::array<QPushButton*, 2> m_buttons{makeButton("Beats chance"), makeButton("2006 paper")};
    QLabel* m_counts = new LineLabel;
    std::shared_ptr<const ModuleAnalysis> m_counted;
    JobLane m_lane;
};

} // namespace coregulon::gui
