#pragma once

#include "app/gui/network/network_tab.h"
#include "app/gui/page/page.h"

namespace coregulon::gui {

class NetworkPage : public Page {
public:
    explicit NetworkPage(Workbench& workbench);
    [[nodiscard]] Progress progress() const override;

protected:
    void refresh() override;

private:
    void editSettings();
    void offerRegulators();

    Project m_basis;
    JobLane m_lane;
    bool m_isReady = false;
    std::vector<NetworkTab*> m_tabs;
    QLabel* m_outcome = new LineLabel(TextRole::Muted);
};

} // namespace coregulon::gui
