#pragma once

#include "app/gui/wizard/wizard_step.h"
#include "widgets/controls/building_blocks.h"

#include <QCheckBox>

namespace coregulon::gui {

/// How the ids of the other files meet those of the expression table. It stops the wizard where too few do.
class MatchingStep : public WizardStep {
    Q_OBJECT

public:
    explicit MatchingStep(ImportDraft& draft);

    [[nodiscard]] bool applies() const override {
        return !draft().inputs.expression || draft().inputs.motifs || draft().inputs.promoters ||
               draft().inputs.regulators || !draft().inputs.evidence.files().isEmpty();
    }
    [[nodiscard]] bool needsPreparedData() const override { return true; }
    [[nodiscard]] bool isComplete() const override { return m_isComplete; }
    void enter() override;

signals:
    void namesWanted();

private:
    void addCard(const QString& title, const IdMatch& match, const std::function<void()>& leaveOut);

    QBoxLayout* m_cards = inColumn({});
    bool m_isComplete = true;
};

/// What was done, and which analyses are now possible.
class SummaryStep : public WizardStep {
public:
    explicit SummaryStep(ImportDraft& draft);

    [[nodiscard]] bool needsPreparedData() const override { return true; }
    void enter() override;
    void leave(const std::function<void()>& proceed) override;

private:
    QLabel* m_report = makeParagraph();
    QCheckBox* m_modules = new QCheckBox("Find modules");
    QLabel* m_aboutModules = makeParagraph({}, TextRole::Muted);
    QCheckBox* m_network = new QCheckBox("Infer the network");
    QLabel* m_aboutNetwork = makeParagraph({}, TextRole::Muted);
};

} // namespace coregulon::gui
