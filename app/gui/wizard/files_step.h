#pragma once

#include "app/gui/wizard/file_preview.h"
#include "app/gui/wizard/wizard_step.h"

#include <QListWidget>
#include <QStackedWidget>

namespace coregulon::gui {

class FilesStep : public WizardStep {
public:
    explicit FilesStep(ImportDraft& draft);

    void add(const std::vector<Source>& sources, std::optional<FileKind> wanted = {});
    [[nodiscard]] bool isComplete() const override;
    void leave(const std::function<void()>& proceed) override;

private:
    void reexamine(const ImportFile& file);
    void removeCurrent();
    void showFiles(int current, bool isSameFile = false);
    void showAdvice(std::optional<FileKind> wanted);
    [[nodiscard]] std::vector<ImportFile> files(bool tables) const;

    std::vector<ExaminedFile> m_files;
    std::vector<Source> m_arriving;
    std::optional<FileKind> m_wanted;
    /// What was read last, so that going back to add a small file does not read a large table again.
    std::vector<ImportFile> m_readTables;
    Inputs m_withTables;
    JobLane m_addLane;
    JobLane m_editLane;
    QListWidget* m_list = new QListWidget;
    QPushButton* m_remove = makeButton("Remove");
    QLabel* m_stillWanted = makeParagraph({}, TextRole::Muted);
    QLabel* m_fateQuestion = makeParagraph();
    QComboBox* m_fate = makeChoice("The project’s present table", {"Replace it", "Keep it, and add these samples"});
    QStackedWidget* m_right = new QStackedWidget;
    QBoxLayout* m_advice = inColumn({}, 3);
    FilePreview* m_preview = new FilePreview;
};

} // namespace coregulon::gui
