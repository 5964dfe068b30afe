#pragma once

#include "app/gui/document/workbench.h"
#include "core/io/source.h"

#include <QWidget>

namespace coregulon::gui {

/// What the File menu does: the questions and dialogs around opening, importing and saving.
class ProjectActions : public QObject {
public:
    ProjectActions(Workbench& workbench, QWidget& window);

    /// Runs `proceed` once the open project is saved or the user has let it go.
    void afterSaving(const std::function<void()>& proceed);
    void openExample();
    void open(const QString& path);
    void chooseAndOpen();
    void save(bool asksForName, const std::function<void()>& afterwards = {});

    void importAsNewProject();
    /// Into the open project. `kind` is what the user asked to add, if anything.
    void import(const std::vector<Source>& sources, std::optional<FileKind> kind = {});
    void editPreparation();

private:
    void runWizard(class ImportWizard* wizard, bool isNewProject);

    Workbench& m_workbench;
    QWidget& m_window;
};

} // namespace coregulon::gui
