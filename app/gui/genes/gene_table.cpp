#include "app/gui/genes/gene_table.h"

namespace coregulon::gui {

GeneTable::GeneTable(const QString& name, Document& document, Document::Reveal reveal)
    : TableView(name), m_document(document) {
    connect(this, &TableView::picked, this, [this, reveal] {
        if (selectedItems().size() == 1)
            m_document.focusGene(m_ids[selectedItems()[0]], reveal);
    });
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex& index) { m_document.focusGene(m_ids[table().itemAt(index)]); });
}

void GeneTable::setGenes(const QStringList& ids, const std::vector<Column>& further) {
    m_ids = ids;
    const auto dataset = m_document.project().data;
    std::vector<Column> columns{{"Gene", {}, [dataset, ids](int gene) { return dataset->labelOf(ids[gene]); }}};
    if (std::ranges::any_of(ids, [&](const QString& id) { return dataset->labelOf(id) != id; }))
        columns.push_back({"Id", "As in the expression table", [ids](int gene) { return ids[gene]; }});
    columns.insert(columns.end(), further.begin(), further.end());
    setContents({columns, int(ids.size())});
}

} // namespace coregulon::gui
