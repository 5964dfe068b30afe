#pragma once

#include "core/project/import.h"
#include "widgets/controls/parameter_form.h"
#include "widgets/tables/preview_model.h"
#include "widgets/tables/sheet_view.h"

namespace coregulon::gui {

/// A file with all that was guessed about it.
struct ExaminedFile {
    ImportFile file;
    TableLayout layout;
    QString problem;
};

/// Reads only the start of the file. Without a kind it recognises one.
ExaminedFile examine(const Source& source, std::optional<FileKind> kind, const ReadOptions& options);

/// The start of one file with each guess shown, and the controls that override them.
class FilePreview : public QWidget {
    Q_OBJECT

public:
    FilePreview();
    /// `isSameFile` keeps the controls as the user left them.
    void setFile(const ExaminedFile& examined, bool isSameFile);

signals:
    void edited(const coregulon::ImportFile& file);

private:
    void rebuildForm(const TableFormat& format);
    void assignRole(ColumnRole role);

    ImportFile m_file;
    std::vector<ColumnRole> m_roles;
    QComboBox* m_kind = makeChoice("Kind of file");
    QLabel* m_guesses = makeParagraph({}, TextRole::Muted);
    QLabel* m_problem = makeParagraph({}, TextRole::Problem);
    QPushButton* m_correct = makeButton("Correct the guesses");
    PreviewModel* m_model = new PreviewModel(this);
    SheetView* m_view = new SheetView("Preview");
    QWidget* m_corrections = nullptr;
    QBoxLayout* m_formHolder = inColumn({});
    ParameterForm* m_form = nullptr;
    QComboBox* m_role = makeChoice("Use the selected columns as");
};

} // namespace coregulon::gui
