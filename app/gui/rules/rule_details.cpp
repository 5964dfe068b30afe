#include "app/gui/rules/rule_details.h"

#include "core/base/text.h"
#include "core/explore/rule_checks.h"
#include "widgets/figures/views.h"

namespace coregulon::gui {

RuleDetails::RuleDetails(Document& document) : m_document(document), m_decisions(new DecisionTable(document)) {
    m_tabs->addTab(m_decisions, "Genes");
    m_tabs->addTab(asWidget(inColumn({{m_overlap, 1}, inRow({{}, m_overlapOf})}, 2, 4)), "Overlap");
    m_tabs->addTab(asWidget(inColumn({m_replicateNote, {m_replicates, 1}}, 4, 6)), "Replicates");
    m_tabs->addTab(m_sites, "Promoters");
    setLayout(
        inColumn({makeSplit(Qt::Vertical, {{makeCard({m_sentence, {m_profiles, 1}}), 1}, {makeCard({m_tabs}), 1}})}));
    connect(m_profiles, &ProfilePlot::rowClicked, this,
            [this](int row) { m_document.focusGene(m_catalogue->idOf(row)); });
    connect(m_overlap, &OverlapDiagram::regionPicked, this,
            [this](const NamedGenes& genes) { m_document.select(genes, Document::Reveal::Yes); });
    connect(m_overlapOf, &QComboBox::currentIndexChanged, this, &RuleDetails::fillOverlap);
    connect(m_tabs, &QTabWidget::currentChanged, this, &RuleDetails::fillReplicates);
    connect(&document, &Document::focusChanged, this, &RuleDetails::plotProfiles);
}

void RuleDetails::setCatalogue(std::shared_ptr<const RuleCatalogue> catalogue) {
    m_catalogue = std::move(catalogue);
    m_centred = std::make_shared<const Matrix>(centred(m_catalogue->part().input.profiles));
    m_items.clear();
}

void RuleDetails::showRules(const std::vector<int>& items) {
    if ((items.size() > 1) != (m_items.size() > 1) && (items.size() > 1 || m_tabs->currentIndex() == 1))
        m_tabs->setCurrentIndex(int(items.size() > 1));
    m_items = items;
    // A line may break before the numbers, but not among them.
    const QString sentence = items.empty() ? "" : m_catalogue->sentence(items.back());
    const qsizetype numbers = sentence.lastIndexOf('(');
    m_sentence->setText(
        sentence.left(numbers) + sentence.mid(numbers).replace(' ', QChar::Nbsp) +
        (!items.empty() && m_catalogue->module(items.back()).q > kModuleQ ? ". This is within chance." : ""));
    m_decisions->setRule(m_catalogue, items.empty() ? -1 : items.back());
    plotProfiles();
    fillOverlap();
    fillReplicates();
    fillSites();
}

void RuleDetails::plotProfiles() {
    if (m_items.empty()) {
        m_profiles->setEmptyText("Select a rule to see its genes.");
        return;
    }
    showRule(*m_profiles, m_catalogue, m_items.back(), m_centred, m_catalogue->rowOf(m_document.focusedGene()));
}

void RuleDetails::fillOverlap() {
    std::vector<NamedGenes> sets(m_items.size());
    for (size_t index = 0; index < std::min<size_t>(m_items.size(), kMaxOverlapSets); ++index) {
        const int item = m_items[index];
        const Window window = m_catalogue->cluster(item).window;
        const RuleGenes genes = m_catalogue->genes(item);
        const bool sharesModule = std::ranges::count(m_items, m_catalogue->moduleNumber(item),
                                                     [&](int each) { return m_catalogue->moduleNumber(each); }) > 1;
        sets[index] = {
            m_catalogue->name(item, " + ") +
                (sharesModule ? ", " + m_catalogue->part().series.shortSpan(window.start, window.last()) : ""),
            m_catalogue->idsOf(m_overlapOf->currentIndex() == 0 ? genes.hits : genes.matching)};
    }
    const QString key = QKeySequence(Qt::CTRL | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1).remove('+');
    m_overlap->setSets(sets, QString("Hold %1 and click two or more rules to see which genes they share.").arg(key));
    m_overlapOf->setVisible(sets.size() > 1);
}

void RuleDetails::fillReplicates() {
    if (m_tabs->currentIndex() != 2)
        return;
    const bool isCurrent = m_document.project().currentModules() != nullptr;
    std::vector<ReplicateCheck> checks;
    if (isCurrent && !m_items.empty())
        checks = checkReplicates(m_catalogue->data().profiles, m_catalogue->part(), m_catalogue->module(m_items.back()),
                                 m_catalogue->cluster(m_items.back()));
    if (checks.empty())
        m_replicateNote->setText(m_items.empty() ? "Select a rule."
                                 : isCurrent
                                     ? "This needs two or more replicates with every time point of the rule’s window."
                                     : "The data have changed. Run the search again first.");
    else
        m_replicateNote->setText(
            QString("Holds in %1 of %2 replicates. The rule was found on these replicates combined, so this shows that "
                    "it does not rest on one of them. It is not an independent test.")
                .arg(std::ranges::count_if(checks, &ReplicateCheck::holds))
                .arg(checks.size()));
    const std::vector<Column> columns{
        {"Replicate",
         {},
         [checks](int row) {
             return QString("%1  %2")
                 .arg(checks[row].replicate)
                 .arg(checks[row].holds() ? "✓ holds" : "✕ does not hold");
         }},
        countColumn("Follow", "Genes with the motifs that follow the pattern in this replicate",
                    [checks](int row) { return checks[row].hits; }),
        countColumn("Of", "Genes with the motifs", [checks](int row) { return checks[row].matching; }),
        decimalColumn(
            "By chance", "How many would follow if the motifs meant nothing",
            [checks](int row) { return checks[row].expected; }, 1),
        probabilityColumn("p", "Hypergeometric tail, not corrected for the search",
                          [checks](int row) { return checks[row].logP; })};
    m_replicates->setContents(checks.empty() ? TableContents() : TableContents{columns, int(checks.size())});
}

void RuleDetails::fillSites() {
    const RuleCatalogue& rules = *m_catalogue;
    const std::shared_ptr<const Dataset> dataset(m_catalogue, &rules.data());
    if (m_items.empty()) {
        m_sites->setView(dataset, {}, {});
        return;
    }
    const int item = m_items.back();
    m_sites->setView(
        dataset,
        viewOfGenes(*dataset, rules.idsOf(rules.genes(item).hits), rules.analysis().motifsOf(rules.module(item))),
        "Sites of " + rules.name(item, " + "));
}

} // namespace coregulon::gui
