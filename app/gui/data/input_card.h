#pragma once

#include "app/gui/document/workbench.h"
#include "widgets/controls/building_blocks.h"

namespace coregulon::gui {

/// One input at a glance: its file, its counts and how many of its ids match.
class InputCard : public QWidget {
public:
    InputCard(FileKind kind, Workbench& workbench);
    void refresh();

private:
    FileKind m_kind;
    Workbench& m_workbench;
    QPushButton* m_change = makeButton({}, ButtonRole::Link);
    QLabel* m_file = new LineLabel(TextRole::Muted);
    QLabel* m_counts = new LineLabel;
    QLabel* m_match = new LineLabel;
};

} // namespace coregulon::gui
