#pragma once

#include "app/gui/wizard/wizard_step.h"
#include "widgets/controls/building_blocks.h"
#include "widgets/tables/design_model.h"
#include "widgets/tables/sheet_view.h"

namespace coregulon::gui {

class SamplesStep : public WizardStep {
public:
    explicit SamplesStep(ImportDraft& draft);

    [[nodiscard]] bool applies() const override { return draft().reviewsExpression; }
    void enter() override { setDesign(draft().inputs.design); }
    void leave(const std::function<void()>& proceed) override;

private:
    void setDesign(const Design& design);
    void takeEdits();
    void spaceEvenly();
    void loadSheet();

    DesignModel* m_model = new DesignModel(this);
    SheetView* m_view = new SheetView("Design");
    QLabel* m_summary = makeParagraph({}, TextRole::Heading);
    QComboBox* m_unit = makeChoice("Time unit");
};

} // namespace coregulon::gui
