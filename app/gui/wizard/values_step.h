#pragma once

#include "app/gui/wizard/wizard_step.h"
#include "widgets/controls/parameter_form.h"
#include "widgets/plots/sample_plots.h"

namespace coregulon::gui {

class ValuesStep : public WizardStep {
public:
    explicit ValuesStep(ImportDraft& draft);

    [[nodiscard]] bool applies() const override { return draft().reviewsExpression; }
    [[nodiscard]] bool isComplete() const override { return m_form == nullptr || m_form->isValid(); }
    void enter() override;

private:
    void explain();

    std::optional<Scale> m_guess;
    JobLane m_lane;
    QLabel* m_verdict = makeParagraph({}, TextRole::Heading);
    QLabel* m_plan = makeParagraph({}, TextRole::Muted);
    HistogramPlot* m_histogram = new HistogramPlot("Values as read");
    QBoxLayout* m_formHolder = inColumn({});
    ParameterForm* m_form = nullptr;
};

} // namespace coregulon::gui
