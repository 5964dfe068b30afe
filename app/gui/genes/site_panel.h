#pragma once

#include "widgets/controls/building_blocks.h"
#include "widgets/plots/promoter_map.h"

namespace coregulon::gui {

/// A promoter map whose sites can be exported.
class SitePanel : public QWidget {
public:
    SitePanel();

    void setView(std::shared_ptr<const Dataset> dataset, const PromoterView& view, const QString& subject);

private:
    void exportSites();

    std::shared_ptr<const Dataset> m_data;
    std::vector<Site> m_sites;
    PromoterMap* m_map = new PromoterMap;
    QPushButton* m_export = makeButton("Export sites…", ButtonRole::Link);
};

} // namespace coregulon::gui
