#include "app/gui/document/workbench.h"

#include "core/example/example.h"
#include "core/project/project_file.h"

#include <QFileInfo>
#include <QSettings>

namespace coregulon::gui {

namespace {

constexpr auto kRecentKey = "recentProjects";

void remember(const QString& path) {
    QStringList recent = Workbench::recentProjects();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue(kRecentKey, recent.mid(0, 8));
}

} // namespace

Workbench::Workbench() {
    for (JobLane* lane : {&m_inputLane, &m_moduleLane, &m_networkLane, &m_exportLane, &m_figureLane, &m_saveLane})
        connect(lane, &JobLane::failed, this, &Workbench::failed);
    for (JobLane* lane : {&m_moduleLane, &m_networkLane})
        connect(lane, &JobLane::busyChanged, this, &Workbench::analysesBusyChanged);
}

bool Workbench::isBusy() const {
    return std::ranges::any_of(
        std::array{&m_inputLane, &m_moduleLane, &m_networkLane, &m_exportLane, &m_figureLane, &m_saveLane},
        &JobLane::isBusy);
}

QStringList Workbench::recentProjects() {
    return QSettings().value(kRecentKey).toStringList();
}

void Workbench::replace(Project project, const QString& path, bool needsSaving) {
    for (JobLane* lane : {&m_inputLane, &m_moduleLane, &m_networkLane, &m_figureLane})
        lane->cancel();
    m_document.replace(std::move(project), path, needsSaving);
}

void Workbench::openExample() {
    m_inputLane.start([](JobControl& job) { return analyseExample(simulateOrganism(1), 1, job); },
                      [this](Project example) { replace(std::move(example), {}, false); });
}

void Workbench::open(const QString& path) {
    m_inputLane.start([path](JobControl& job) { return loadProject(path, job); },
                      [this, path](Project loaded) {
                          remember(path);
                          replace(std::move(loaded), QFileInfo(path).absoluteFilePath(), false);
                      });
}

void Workbench::restore(const QString& leftover) {
    m_inputLane.start([leftover](JobControl& job) { return loadProject(leftover, job); },
                      [this, leftover](Project loaded) {
                          m_recovery.adopt(leftover);
                          replace(std::move(loaded), {}, true);
                      });
}

void Workbench::save(const QString& path, const std::function<void()>& afterwards) {
    // An earlier save must not land on top of this one.
    m_saveLane.wait();
    m_saveLane.start(
        [path, saved = project()](JobControl&) {
            saveProject(saved, path);
            return true;
        },
        [this, path, afterwards, revision = m_document.revision()](bool) {
            remember(path);
            m_document.markSaved(path, revision);
            emit finished("Saved " + QFileInfo(path).fileName());
            if (afterwards)
                afterwards();
        });
}

void Workbench::includeSample(int column, bool isIncluded) {
    changeInputs((isIncluded ? "use " : "leave out ") + project().inputs.expression->samples[column],
                 [&](Inputs& inputs) { inputs.design.samples[column].included = isIncluded; });
}

void Workbench::removeEvidence(const QString& file) {
    changeInputs("remove " + file, [&](Inputs& inputs) { inputs.evidence.remove(file); });
}

void Workbench::proposeRegulators(RegulatorSource source) {
    m_inputLane.start(
        [source, inputs = project().inputs](JobControl&) {
            return std::make_shared<const GeneList>(coregulon::proposeRegulators(inputs, source));
        },
        [this](const std::shared_ptr<const GeneList>& list) {
            changeInputs("propose regulators", [&](Inputs& inputs) { inputs.regulators = list; });
        });
}

void Workbench::changeInputs(const QString& action, const std::function<void(Inputs&)>& edit) {
    Inputs inputs = m_inputLane.isBusy() && m_pendingBase == project().data.get() ? m_pendingInputs : project().inputs;
    edit(inputs);
    m_pendingInputs = inputs;
    m_pendingBase = project().data.get();
    m_inputLane.start(
        [inputs, copy = project()](JobControl& job) mutable {
            copy.setInputs(inputs, copy.preparation, job);
            return copy;
        },
        [this, action](const Project& prepared) {
            if (std::exchange(m_pendingBase, nullptr) == project().data.get())
                m_document.change(action, [&](Project& changed) { changed.takeInputs(prepared); });
        });
}

void Workbench::run(bool runsModules, bool runsNetwork) {
    if (!runsModules) {
        if (runsNetwork)
            inferNetwork();
        return;
    }
    m_moduleLane.start(
        [copy = project()](JobControl& job) mutable {
            copy.runModules(job);
            return copy;
        },
        [this, runsNetwork](const Project& analysed) {
            m_document.change("find modules", [&](Project& changed) { changed.takeModules(analysed); });
            emit finished(describeOutcome(*analysed.modules));
            run(false, runsNetwork);
        });
}

void Workbench::crossValidate(Folds folds) {
    m_networkLane.start(
        [folds, copy = project()](JobControl& job) mutable {
            copy.crossValidateNetwork(folds, job);
            return copy;
        },
        [this](const Project& validated) {
            m_document.change("cross-validate", [&](Project& changed) { changed.takeNetwork(validated); });
        });
}

void Workbench::inferNetwork() {
    m_networkLane.start(
        [copy = project()](JobControl& job) mutable {
            copy.runNetwork(job);
            return copy;
        },
        [this](const Project& analysed) {
            m_document.change("infer the network", [&](Project& changed) { changed.takeNetwork(analysed); });
            emit finished(describeOutcome(*analysed.network));
        });
}

} // namespace coregulon::gui
