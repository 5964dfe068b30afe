#include "app/gui/windows/window_findings.h"

#include "core/base/text.h"
#include "core/project/rule_text.h"

namespace coregulon::gui {

namespace {

QString patternOf(const WindowExplorer& explorer, const Cluster& cluster) {
    const auto values =
        explorer.profiles()->row(cluster.representative).subspan(cluster.window.start, cluster.window.length);
    return verbOf(trendOf(values)) + " like " + explorer.labelOf(cluster.representative);
}

ClusterTile tileOf(const WindowExplorer& explorer, const LiveCluster& live) {
    const Cluster& cluster = live.cluster;
    const auto times = std::span(explorer.series().times).subspan(cluster.window.start, cluster.window.length);
    ClusterTile tile{explorer.labelOf(cluster.representative),
                     groupedNumber(cluster.size),
                     {},
                     counted(cluster.size, "gene") + ": " + patternOf(explorer, cluster),
                     {times.begin(), times.end()},
                     shapeOf(*explorer.profiles(), live.members.members(), cluster.window)};
    if (const auto& rule = live.best) {
        tile.rule = explorer.nameOf(*rule->module, " + ");
        tile.description +=
            QString("\n%1 have %2, q = %3")
                .arg(groupedNumber(rule->hits), explorer.nameOf(*rule->module), readableProbability(std::log(rule->q)));
    }
    return tile;
}

} // namespace

WindowFindings::WindowFindings(Document& document) : m_pinned(new PinnedPanel(document)) {
    m_tabs->addTab(asWidget(inColumn({m_rules, m_noRules})), "Rules here");
    m_tabs->addTab(m_whole, "Whole series");
    m_tabs->addTab(m_pinned, "Pinned");
    setLayout(
        inColumn({makeSplit(Qt::Horizontal, {{makeCard({m_heading, {m_grid, 1}}), 1}, {makeCard({m_tabs}), 1}})}));
    connect(m_grid, &ClusterGrid::tilePicked, this, [this](int cluster) {
        m_followed = nullptr;
        m_rules->selectItems({});
        mark(cluster, true);
    });
    connect(m_rules, &TableView::picked, this, [this] {
        if (m_rules->selectedItems().empty())
            return;
        const LiveRule& rule = m_view->rules[m_rules->selectedItems().back()];
        m_followed = rule.module;
        mark(rule.cluster, true);
    });
    connect(m_pinned, &PinnedPanel::windowPicked, this, &WindowFindings::windowPicked);
}

const LiveRule* WindowFindings::markedRule() const {
    if (m_marked < 0)
        return nullptr;
    if (const auto followed = std::ranges::find(m_view->rules, m_followed, &LiveRule::module);
        followed != m_view->rules.end())
        return &*followed;
    const auto& best = m_view->clusters[m_marked].best;
    return best ? &*best : nullptr;
}

void WindowFindings::setView(const WindowContext& context, std::shared_ptr<const WindowView> view) {
    if (context.explorer != m_context.explorer || context.representative != m_context.representative)
        m_followed = nullptr;
    m_context = context;
    m_view = std::move(view);
    const qint64 clusters = std::ssize(m_view->clusters);
    m_heading->setText(counted(clusters, "cluster") +
                       (m_view->rules.empty() ? ", largest first" : ", those with a rule first"));
    m_grid->setTiles(int(clusters), [explorer = context.explorer, shown = m_view](int index) {
        return tileOf(*explorer, shown->clusters[index]);
    });
    m_grid->setEmptyText(clusters > 0 ? ""
                                      : QString("No cluster has %1 genes here. Try a lower threshold.").arg(kMinGenes));
    fillRules();
    const auto followed = std::ranges::find(m_view->rules, m_followed, &LiveRule::module);
    if (followed != m_view->rules.end())
        m_rules->selectItems({int(followed - m_view->rules.begin())});
    mark(followed != m_view->rules.end() ? followed->cluster : clusters > 0 ? 0 : -1, false);
}

void WindowFindings::fillRules() {
    const auto explorer = m_context.explorer;
    const auto shown = m_view;
    Column genes = countColumn("Genes", "Genes that follow the pattern, of those that have the motifs",
                               [shown](int row) { return shown->rules[row].hits; });
    genes.text = [shown](int row) {
        return groupedNumber(shown->rules[row].hits) + " of " + groupedNumber(shown->rules[row].module->matching);
    };
    m_rules->setContents(
        {{{"Rule", "Only modules that were significant in the whole search are tried here.",
           [=](int row) {
               const LiveRule& rule = shown->rules[row];
               return "IF " + explorer->nameOf(*rule.module) + " THEN " +
                      patternOf(*explorer, shown->clusters[rule.cluster].cluster);
           }},
          genes,
          probabilityColumn("q",
                            "Corrected for every window, threshold and motif combination of the whole search. It is "
                            "never below the module’s own q.",
                            [shown](int row) { return std::log(shown->rules[row].q); })},
         int(shown->rules.size()),
         {},
         {},
         {},
         {countColumn("With the motifs", {}, [shown](int row) { return shown->rules[row].module->matching; })}});
    if (explorer->hasModules() && shown->rules.empty())
        m_noRules->say("No module beats chance in this window.");
    m_rules->setVisible(!shown->rules.empty());
    m_noRules->setVisible(shown->rules.empty());
}

void WindowFindings::explainMissingRules(const QString& message, const std::vector<Offer>& offers) {
    m_noRules->say(message, offers);
}

void WindowFindings::mark(int cluster, bool byUser) {
    m_marked = cluster;
    m_grid->mark(cluster);
    WindowContext marked = m_context;
    marked.representative = cluster >= 0 ? m_view->clusters[cluster].cluster.representative : -1;
    m_whole->setContext(marked);
    m_pinned->setContext(marked);
    emit markChanged(byUser);
}

void WindowFindings::refreshPins(bool bringsForward) {
    const size_t pins = m_pinned->windows().size();
    m_tabs->setTabText(2, pins == 0 ? "Pinned" : QString("Pinned (%1)").arg(pins));
    if (bringsForward && pins > 1)
        m_tabs->setCurrentWidget(m_pinned);
    m_pinned->refresh();
}

} // namespace coregulon::gui
