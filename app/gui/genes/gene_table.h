#pragma once

#include "app/gui/document/document.h"
#include "widgets/tables/table_view.h"

namespace coregulon::gui {

/// A table with a row for each gene, led by its name and id. Picking a row puts that gene in focus.
class GeneTable : public TableView {
public:
    GeneTable(const QString& name, Document& document, Document::Reveal reveal = Document::Reveal::Yes);

    /// The further columns take a gene's place in `ids`.
    void setGenes(const QStringList& ids, const std::vector<Column>& further = {});
    [[nodiscard]] const QStringList& ids() const { return m_ids; }

private:
    Document& m_document;
    QStringList m_ids;
};

} // namespace coregulon::gui
