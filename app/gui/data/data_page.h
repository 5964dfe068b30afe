#pragma once

#include "app/gui/data/input_card.h"
#include "app/gui/genes/gene_table.h"
#include "app/gui/page/page.h"
#include "widgets/plots/sample_plots.h"

namespace coregulon::gui {

class DataPage : public Page {
public:
    explicit DataPage(Workbench& workbench);
    [[nodiscard]] Progress progress() const override {
        return document().isEmpty() ? Progress::NotYet : Progress::Done;
    }

protected:
    void refresh() override;

private:
    void fillSamples(const std::shared_ptr<const SampleOverview>& overview);
    void fillGeneLists();
    void showOverview(const std::shared_ptr<const SampleOverview>& overview);
    void markSelectedSample();
    /// A column's place among the prepared samples, or −1.
    [[nodiscard]] int placeOf(int column) const;

    std::shared_ptr<const Dataset> m_shown;
    JobLane m_lane;
    std::vector<InputCard*> m_cards;
    HistogramPlot* m_histogram = new HistogramPlot("Prepared values");
    std::array<SamplePlot*, 2> m_samplePlots{new CorrelationMap, new ComponentPlot};
    TableView* m_samples = new TableView("Samples");
    QPushButton* m_update = makeButton("Update the results", ButtonRole::Primary);
    QPushButton* m_drop = makeButton("Leave out");
    QLabel* m_report = makeParagraph();
    GeneTable* m_leftOut;
    TableView* m_unmatched = new TableView("Ids that do not match");
    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace coregulon::gui
