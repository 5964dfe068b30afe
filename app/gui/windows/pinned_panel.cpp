#include "app/gui/windows/pinned_panel.h"

namespace coregulon::gui {

PinnedPanel::PinnedPanel(Document& document) : m_document(document) {
    m_goTo->setPlaceholderText("Go to…");
    setLayout(inColumn({inRow({{m_heading, 1}, m_goTo}), {m_overlap, 1}}, 2, 4));
    connect(m_goTo, &QComboBox::activated, this, [this](int index) { emit windowPicked(windows()[index]); });
    connect(m_overlap, &OverlapDiagram::regionPicked, this, [this](const NamedGenes& region) {
        m_document.select({m_heading->text() + ". " + region.name, region.genes}, Document::Reveal::Yes);
    });
}

std::vector<Window> PinnedPanel::windows() const {
    std::vector<Window> found;
    for (const PinnedWindow& pin : m_document.project().pinnedWindows)
        if (m_context.explorer && pin.series == m_context.explorer->series().name &&
            pin.window.last() < m_context.explorer->series().size())
            found.push_back(pin.window);
    return found;
}

void PinnedPanel::setContext(const WindowContext& context) {
    m_context = context;
    m_lane.cancel();
    if (!isVisible())
        return;
    const std::vector<Window> pinned = windows();
    QStringList spans;
    for (const Window window : pinned)
        spans << context.explorer->series().shortSpan(window.start, window.last());
    setChoices(m_goTo, spans);
    m_goTo->setCurrentIndex(-1);
    m_goTo->setVisible(!pinned.empty());
    const bool canCompare = pinned.size() > 1 && context.representative >= 0;
    m_heading->setText(canCompare ? "Partners of " + context.explorer->labelOf(context.representative) : "");
    if (!canCompare) {
        m_overlap->setSets(
            {}, pinned.size() > 1
                    ? "Click a curve to choose a gene."
                    : "Pin two or more windows to see whether a gene keeps its partners from one to the next.");
        return;
    }
    m_lane.start(
        [context, pinned, spans](JobControl&) {
            std::vector<NamedGenes> sets;
            for (const Window window : pinned) {
                QStringList partners = context.explorer->idsOf(
                    context.explorer->partnersOf(context.representative, window, context.threshold).members);
                partners.removeOne(context.explorer->idOf(context.representative));
                sets.push_back({spans[std::ssize(sets)], partners});
            }
            return sets;
        },
        [this](std::vector<NamedGenes> sets) { m_overlap->setSets(std::move(sets), {}); });
}

} // namespace coregulon::gui
