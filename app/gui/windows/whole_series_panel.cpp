#include "app/gui/windows/whole_series_panel.h"

#include "core/base/text.h"

namespace coregulon::gui {

WholeSeriesPanel::WholeSeriesPanel() {
    std::vector<Part> sides;
    for (const Side* side : {&m_local, &m_whole}) {
        side->plot->yAxis->setLabel({});
        QWidget* half = asWidget(inColumn({side->heading, side->rule, {side->plot, 1}}, 1));
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        sides.emplace_back(half, 1);
    }
    setLayout(inRow(sides, 8, 6));
}

void WholeSeriesPanel::setContext(const WindowContext& context) {
    m_context = context;
    m_lane.cancel();
    if (!isVisible())
        return;
    if (context.representative < 0) {
        for (const Side* side : {&m_local, &m_whole}) {
            side->heading->clear();
            side->rule->clear();
            side->plot->setEmptyText("Click a curve to choose a gene.");
        }
        return;
    }
    m_lane.start(
        [context](JobControl&) {
            const auto partnersIn = [&](Window window) {
                return context.explorer->partnersOf(context.representative, window, context.threshold);
            };
            return std::pair(partnersIn(context.window), partnersIn({0, context.explorer->series().size()}));
        },
        [this](const std::pair<LiveCluster, LiveCluster>& partners) {
            fill(m_local, "Window", partners.first);
            fill(m_whole, "Whole series", partners.second);
            m_local.plot->showWindow(m_context.window);
        });
}

void WholeSeriesPanel::fill(const Side& side, const QString& title, const LiveCluster& partners) const {
    const WindowExplorer& explorer = *m_context.explorer;
    const int row = m_context.representative;
    side.heading->setText(title + ": " + counted(partners.cluster.size, "gene"));
    if (const auto& rule = partners.best)
        side.rule->setText(QString("%1 in %2\np = %3, q = %4")
                               .arg(explorer.nameOf(*rule->module), groupedNumber(rule->hits),
                                    readableProbability(rule->logP), readableProbability(std::log(rule->q))));
    else
        side.rule->setText(explorer.hasModules() ? "No rule\n" : "");
    side.plot->setProfiles(explorer.series(), explorer.profiles(),
                           [owner = m_context.explorer](int each) { return owner->labelOf(each); });
    side.plot->setCurves({{{}, partners.members.members(), 0}},
                         {leadCurve(explorer.labelOf(row), explorer.profiles()->row(row))});
}

} // namespace coregulon::gui
