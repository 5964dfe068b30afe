#include "app/gui/start/project_actions.h"

#include "app/gui/wizard/import_wizard.h"
#include "widgets/controls/notices.h"

#include <QFileDialog>
#include <QMessageBox>

namespace coregulon::gui {

namespace {

constexpr auto kProjectFilter = "Coregulon project (*.coregulon)";

} // namespace

ProjectActions::ProjectActions(Workbench& workbench, QWidget& window) : m_workbench(workbench), m_window(window) {
    // Queued, as the button that asks may be gone by the time the wizard closes.
    connect(
        &workbench, &Workbench::importWanted, this, [this](FileKind kind) { import({}, kind); }, Qt::QueuedConnection);
    connect(&workbench, &Workbench::preparationWanted, this, &ProjectActions::editPreparation, Qt::QueuedConnection);
}

void ProjectActions::afterSaving(const std::function<void()>& proceed) {
    const Document& document = m_workbench.document();
    if (!document.isModified()) {
        proceed();
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::Question, "Coregulon", QString("Save the changes to “%1”?").arg(document.title()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        box, &QDialog::finished, this,
        [this, proceed](int answer) {
            if (answer == QMessageBox::Save)
                save(false, proceed);
            else if (answer == QMessageBox::Discard)
                proceed();
        },
        Qt::QueuedConnection);
    box->open();
}

void ProjectActions::openExample() {
    afterSaving([this] { m_workbench.openExample(); });
}

void ProjectActions::open(const QString& path) {
    afterSaving([this, path] { m_workbench.open(path); });
}

void ProjectActions::chooseAndOpen() {
    const QString folder = QFileInfo(Workbench::recentProjects().value(0)).path();
    if (const QString path = QFileDialog::getOpenFileName(&m_window, "Open a project", folder, kProjectFilter);
        !path.isEmpty())
        open(path);
}

void ProjectActions::save(bool asksForName, const std::function<void()>& afterwards) {
    const Document& document = m_workbench.document();
    QString path = document.path();
    if (asksForName || path.isEmpty())
        path = askSavePath(&m_window, path.isEmpty() ? document.title() + ".coregulon" : path, {kProjectFilter});
    if (!path.isEmpty())
        m_workbench.save(path, afterwards);
}

void ProjectActions::importAsNewProject() {
    afterSaving([this] { runWizard(new ImportWizard(&m_window, {}), true); });
}

void ProjectActions::import(const std::vector<Source>& sources, std::optional<FileKind> kind) {
    auto* wizard = new ImportWizard(&m_window, m_workbench.project());
    wizard->addFiles(sources, kind);
    runWizard(wizard, m_workbench.document().isEmpty());
}

void ProjectActions::editPreparation() {
    auto* wizard = new ImportWizard(&m_window, m_workbench.project());
    wizard->skipToSamples();
    runWizard(wizard, false);
}

void ProjectActions::runWizard(ImportWizard* wizard, bool isNewProject) {
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    connect(wizard, &QDialog::accepted, this, [this, wizard, isNewProject] {
        const ImportDraft& draft = wizard->draft();
        const auto adopt = [this, prepared = draft.prepared, runsModules = draft.runsModules,
                            runsNetwork = draft.runsNetwork](bool startsAfresh) {
            if (startsAfresh)
                m_workbench.replace(
                    {.inputs = prepared.inputs, .preparation = prepared.preparation, .data = prepared.data}, {}, true);
            else
                m_workbench.document().change("import", [&](Project& changed) { changed.takeInputs(prepared); });
            m_workbench.run(runsModules, runsNetwork);
            if (runsModules || runsNetwork)
                emit m_workbench.pageWanted(runsModules ? "Rules" : "Network");
        };
        // Simulated results must not linger beside real data.
        if (!isNewProject && m_workbench.project().inputs.simulated && !draft.inputs.simulated)
            afterSaving([adopt] { adopt(true); });
        else
            adopt(isNewProject);
    });
    wizard->open();
}

} // namespace coregulon::gui
