#include "app/gui/wizard/samples_step.h"

#include "app/gui/wizard/sources.h"
#include "core/io/sample_labels.h"
#include "core/io/sample_sheet.h"
#include "core/prepare/design_summary.h"

namespace coregulon::gui {

SamplesStep::SamplesStep(ImportDraft& draft) : WizardStep("Samples", "Which sample is which?", draft) {
    m_view->setModel(m_model);
    m_view->horizontalHeader()->setDefaultSectionSize(9 * fontMetrics().height());
    m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const auto& [unit, label] : {std::pair("", "no unit"),
                                      {"s", "seconds"},
                                      {"min", "minutes"},
                                      {"h", "hours"},
                                      {"d", "days"},
                                      {"weeks", "weeks"}})
        m_unit->addItem(label, QString(unit));
    QPushButton* fromHeaders = makeButton("Read the headers");
    QPushButton* inOrder = makeButton("Keep the file’s order");
    inOrder->setToolTip("Every sample on its own, as one series");
    QPushButton* evenly = makeButton("Fill in times…");
    evenly->setToolTip("Gives the selected samples, or all, evenly spaced times from 0");
    QPushButton* fromSheet = makeButton("Load a sample sheet…");
    setLayout(inColumn(
        {makeCard({m_summary,
                   makeParagraph("Samples with the same series and time are replicates. Type to change all selected "
                                 "cells of a column, paste from a spreadsheet, or untick a sample to leave it out.",
                                 TextRole::Muted),
                   {m_view, 1},
                   inRow({makeLabel("Times are in"), m_unit, {}, evenly, fromHeaders, inOrder, fromSheet})})}));

    connect(m_model, &QAbstractItemModel::dataChanged, this, &SamplesStep::takeEdits);
    connect(m_model, &QAbstractItemModel::headerDataChanged, this, &SamplesStep::takeEdits);
    connect(m_model, &DesignModel::refused, this, &WizardStep::problem);
    connect(m_unit, &QComboBox::activated, this, [this] { m_model->setTimeUnit(m_unit->currentData().toString()); });
    connect(fromHeaders, &QPushButton::clicked, this,
            [this] { setDesign(designFromLabels(this->draft().inputs.expression->samples)); });
    connect(inOrder, &QPushButton::clicked, this,
            [this] { setDesign(plainDesign(this->draft().inputs.expression->samples)); });
    connect(evenly, &QPushButton::clicked, this, &SamplesStep::spaceEvenly);
    connect(fromSheet, &QPushButton::clicked, this, &SamplesStep::loadSheet);
}

void SamplesStep::setDesign(const Design& design) {
    m_model->setDesign(draft().inputs.expression->samples, design);
    takeEdits();
}

void SamplesStep::takeEdits() {
    const Design& design = draft().inputs.design = m_model->design();
    const bool hasTimes =
        std::ranges::any_of(design.samples, [](const SamplePlace& place) { return place.time.has_value(); });
    m_summary->setText(describeDesign(design) + (hasTimes ? "" : ". They are taken in this order."));
    m_unit->setCurrentIndex(std::max(0, m_unit->findData(design.timeUnit)));
    emit changed();
}

void SamplesStep::spaceEvenly() {
    bool isAccepted = false;
    const QString text = QInputDialog::getText(
        this, "Fill in times", "Time from one sample to the next:", QLineEdit::Normal, "10 min", &isAccepted);
    const std::optional<Duration> step = parseDuration(text);
    if (!isAccepted)
        return;
    if (!step || step->value <= 0) {
        emit problem(QString("“%1” is not a length of time. Type one such as 10 min or 0.5 h.").arg(text));
        return;
    }
    const bool takesAll = m_view->selectionModel()->selectedIndexes().size() < 2;
    int steps = 0;
    for (int row = 0; row < m_model->rowCount(); ++row)
        if (takesAll || m_view->selectionModel()->rowIntersectsSelection(row))
            m_model->setData(m_model->index(row, DesignModel::TimeField),
                             QString::number(step->value * steps++, 'g', 10) + ' ' + step->unit, Qt::EditRole);
}

void SamplesStep::loadSheet() {
    if (const std::vector<Source> chosen = chooseSources(this); !chosen.empty())
        draft().lane.start([sheet = chosen[0], samples = draft().inputs.expression->samples](
                               JobControl&) { return readSampleSheet(sheet, samples); },
                           [this](const Design& design) { setDesign(design); });
}

void SamplesStep::leave(const std::function<void()>& proceed) {
    numberReplicates(draft().inputs.design);
    if (std::ranges::any_of(draft().inputs.design.samples, &SamplePlace::included))
        proceed();
    else
        emit problem("Every sample is left out. Tick at least one.");
}

} // namespace coregulon::gui
