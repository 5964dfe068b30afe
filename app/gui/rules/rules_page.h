#pragma once

#include "app/gui/page/page.h"
#include "app/gui/rules/preset_switch.h"
#include "app/gui/rules/rule_browser.h"
#include "app/gui/rules/rule_details.h"
#include "widgets/plots/module_map.h"

namespace coregulon::gui {

class RulesPage : public Page {
public:
    explicit RulesPage(Workbench& workbench);
    [[nodiscard]] Progress progress() const override;

protected:
    void refresh() override;

private:
    void editSettings();
    void showSeries();
    void followSelection();
    void showSelection();
    void shareSelection();
    void pickFromMap(int module, Qt::KeyboardModifiers modifiers);

    std::shared_ptr<const ModuleAnalysis> m_shown;
    std::shared_ptr<const Dataset> m_data;
    std::shared_ptr<const RuleCatalogue> m_catalogue;
    PresetSwitch* m_preset;
    QComboBox* m_series = makeChoice("Series");
    Notice* m_nothing = new Notice(Notice::Shape::Placeholder);
    QWidget* m_results = nullptr;
    ModuleMap* m_map = new ModuleMap;
    RuleBrowser* m_browser = new RuleBrowser;
    RuleDetails* m_details;
};

} // namespace coregulon::gui
