#include "app/gui/wizard/values_step.h"

#include "core/prepare/scale.h"

namespace coregulon::gui {

ValuesStep::ValuesStep(ImportDraft& draft) : WizardStep("Values", "What are the numbers?", draft) {
    setLayout(inRow({{makeCard({m_verdict, m_plan, {m_histogram, 1}}), 1},
                     makeCard({m_formHolder,
                               {},
                               makeParagraph("The values as read are kept, so all of this can be changed later.",
                                             TextRole::Muted)})}));
}

void ValuesStep::enter() {
    Parameters parameters = draft().preparation.parameters();
    QStringList courses;
    for (const SamplePlace& place : draft().inputs.design.samples)
        if (place.time && place.included && !place.series.isEmpty() && !courses.contains(place.series))
            courses << place.series;
    Parameter& control =
        *std::ranges::find(parameters, "control", [](const Parameter& each) { return each.description.name; });
    control.kind = Parameter::Kind::Choice;
    control.choices = {{"", "None"}};
    for (const QString& name : courses.size() > 1 ? courses : QStringList())
        control.choices.push_back({name, name});
    clearLayout(*m_formHolder);
    m_formHolder->addWidget(m_form = new ParameterForm(parameters));
    connect(m_form, &ParameterForm::changed, this, &ValuesStep::explain);

    m_guess.reset();
    explain();
    m_lane.start([table = draft().inputs.expression](
                     JobControl&) { return std::pair(guessScale(table->values), histogramOf(table->values)); },
                 [this](const std::pair<Scale, Histogram>& seen) {
                     m_guess = seen.first;
                     m_histogram->setHistogram(seen.second, "Value as read");
                     explain();
                 });
}

void ValuesStep::explain() {
    const PreparationSettings& settings = draft().preparation;
    const Scale scale = settings.scale == Scale::Automatic ? m_guess.value_or(Scale::Automatic) : settings.scale;
    m_verdict->setText(m_guess ? "These look like " + nameOf(*m_guess) +
                                     (scale == m_guess ? "" : ", but will be taken as " + nameOf(scale)) + '.'
                               : "Looking at the values…");
    const QStringList plans{
        "",
        "Genes with few reads are left out, the samples are evened out, and all is put on a log2 scale.",
        "They are put on a log2 scale.",
        "They are put on a log2 scale, so that doubling and halving count alike.",
        "They are on a log scale already, and stay as they are.",
        "They are on a log scale already, and stay as they are."};
    m_plan->setText(settings.asIs ? "They are used as they are." : plans[int(scale)]);
    emit changed();
}

} // namespace coregulon::gui
