#include "app/gui/wizard/motifs_step.h"

#include "core/data/bases.h"
#include "core/sequence/site_tables.h"

namespace coregulon::gui {

MotifsStep::MotifsStep(ImportDraft& draft) : WizardStep("Motifs", "Which motifs are in the promoters?", draft) {
    m_apply->setAutoDefault(false);
    setLayout(inRow({{makeCard({m_verdict, m_promoters, {m_motifs, 1}}), 1},
                     makeCard({m_formHolder, inRow({{}, m_apply}), {m_density, 1}})}));
    connect(m_apply, &QPushButton::clicked, this, [this] { leave([this] { showScan(); }); });
}

bool MotifsStep::applies() const {
    const Inputs& inputs = draft().inputs;
    const Inputs& before = draft().base.inputs;
    return inputs.promoters &&
           (draft().isEditing || inputs.promoters != before.promoters || inputs.library != before.library);
}

bool MotifsStep::needsCutting() const {
    const Inputs& inputs = draft().inputs;
    return inputs.promoters->cutWith.value_or(inputs.promoterSettings) != inputs.promoterSettings;
}

void MotifsStep::enter() {
    Inputs& inputs = draft().inputs;
    // A project keeps the promoters, but not the genome that they were cut from.
    const bool hasGenome = inputs.promoters->cutWith && inputs.promoters != draft().base.inputs.promoters;
    Parameters parameters = hasGenome ? inputs.promoterSettings.parameters() : Parameters();
    std::ranges::copy(inputs.scanSettings.parameters(), std::back_inserter(parameters));
    clearLayout(*m_formHolder);
    m_formHolder->addWidget(m_form = new ParameterForm(parameters));
    connect(m_form, &ParameterForm::changed, this, [this] {
        m_apply->setEnabled(m_form->isValid() && draft().inputs != draft().prepared.inputs);
        emit changed();
    });
    showScan();
}

void MotifsStep::leave(const std::function<void()>& proceed) {
    if (!needsCutting()) {
        draft().prepare(proceed);
        return;
    }
    draft().lane.start([files = draft().otherFiles,
                        inputs = draft().inputs](JobControl& job) { return importSequences(files, inputs, job); },
                       [this, proceed](Inputs cut) {
                           draft().inputs = std::move(cut);
                           draft().prepare(proceed);
                       });
}

void MotifsStep::showScan() {
    const Inputs& inputs = draft().prepared.inputs;
    const auto scan = inputs.scan;
    const auto table = inputs.motifs;
    m_apply->setEnabled(false);
    m_verdict->setText(describeScan(*scan, *table));
    m_promoters->setText(
        (QStringList{describePromoters(*inputs.promoters) + '.'} + inputs.promoters->origin.notes).join(' '));
    std::vector<Column> columns{{"Motif", {}, [=](int row) { return scan->families[row].name; }},
                                {"Sequence", "The consensus of its most informative member",
                                 [=](int row) { return consensusOf(scan->families[row].members[0].frequencies); }},
                                percentColumn("Promoters", "The share of the promoters that have it", [=](int row) {
                                    return double(table->sets[row].members.size()) / double(table->genes.size());
                                })};
    if (scan->isDiscovered())
        columns.push_back(probabilityColumn("q", "Of its best word, allowing for every word and window tried",
                                            [=](int row) { return std::log(scan->families[row].q); }));
    else
        columns.push_back({"Source", {}, [=](int row) { return scan->families[row].members[0].source; }});
    m_motifs->setContents({columns, int(scan->families.size())});
    m_motifs->sortByColumn(scan->isDiscovered() ? 3 : -1, Qt::AscendingOrder);

    std::vector<int> motifsOfPromoter(table->genes.size());
    for (const GeneSet& set : table->sets)
        for (const int promoter : set.members)
            ++motifsOfPromoter[promoter];
    Histogram histogram{-0.5, std::max(5, std::ranges::max(motifsOfPromoter)) + 0.5, {}};
    histogram.counts.resize(size_t(histogram.high - histogram.low));
    for (const int count : motifsOfPromoter)
        ++histogram.counts[count];
    m_density->setHistogram(histogram, "Motifs in a promoter");
}

} // namespace coregulon::gui
