#include "app/gui/page/page.h"

namespace coregulon::gui {

Page::Page(const QString& title, Workbench& workbench) : m_workbench(workbench) {
    setAccessibleName(title);
    m_stack->addWidget(m_placeholder);
    setLayout(inColumn({m_banner, {m_stack, 1}}));

    connect(&workbench.document(), &Document::projectChanged, this, &Page::catchUp);
    connect(&workbench, &Workbench::analysesBusyChanged, this, &Page::catchUp);
}

void Page::catchUp() {
    if (isVisible())
        refresh();
}

void Page::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Page::setContents(QLayout* contents) {
    m_stack->addWidget(asWidget(contents));
}

void Page::showPlaceholder(const QString& heading, const QString& message, const std::vector<Offer>& offers) {
    m_placeholder->say(message, offers, heading);
    m_stack->setCurrentIndex(0);
}

Offer Page::importOffer(const QString& text, FileKind kind) const {
    return {text, [this, kind] { emit m_workbench.importWanted(kind); }};
}

bool Page::requireData() {
    if (!document().isEmpty())
        return true;
    m_banner->say({});
    showPlaceholder("No data yet",
                    "This page needs an expression table: a row for each gene and a column for each sample.",
                    {importOffer("Import my data…", FileKind::Expression),
                     {"Open the example", [this] { m_workbench.openExample(); }}});
    return false;
}

bool Page::requireModules(const Offer& editSettings) {
    const Project& now = project();
    return requireResult({"modules",
                          now.modules != nullptr,
                          now.modulesOutOfDate(),
                          m_workbench.isFindingModules(),
                          now.modules ? "" : obstacleToModules(*now.data, now.moduleSettings),
                          now.inputs.motifs ? Offer() : importOffer("Add motifs…", FileKind::Motifs),
                          {"Find modules", [this] { m_workbench.findModules(); }},
                          editSettings});
}

bool Page::requireResult(const AnalysisState& state) {
    if (state.hasResult && state.isOutOfDate && !state.isRunning)
        m_banner->say("These results are out of date: the data or the settings have changed since.",
                      {{"Run again", state.run.take}});
    else
        m_banner->say({});
    if (state.hasResult)
        return true;
    const QString notYet = "No " + state.name + " yet";
    if (state.isRunning)
        showPlaceholder("Working on the " + state.name + "…", "You can use the other pages meanwhile.", {});
    else if (!state.addInput.text.isEmpty())
        showPlaceholder(notYet, state.obstacle, {state.addInput});
    else if (!state.obstacle.isEmpty())
        showPlaceholder(notYet, state.obstacle,
                        {{"Check the samples…", [this] { emit m_workbench.preparationWanted(); }}, state.editSettings});
    else
        showPlaceholder(notYet, state.readiness, {state.run, state.editSettings});
    return false;
}

} // namespace coregulon::gui
