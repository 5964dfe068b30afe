#pragma once

#include "app/gui/document/document.h"
#include "core/project/evidence.h"
#include "widgets/tables/table_view.h"

namespace coregulon::gui {

/// The modules, and the sets of one source that the selected one is enriched for.
class EnrichmentPanel : public QWidget {
    Q_OBJECT

public:
    explicit EnrichmentPanel(Document& document);

    /// Source −1 lists the modules alone.
    void setEvidence(std::shared_ptr<const Evidence> evidence, int source);
    /// As if the user had clicked it.
    void pickGroup(int group);
    [[nodiscard]] int group() const {
        return m_groups->selectedItems().empty() ? -1 : m_groups->selectedItems().back();
    }

signals:
    void groupChanged();

private:
    void fillSets();
    void shareGroup();

    Document& m_document;
    std::shared_ptr<const Evidence> m_evidence;
    int m_source = -1;
    std::optional<EnrichmentTest> m_test;
    std::vector<SetOverlap> m_overlaps;
    TableView* m_groups = new TableView("Modules and their evidence", 2);
    QLabel* m_heading = new LineLabel(TextRole::Heading);
    TableView* m_sets = new TableView("Enriched sets");
    QWidget* m_setsCard = nullptr;
};

} // namespace coregulon::gui
