#include "app/gui/rules/rule_browser.h"

#include "app/gui/evidence/evidence_columns.h"
#include "core/base/text.h"

namespace coregulon::gui {

RuleBrowser::RuleBrowser()
    : m_maxQ(new StepSlider(
          "Highest q", {1, 0.05, 0.01, 1e-3, 1e-5, 1e-10, 1e-20, 1e-40},
          [](double q) { return q == 1 ? QString("Any q") : "q ≤ " + readableProbability(std::log(q)); })),
      m_minAccuracy(new StepSlider(
          "Least accuracy", {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1},
          [](double share) { return share == 0 ? QString("Any share") : QString("≥ %1% follow").arg(100 * share); })),
      m_minHits(new StepSlider("Fewest genes", {0, 6, 8, 10, 15, 20, 30, 50, 100, 200}, [](double hits) {
          return hits == 0 ? QString("Any size") : QString("≥ %1 genes").arg(hits);
      })) {
    m_maxQ->setToolTip("The module’s false discovery rate");
    m_minAccuracy->setToolTip("Accuracy: of the genes with the motifs, the share that follow the pattern");
    m_minHits->setToolTip("Hits: the genes that have the motifs and follow the pattern");
    setLayout(inColumn({inRow({{m_search, 1}, m_maxQ, m_minAccuracy, m_minHits}, 10), {m_view, 1}, m_counts}, 4));
    connect(m_search, &QLineEdit::textChanged, this, &RuleBrowser::applyFilter);
    for (StepSlider* slider : {m_maxQ, m_minAccuracy, m_minHits})
        connect(slider, &StepSlider::changed, this, &RuleBrowser::applyFilter);
    connect(&m_view->table(), &QAbstractItemModel::modelReset, this, &RuleBrowser::showCounts);
}

void RuleBrowser::setCatalogue(std::shared_ptr<const RuleCatalogue> catalogue,
                               std::shared_ptr<const Evidence> evidence) {
    m_catalogue = std::move(catalogue);
    m_evidence = std::move(evidence);
    fill({});
}

void RuleBrowser::setEvidence(std::shared_ptr<const Evidence> evidence) {
    const auto hasColumns = [](const std::shared_ptr<const Evidence>& each) { return each && !each->sources.empty(); };
    const auto earlier = std::exchange(m_evidence, std::move(evidence));
    if (earlier != m_evidence && (hasColumns(earlier) || hasColumns(m_evidence)))
        fill(std::vector(m_view->selectedItems()));
}

void RuleBrowser::fill(const std::vector<int>& selected) {
    const auto rules = m_catalogue;
    const auto isModule = [rules](int item) { return item < rules->moduleCount(); };
    const auto sentence = [rules](int item) { return "IF " + rules->name(item) + " THEN " + rules->pattern(item); };
    Column genes =
        countColumn("Genes", "Genes that follow the pattern (hits), of those that have the motifs (matching)",
                    [rules](int item) { return rules->rule(item).hits; });
    genes.text = [rules](int item) {
        return groupedNumber(rules->rule(item).hits) + " of " + groupedNumber(rules->module(item).matching);
    };
    TableContents contents = TableContents(
        {.columns = {{"Rule", "A module with its best rule. Unfold it for the others.",
                      [=](int item) {
                          return isModule(item)
                                     ? "IF " + rules->name(item) + " THEN " + rules->shortPattern(item)
                                     : QString("%1, r > %2, p = %3")
                                           .arg(rules->shortPattern(item), exactNumber(rules->cluster(item).threshold),
                                                readableProbability(rules->rule(item).logP));
                      },
                      [rules](int item) { return rules->alphabeticalKey(item); }, sentence},
                     genes,
                     percentColumn("Share", "Accuracy: of the genes with the motifs, the share that follow the pattern",
                                   [rules](int item) { return rules->accuracy(item); }),
                     probabilityColumn(
                         "q", "The module’s false discovery rate, allowing for the whole search",
                         [=](int item) { return isModule(item) ? std::log(rules->module(item).q) : kMissing; })},
         .rows = rules->moduleCount(),
         .firstChildren = rules->firstRules(),
         .toolTip = [rules](int item) {
             return rules->sentence(item) +
                    "\nThis rule alone, uncorrected: p = " + readableProbability(rules->rule(item).logP);
         }});
    contents.exportedColumns = {
        countColumn("With the motifs", {}, [rules](int item) { return rules->module(item).matching; }),
        decimalColumn("Threshold", {}, [rules](int item) { return rules->cluster(item).threshold; }),
        probabilityColumn("p", {}, [rules](int item) { return rules->rule(item).logP; }),
        {"Row", {}, [=](int item) { return QString(isModule(item) ? "module" : "rule"); }}};
    int firstGroup = 0;
    for (const SeriesModules* part = rules->analysis().series.data(); part != &rules->part(); ++part)
        firstGroup += int(part->result.modules.size());
    for (int source = 0; m_evidence && source < std::ssize(m_evidence->sources); ++source)
        contents.columns.push_back(
            bestSetColumn(m_evidence, source, [=](int item) { return isModule(item) ? firstGroup + item : -1; }));
    m_view->setContents(std::move(contents), selected);
    applyFilter();
}

void RuleBrowser::applyFilter() {
    if (m_catalogue)
        m_view->table().setPassing(
            m_catalogue->apply({m_search->text(), m_maxQ->value(), m_minAccuracy->value(), int(m_minHits->value())}));
}

void RuleBrowser::showCounts() {
    if (!m_catalogue)
        return;
    const qint64 shown = std::ssize(m_view->table().shownRows());
    m_counts->setText((shown < m_catalogue->moduleCount() ? groupedNumber(shown) + " of " : "") +
                      counted(m_catalogue->moduleCount(), "module") + " with " +
                      counted(m_view->table().shownChildren(), "rule"));
}

} // namespace coregulon::gui
