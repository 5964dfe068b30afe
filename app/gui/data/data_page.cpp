#include "app/gui/data/data_page.h"

#include "core/base/text.h"
#include "core/explore/gene_report.h"
#include "core/stats/descriptive.h"
#include "widgets/figures/views.h"

namespace coregulon::gui {

DataPage::DataPage(Workbench& workbench)
    : Page("Data", workbench), m_leftOut(new GeneTable("Genes left out", document())) {
    std::vector<Part> cards;
    for (const FileKind kind : {FileKind::Expression, FileKind::Motifs, FileKind::Regulators, FileKind::Names})
        cards.emplace_back(m_cards.emplace_back(new InputCard(kind, workbench)), kind == FileKind::Expression ? 4 : 3);
    std::vector<Part> plots;
    for (Plot* plot : std::array<Plot*, 3>{m_histogram, m_samplePlots[0], m_samplePlots[1]})
        plots.emplace_back(makeCard({makeHeading(plot->accessibleName()), {plot, 1}}), 1);

    QPushButton* edit = makeButton("Samples and preparation…");
    m_tabs->addTab(withFilter(m_samples, {m_update, m_drop, edit}), "Samples");
    m_tabs->addTab(makeScrolling(inColumn({m_report, {}}, 0, 6)), "What was done");
    m_tabs->addTab(withFilter(m_leftOut), {});
    m_tabs->addTab(withFilter(m_unmatched), {});
    setContents(
        inColumn({inRow(cards),
                  {makeSplit(Qt::Vertical, {{makeSplit(Qt::Horizontal, plots), 1}, {makeCard({m_tabs}), 1}}), 1}}));

    connect(m_update, &QPushButton::clicked, &workbench, &Workbench::updateResults);
    connect(edit, &QPushButton::clicked, &workbench, &Workbench::preparationWanted);
    connect(&m_samples->table(), &TableModel::checkClicked, &workbench, &Workbench::includeSample);
    connect(m_samples, &TableView::picked, this, &DataPage::markSelectedSample);
    connect(m_drop, &QPushButton::clicked, this, [this] {
        const int column = m_samples->selectedItems()[0];
        this->workbench().includeSample(column, !project().inputs.design.samples[column].included);
    });
    for (SamplePlot* plot : m_samplePlots) {
        connect(plot, &SamplePlot::sampleClicked, this, [this](int place) {
            m_tabs->setCurrentIndex(0);
            m_samples->selectItems({m_shown->profiles.samples[place].column});
            m_samples->scrollTo(m_samples->currentIndex());
            markSelectedSample();
        });
    }
}

void DataPage::refresh() {
    if (!requireData())
        return;
    showContents();
    const Project& now = project();
    // Not a banner, which would shift the rows under a hand that is unticking several.
    m_update->setVisible((now.modulesOutOfDate() || now.networkOutOfDate()) && !workbench().isFindingModules() &&
                         !workbench().isInferringNetwork());
    if (std::exchange(m_shown, now.data) == now.data)
        return;
    for (InputCard* card : m_cards)
        card->refresh();
    m_report->setText(now.inputReport().join("\n\n"));
    fillSamples(nullptr);
    fillGeneLists();
    for (SamplePlot* plot : m_samplePlots)
        plot->setEmptyText("Comparing the samples…");
    m_lane.start(
        [data = m_shown](JobControl& job) {
            return std::make_shared<const SampleOverview>(overviewOf(data->profiles, job));
        },
        [this](const std::shared_ptr<const SampleOverview>& overview) { showOverview(overview); });
}

int DataPage::placeOf(int column) const {
    const std::vector<PreparedSample>& samples = m_shown->profiles.samples;
    const auto found = std::ranges::find(samples, column, &PreparedSample::column);
    return found == samples.end() ? -1 : int(found - samples.begin());
}

void DataPage::fillSamples(const std::shared_ptr<const SampleOverview>& overview) {
    const QStringList names = project().inputs.expression->samples;
    const auto design = std::make_shared<const Design>(project().inputs.design);
    std::vector<double> closest(names.size(), kMissing);
    for (int place = 0; overview && place < overview->correlations.rows(); ++place) {
        std::vector<double> others(overview->correlations.row(place).begin(), overview->correlations.row(place).end());
        others[place] = kMissing;
        closest[m_shown->profiles.samples[place].column] = quantileOf(others, 1);
    }
    Column time = decimalColumn(design->timeUnit.isEmpty() ? "Time" : "Time (" + design->timeUnit + ')', {},
                                [design](int column) { return design->samples[column].time.value_or(kMissing); });
    time.text = time.plain;
    std::vector<int> selected = m_samples->selectedItems();
    std::erase_if(selected, [&](int column) { return column >= names.size(); });
    const int scrolled = m_samples->verticalScrollBar()->value();
    m_samples->setContents(
        {.columns = {{"Sample", "Untick a sample to leave it out.", [names](int column) { return names[column]; }},
                     {"Series", {}, [design](int column) { return design->samples[column].series; }},
                     time,
                     countColumn("Replicate", {}, [design](int column) { return design->samples[column].replicate; }),
                     decimalColumn(
                         "Closest match",
                         "Its highest correlation with any other sample. One far below the rest may have failed.",
                         [closest](int column) { return closest[column]; })},
         .rows = int(names.size()),
         .isChecked = [design](int column) { return design->samples[column].included; }});
    m_samples->selectItems(selected);
    m_samples->doItemsLayout();
    m_samples->verticalScrollBar()->setValue(scrolled);
    markSelectedSample();
}

void DataPage::fillGeneLists() {
    QStringList ids;
    QStringList reasons;
    for (const auto& [id, reason] : reasonsForLeavingOut(project())) {
        ids << id;
        reasons << reason;
    }
    m_leftOut->setGenes(ids, {{"Why", {}, [reasons](int gene) { return reasons[gene]; }}});
    m_tabs->setTabText(2, QString("Genes left out (%1)").arg(groupedNumber(ids.size())));

    const QStringList ofMotifs = m_shown->motifMatch.value_or(IdMatch()).unmatched;
    const QStringList unmatched = ofMotifs + m_shown->regulatorMatch.value_or(IdMatch()).unmatched;
    m_unmatched->setContents(
        {{{"Id", "No row of the expression table goes by this id.", [unmatched](int row) { return unmatched[row]; }},
          {"From", {}, [count = ofMotifs.size()](int row) { return QString(row < count ? "Motifs" : "Regulators"); }}},
         int(unmatched.size())});
    m_tabs->setTabText(3, QString("Ids that do not match (%1)").arg(groupedNumber(unmatched.size())));
}

void DataPage::showOverview(const std::shared_ptr<const SampleOverview>& overview) {
    // The project may have changed while this page was hidden.
    if (m_shown != project().data) {
        m_shown.reset();
        return;
    }
    m_histogram->setHistogram(overview->histogram, "Value");
    for (SamplePlot* plot : m_samplePlots)
        plot->setSamples(overview, sampleLabelsOf(project()));
    fillSamples(overview);
}

void DataPage::markSelectedSample() {
    const int column = m_samples->selectedItems().size() == 1 ? m_samples->selectedItems()[0] : -1;
    for (SamplePlot* plot : m_samplePlots)
        plot->mark(m_lane.isBusy() ? -1 : placeOf(column));
    m_drop->setEnabled(column >= 0 && !project().preparation.asIs);
    m_drop->setText(column < 0 || project().inputs.design.samples[column].included ? "Leave this sample out"
                                                                                   : "Use this sample");
}

} // namespace coregulon::gui
