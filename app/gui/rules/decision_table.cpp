#include "app/gui/rules/decision_table.h"

#include "core/base/text.h"
#include "core/project/rule_genes.h"
#include "core/sequence/families.h"

namespace coregulon::gui {

DecisionTable::DecisionTable(Document& document) : m_table(new GeneTable("Decision table", document)) {
    const QStringList terms{"Hits", "Matching genes", "Generalised genes", "The cluster"};
    for (int index = 0; index < terms.size(); ++index)
        m_which->setItemData(index, terms[index], Qt::ToolTipRole);
    setLayout(inColumn({withFilter(m_table, {m_which})}));
    connect(m_which, &QComboBox::currentIndexChanged, this, &DecisionTable::fill);
}

void DecisionTable::setRule(std::shared_ptr<const RuleCatalogue> catalogue, int item) {
    m_catalogue = std::move(catalogue);
    m_item = item;
    m_which->setVisible(item >= 0);
    fill();
}

/// The rule's own, then those of the strongest other modules.
std::vector<int> DecisionTable::motifsToShow() const {
    constexpr size_t kMostMotifs = 10;
    std::vector<int> motifs(m_catalogue->module(m_item).motifs.begin(), m_catalogue->module(m_item).motifs.end());
    for (int other = 0; other < std::min(m_catalogue->moduleCount(), 50); ++other)
        for (const int motif : m_catalogue->module(other).motifs)
            if (motifs.size() < kMostMotifs && std::ranges::count(motifs, motif) == 0)
                motifs.push_back(motif);
    return motifs;
}

void DecisionTable::fill() {
    if (m_item < 0) {
        m_table->setGenes({});
        return;
    }
    const RuleCatalogue& rules = *m_catalogue;
    const RuleGenes own = rules.genes(m_item);
    const std::array groups{inAnalysis(rules.part(), own.hits), inAnalysis(rules.part(), own.matching),
                            rules.generalised(m_item).members(), inAnalysis(rules.part(), own.cluster)};
    const QStringList wordings{"%1 with motifs and pattern", "%1 with the motifs",
                               "%1 with the motifs, measured or not", "%1 with the pattern"};
    for (int index = 0; index < wordings.size(); ++index)
        m_which->setItemText(index, wordings[index].arg(groupedNumber(std::ssize(groups[index]))));

    const auto genes = std::make_shared<const std::vector<int>>(groups[m_which->currentIndex()]);
    QStringList ids;
    for (const int gene : *genes)
        ids << rules.analysis().genes[gene];
    std::vector<Column> columns{{"In pattern", "IN if the gene follows the rule’s pattern, OUT if it does not",
                                 [catalogue = m_catalogue, genes, cluster = own.cluster](int place) {
                                     const int row = positionIn(catalogue->part().genes, (*genes)[place]);
                                     return QString(row < 0 ? "no data" : cluster.contains(row) ? "IN" : "OUT");
                                 }}};
    for (const int motif : motifsToShow()) {
        const auto has = [catalogue = m_catalogue, genes, motif](int place) {
            return catalogue->analysis().carriers[motif].contains((*genes)[place]);
        };
        columns.push_back({shortMotifName(rules.analysis().motifs[motif]),
                           "Whether the promoter has " + rules.analysis().motifs[motif],
                           [has](int place) { return QString(has(place) ? "●" : "·"); },
                           {},
                           [has](int place) { return QString::number(int(has(place))); }});
    }
    m_table->setGenes(ids, columns);
}

} // namespace coregulon::gui
