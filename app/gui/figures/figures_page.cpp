#include "app/gui/figures/figures_page.h"

#include "widgets/figures/standard_figures.h"

#include <QCheckBox>

namespace coregulon::gui {

namespace {

constexpr auto kHowToAdd = "To add a panel, point at a plot on any page and click its + button.";

} // namespace

FiguresPage::FiguresPage(Workbench& workbench, FigureActions& actions)
    : Page("Figures", workbench), m_actions(actions) {
    m_pageForm = new ParameterForm(without(m_page.parameters(), {"format", "dpi"}));
    m_panels->setPlaceholderText("Click a panel to edit it");
    m_panels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QPushButton* arrange = makeButton("Arrange in rows", ButtonRole::Link);
    auto* trueSize = new QCheckBox("True size");
    QWidget* side = makeCard({makeScrolling(
        inColumn({m_pageForm, inRow({arrange, {}, trueSize}), inRow({{m_panels, 1}, m_remove}), m_lookForm, m_hint, {}},
                 6, 2))});
    side->setFixedWidth(21 * fontMetrics().height());
    setContents(inColumn({makeToolRow(), {inRow({{makeCard({makeScrolling(inColumn({m_canvas}))}), 1}, side}), 1}}));

    connect(trueSize, &QCheckBox::toggled, m_canvas, &FigurePreview::setTrueSize);
    connect(arrange, &QPushButton::clicked, this,
            [this] { edit("arrange the panels", [](Figure& edited) { edited.arrange(); }); });
    connect(m_pageForm, &ParameterForm::changed, this,
            [this] { edit("change the page", [&](Figure& edited) { edited.setPage(m_page); }, true); });
    connect(m_lookForm, &ParameterForm::changed, this, [this] {
        edit(
            QString("edit panel %1").arg(m_panel + 1), [&](Figure& edited) { edited.panels[m_panel].look = m_look; },
            true);
    });
    connect(m_panels, &QComboBox::activated, this, &FiguresPage::pick);
    connect(m_canvas, &FigureCanvas::picked, this, &FiguresPage::pick);
    connect(m_canvas, &FigureCanvas::removalWanted, this, &FiguresPage::removePanel);
    connect(m_remove, &QPushButton::clicked, this, &FiguresPage::removePanel);
    connect(m_canvas, &FigureCanvas::placed, this, [this](const Panel::Place& place) {
        edit("move a panel", [&](Figure& edited) {
            edited.panels[m_panel].place = place;
            m_panel = edited.sortPanels(m_panel);
        });
    });
}

QBoxLayout* FiguresPage::makeToolRow() {
    QPushButton* add = makeButton("New");
    QPushButton* discard = makeButton("Delete");
    QPushButton* everything = makeButton("Export everything…");
    QPushButton* methods = makeButton("Methods…");
    connect(methods, &QPushButton::clicked, &m_actions, &FigureActions::showMethods);
    m_ready->setToolTip("A new figure with the module map, profiles, predictive strength and a sub-network");
    everything->setToolTip("All standard figures and your own, a workbook, the methods paragraph and a report");
    connect(add, &QPushButton::clicked, &m_actions, &FigureActions::addEmptyFigure);
    connect(m_ready, &QPushButton::clicked, &m_actions, &FigureActions::addOverview);
    connect(everything, &QPushButton::clicked, &m_actions, &FigureActions::exportEverything);
    connect(m_export, &QPushButton::clicked, this, [this] { m_actions.exportFigure(figure(), window()); });
    connect(discard, &QPushButton::clicked, this, [this] {
        document().change("delete the figure", [&](Project& changed) {
            changed.figures.erase(changed.figures.begin() + m_actions.current());
        });
    });
    connect(m_figures, &QComboBox::activated, this, [this](int index) {
        m_actions.setCurrent(index);
        pick(-1);
    });
    return inRow({m_figures, add, m_ready, discard, {}, methods, everything, m_export});
}

Page::Progress FiguresPage::progress() const {
    return project().figures.empty() ? Progress::NotYet : Progress::Done;
}

void FiguresPage::edit(const QString& action, const std::function<void(Figure&)>& change, bool merges) {
    Figure edited = figure();
    change(edited);
    if (edited != figure())
        document().change(action, [&](Project& changed) { changed.figures[m_actions.current()] = edited; }, merges);
}

void FiguresPage::pick(int panel) {
    m_panel = panel;
    refresh();
}

void FiguresPage::removePanel() {
    edit("remove a panel",
         [&](Figure& edited) { edited.panels.erase(edited.panels.begin() + std::exchange(m_panel, -1)); });
}

void FiguresPage::refresh() {
    if (!requireData())
        return;
    const bool hasResults = project().modules || project().network;
    if (m_actions.current() < 0) {
        std::vector<Offer> offers{{"Methods…", [this] { m_actions.showMethods(); }},
                                  {"Export everything…", [this] { m_actions.exportEverything(); }}};
        if (hasResults)
            offers.insert(offers.begin(), {"Make a ready figure", [this] { m_actions.addOverview(); }});
        showPlaceholder("No figures yet", kHowToAdd, offers);
        return;
    }
    showContents();
    const Figure& shown = figure();
    QStringList names;
    std::ranges::transform(project().figures, std::back_inserter(names), &Figure::name);
    setChoices(m_figures, names);
    m_figures->setCurrentIndex(m_actions.current());
    names.clear();
    for (const Panel& panel : shown.panels)
        names << (shown.letterOf(int(names.size())) + "  " + panel.look.title).trimmed();
    m_panel = m_panel < names.size() ? m_panel : -1;
    setChoices(m_panels, names);
    m_panels->setCurrentIndex(m_panel);

    // A form is left alone while it has the values already, as the user may be typing in it.
    if (std::exchange(m_page, shown.page) != shown.page)
        m_pageForm->reload();
    if (m_panel >= 0 && std::exchange(m_look, shown.panels[m_panel].look) != shown.panels[m_panel].look)
        m_lookForm->reload();
    m_lookForm->setVisible(m_panel >= 0);
    m_remove->setEnabled(m_panel >= 0);
    m_ready->setEnabled(hasResults);
    m_export->setEnabled(!shown.panels.empty());
    m_hint->setText(m_panel >= 0 ? ""
                                 : kHowToAdd + QString(" Drag a panel to move it, and its edge to resize it. Panels "
                                                       "keep the data that they were added with."));
    m_canvas->setFigure(shown, captionOf(project()));
    m_canvas->mark(m_panel);
}

} // namespace coregulon::gui
