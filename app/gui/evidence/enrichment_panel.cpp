#include "app/gui/evidence/enrichment_panel.h"

#include "app/gui/evidence/evidence_columns.h"
#include "core/base/text.h"

namespace coregulon::gui {

EnrichmentPanel::EnrichmentPanel(Document& document)
    : m_document(document), m_setsCard(makeCard({withFilter(m_sets, {}, m_heading)})) {
    setLayout(inColumn({makeSplit(
        Qt::Horizontal, {{makeCard({withFilter(m_groups, {}, makeHeading("Modules"))}), 1}, {m_setsCard, 1}})}));
    connect(m_groups, &TableView::picked, this, &EnrichmentPanel::shareGroup);
    connect(m_sets, &TableView::picked, this, [this] {
        if (m_sets->selectedItems().empty())
            return;
        const int set = m_overlaps[m_sets->selectedItems().back()].set;
        m_document.select(
            {m_evidence->own.family.groups[group()].label + ", in " + m_evidence->sources[m_source].setNames[set],
             m_evidence->sharedGenes(group(), m_source, set)},
            Document::Reveal::Yes, group());
    });
}

void EnrichmentPanel::setEvidence(std::shared_ptr<const Evidence> evidence, int source) {
    const int kept = evidence == m_evidence ? group() : -1;
    m_test.reset();
    m_evidence = std::move(evidence);
    m_source = source;
    const auto shown = m_evidence;
    std::vector<Column> columns{
        {"Module", {}, [shown](int row) { return shown->own.family.groups[row].label; }},
        countColumn("Genes", {}, [shown](int row) { return std::ssize(shown->own.family.groups[row].genes); })};
    if (source >= 0) {
        m_test.emplace(shown->sources[source], shown->own.family);
        columns.push_back(bestSetColumn(shown, source, std::identity()));
    }
    m_groups->setContents({columns, int(shown->own.family.groups.size())});
    m_groups->selectItems({std::max(0, kept)});
    m_setsCard->setVisible(source >= 0);
    fillSets();
}

void EnrichmentPanel::pickGroup(int group) {
    m_groups->selectItems({group});
    m_groups->scrollTo(m_groups->currentIndex());
    shareGroup();
}

void EnrichmentPanel::shareGroup() {
    fillSets();
    if (group() >= 0)
        m_document.select({m_evidence->own.family.groups[group()].label,
                           m_evidence->idsOf(m_evidence->own.family.groups[group()].genes)},
                          Document::Reveal::No, group());
}

void EnrichmentPanel::fillSets() {
    constexpr size_t kLeastListed = 8;
    m_sets->setContents({});
    m_overlaps.clear();
    m_heading->clear();
    emit groupChanged();
    if (!m_test || group() < 0)
        return;
    const Group& chosen = m_evidence->own.family.groups[group()];
    m_overlaps = m_test->setsOf(chosen, kLeastListed);
    const auto enriched = std::ranges::count_if(m_overlaps, &SetOverlap::isEnriched);
    m_heading->setText(chosen.label + ": " + (enriched == 0 ? "nothing" : groupedNumber(enriched)) + " enriched");
    const auto shown = m_evidence;
    const EvidenceSource* source = &shown->sources[m_source];
    const auto genes = [this, shown, index = m_source, number = group(), dataset = m_document.project().data](int row) {
        return dataset->labelsOf(shown->sharedGenes(number, index, m_overlaps[row].set)).join(", ");
    };
    m_sets->setContents({.columns = {{source->isBinding() ? "Factor" : "Term", "Click one for its genes.",
                                      [this, source](int row) { return source->setNames[m_overlaps[row].set]; }},
                                     countColumn("Shared", "Genes of the module that are in this set",
                                                 [this](int row) { return m_overlaps[row].overlap; }),
                                     decimalColumn(
                                         "By chance", "How many random genes would share",
                                         [this](int row) { return m_overlaps[row].expected; }, 1),
                                     probabilityColumn("p", "Hypergeometric tail, times the number of sets tried",
                                                       [this](int row) { return m_overlaps[row].logP; }),
                                     {"Genes", {}, genes}},
                         .rows = int(m_overlaps.size()),
                         .toolTip = [this, source](int row) {
                             const SetOverlap& each = m_overlaps[row];
                             const QString id = source->setIds[each.set];
                             return source->setNames[each.set] + (id == source->setNames[each.set] ? "" : ' ' + id) +
                                    '\n' + counted(each.setSize, "gene") + " in all";
                         }});
}

} // namespace coregulon::gui
