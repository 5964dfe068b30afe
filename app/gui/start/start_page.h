#pragma once

#include "app/gui/page/page.h"
#include "app/gui/start/project_actions.h"

namespace coregulon::gui {

class StartPage : public Page {
public:
    StartPage(Workbench& workbench, ProjectActions& actions);

protected:
    void refresh() override;

private:
    ProjectActions& m_actions;
    QLabel* m_recentHeading = makeLabel("Recent projects", TextRole::Heading);
    QBoxLayout* m_recent = inColumn({}, 0);
};

} // namespace coregulon::gui
