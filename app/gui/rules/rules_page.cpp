#include "app/gui/rules/rules_page.h"

#include "core/base/text.h"
#include "widgets/controls/parameter_form.h"

namespace coregulon::gui {

RulesPage::RulesPage(Workbench& workbench)
    : Page("Rules", workbench), m_preset(new PresetSwitch(workbench)), m_details(new RuleDetails(document())) {
    QPushButton* settings = makeButton("Settings…");
    m_results =
        makeSplit(Qt::Horizontal,
                  {{makeSplit(Qt::Vertical, {{makeCard({m_map}), 1}, {makeCard({m_browser}), 1}}), 4}, {m_details, 3}});
    setContents(inColumn({inRow({{m_preset, 1}, m_series, settings}), {m_results, 1}, {m_nothing, 1}}));
    TableView* view = &m_browser->view();
    connect(settings, &QPushButton::clicked, this, &RulesPage::editSettings);
    connect(m_series, &QComboBox::activated, this, &RulesPage::showSeries);
    connect(view, &TableView::picked, this, &RulesPage::shareSelection);
    connect(view, &QTreeView::activated, this,
            [this] { document().select(document().selection(), Document::Reveal::Yes); });
    view->setExpandsOnDoubleClick(false);
    connect(&workbench.evidence(), &EvidenceKeeper::changed, this, &RulesPage::catchUp);
    connect(m_map, &ModuleMap::moduleClicked, this, &RulesPage::pickFromMap);
    connect(&view->table(), &QAbstractItemModel::modelReset, this, [this, view] {
        if (!m_catalogue)
            return;
        const std::vector<int>& shown = view->table().shownRows();
        m_map->setModules(m_catalogue, shown);
        // A rule that the filters hide gives way to the first that they show.
        if (!view->selectionModel()->hasSelection()) {
            view->selectItems(shown.empty() ? shown : std::vector{shown[0]});
            showSelection();
        }
    });
}

Page::Progress RulesPage::progress() const {
    return !project().modules ? Progress::NotYet : project().modulesOutOfDate() ? Progress::OutOfDate : Progress::Done;
}

void RulesPage::editSettings() {
    ModuleSettings settings = project().moduleSettings;
    if (!editParameters(this, "Module settings", settings.parameters(), "Find modules", [&] { settings = {}; }))
        return;
    document().change("change the module settings", [&](Project& changed) { changed.moduleSettings = settings; });
    workbench().findModules();
}

void RulesPage::refresh() {
    if (!requireData() || !requireModules({"Settings…", [this] { editSettings(); }}))
        return;
    const Project& now = project();
    showContents();
    m_preset->refresh();
    if (m_shown == now.modules && m_data == now.data) {
        m_browser->setEvidence(workbench().evidence().evidence());
        followSelection();
        return;
    }
    const QString chosen = m_catalogue ? m_catalogue->part().series.name : QString();
    m_shown = now.modules;
    m_data = now.data;
    QStringList names;
    for (const SeriesModules& part : m_shown->series)
        names << QString("%1 (%2)").arg(part.series.name, groupedNumber(std::ssize(part.result.modules)));
    setChoices(m_series, names);
    const auto opening = std::ranges::max_element(m_shown->series, {}, [&](const SeriesModules& part) {
        return std::pair(part.series.name == chosen, part.result.modules.size());
    });
    m_series->setCurrentIndex(int(opening - m_shown->series.begin()));
    m_series->setVisible(names.size() > 1 || !m_shown->notes.isEmpty());
    m_series->setToolTip(plainToolTip(
        (QStringList{"Each series is searched on its own. Its modules are in brackets."} + m_shown->notes).join('\n')));
    showSeries();
    followSelection();
}

void RulesPage::followSelection() {
    const int group = document().takeChosenModule();
    if (group < 0 || group >= m_shown->moduleCount())
        return;
    const auto [part, module] = moduleOfGroup(*m_shown, group);
    if (part != &m_catalogue->part()) {
        m_series->setCurrentIndex(int(part - m_shown->series.data()));
        showSeries();
    }
    TableView& view = m_browser->view();
    view.selectItems({int(module - part->result.modules.data())});
    view.scrollTo(view.currentIndex());
    showSelection();
}

void RulesPage::showSeries() {
    m_catalogue = std::make_shared<const RuleCatalogue>(m_shown, m_series->currentIndex(), m_data);
    document().viewSeries(m_catalogue->part().series.name);
    const bool hasModules = m_catalogue->moduleCount() > 0;
    m_results->setVisible(hasModules);
    m_nothing->setVisible(!hasModules);
    m_nothing->say(m_shown->moduleCount() > 0 ? "Other series have some: choose one above." : describeOutcome(*m_shown),
                   {}, m_shown->moduleCount() > 0 ? "No modules in this series" : "No modules");
    m_details->setCatalogue(m_catalogue);
    m_browser->setCatalogue(m_catalogue, workbench().evidence().evidence());
}

void RulesPage::showSelection() {
    const std::vector<int>& items = m_browser->view().selectedItems();
    std::vector<int> modules(items.size());
    std::ranges::transform(items, modules.begin(), [&](int item) { return m_catalogue->moduleNumber(item); });
    m_map->mark(modules);
    m_details->showRules(items);
}

void RulesPage::shareSelection() {
    showSelection();
    const std::vector<int>& items = m_browser->view().selectedItems();
    if (!items.empty())
        document().select({m_catalogue->name(items.back()) + ": " + m_catalogue->pattern(items.back()),
                           m_catalogue->idsOf(m_catalogue->genes(items.back()).hits)},
                          Document::Reveal::No);
}

void RulesPage::pickFromMap(int module, Qt::KeyboardModifiers modifiers) {
    TableView& view = m_browser->view();
    std::vector<int> items =
        modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ? view.selectedItems() : std::vector<int>();
    if (std::erase(items, module) == 0)
        items.push_back(module);
    view.selectItems(items);
    view.scrollTo(view.table().indexOf(module));
    shareSelection();
}

} // namespace coregulon::gui
