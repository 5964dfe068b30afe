#pragma once

#include "app/gui/genes/gene_table.h"
#include "core/explore/rule_catalogue.h"
#include "widgets/controls/building_blocks.h"

namespace coregulon::gui {

/// A rule's genes by motifs, and whether each is IN or OUT of its pattern.
class DecisionTable : public QWidget {
public:
    explicit DecisionTable(Document& document);
    /// Item −1 is no rule.
    void setRule(std::shared_ptr<const RuleCatalogue> catalogue, int item);

private:
    [[nodiscard]] std::vector<int> motifsToShow() const;
    void fill();

    std::shared_ptr<const RuleCatalogue> m_catalogue;
    int m_item = -1;
    QComboBox* m_which = makeChoice("Which genes", {"", "", "", ""});
    GeneTable* m_table;
};

} // namespace coregulon::gui
