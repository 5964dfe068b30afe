#pragma once

#include "app/gui/figures/figure_actions.h"
#include "app/gui/figures/figure_canvas.h"
#include "app/gui/page/page.h"
#include "widgets/controls/parameter_form.h"

namespace coregulon::gui {

class FiguresPage : public Page {
public:
    FiguresPage(Workbench& workbench, FigureActions& actions);
    [[nodiscard]] Progress progress() const override;

protected:
    void refresh() override;

private:
    [[nodiscard]] const Figure& figure() const { return project().figures[m_actions.current()]; }
    /// Edits in a row with the same `action` are one step to undo.
    void edit(const QString& action, const std::function<void(Figure&)>& change, bool merges = false);
    void pick(int panel);
    void removePanel();
    QBoxLayout* makeToolRow();

    FigureActions& m_actions;
    int m_panel = -1;
    PageSettings m_page;
    PanelLook m_look;
    QComboBox* m_figures = makeChoice("Figure to edit");
    QComboBox* m_panels = makeChoice("Panel to edit");
    FigureCanvas* m_canvas = new FigureCanvas;
    ParameterForm* m_pageForm = nullptr;
    ParameterForm* m_lookForm = new ParameterForm(m_look.parameters());
    QPushButton* m_remove = makeButton("Remove");
    QPushButton* m_ready = makeButton("Ready figure");
    QPushButton* m_export = makeButton("Export…", ButtonRole::Primary);
    QLabel* m_hint = makeParagraph({}, TextRole::Muted);
};

} // namespace coregulon::gui
