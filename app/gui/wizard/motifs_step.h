#pragma once

#include "app/gui/wizard/wizard_step.h"
#include "widgets/controls/parameter_form.h"
#include "widgets/plots/sample_plots.h"
#include "widgets/tables/table_view.h"

namespace coregulon::gui {

/// What the scan or the discovery found in the promoters, with the settings to change that.
class MotifsStep : public WizardStep {
public:
    explicit MotifsStep(ImportDraft& draft);

    [[nodiscard]] bool applies() const override;
    [[nodiscard]] bool needsPreparedData() const override { return true; }
    [[nodiscard]] bool isComplete() const override { return m_form == nullptr || m_form->isValid(); }
    void enter() override;
    void leave(const std::function<void()>& proceed) override;

private:
    [[nodiscard]] bool needsCutting() const;
    void showScan();

    QLabel* m_verdict = makeParagraph({}, TextRole::Heading);
    QLabel* m_promoters = makeParagraph({}, TextRole::Muted);
    HistogramPlot* m_density = new HistogramPlot("Motif density");
    TableView* m_motifs = new TableView("Motifs");
    QBoxLayout* m_formHolder = inColumn({});
    ParameterForm* m_form = nullptr;
    QPushButton* m_apply = makeButton("Apply");
};

} // namespace coregulon::gui
