#pragma once

#include "app/gui/wizard/wizard_step.h"
#include "widgets/controls/building_blocks.h"

#include <QDialog>
#include <QStackedWidget>

namespace coregulon::gui {

class FilesStep;

class ImportWizard : public QDialog {
public:
    ImportWizard(QWidget* parent, const Project& base);
    ~ImportWizard() override;
    Q_DISABLE_COPY_MOVE(ImportWizard)

    /// `wanted` is the kind of file that the user set out to add.
    void addFiles(const std::vector<Source>& sources, std::optional<FileKind> wanted = {});
    void skipToSamples();
    [[nodiscard]] const ImportDraft& draft() const { return m_draft; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] WizardStep* step(int index) const { return static_cast<WizardStep*>(m_steps->widget(index)); }
    /// The nearest step that applies, before or after the present one; −1 if there is none.
    [[nodiscard]] int neighbour(int direction) const;
    void goTo(int index);
    void advance();
    void updateControls();
    void showProblem(const QString& message);

    ImportDraft m_draft;
    int m_resumeAt = -1;
    FilesStep* m_files;
    QStackedWidget* m_steps = new QStackedWidget;
    QLabel* m_question = makeLabel({}, TextRole::Title);
    QLabel* m_place = makeLabel({}, TextRole::Muted);
    QLabel* m_problem = makeParagraph({}, TextRole::Problem);
    QPushButton* m_cancel = makeButton("Cancel");
    QPushButton* m_back = makeButton("Back");
    QPushButton* m_next = makeButton("Next", ButtonRole::Primary);
};

} // namespace coregulon::gui
