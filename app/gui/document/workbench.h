#pragma once

#include "app/gui/document/document.h"
#include "app/gui/document/evidence_keeper.h"
#include "app/gui/document/job_lane.h"
#include "app/gui/document/recovery.h"
#include "core/io/file_kind.h"
#include "core/prepare/regulator_proposal.h"

namespace coregulon::gui {

/// The document, and all the slow things that can be done to it. It shows nothing itself.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();

    Document& document() { return m_document; }
    [[nodiscard]] const Project& project() const { return m_document.project(); }
    EvidenceKeeper& evidence() { return m_evidence; }
    Recovery& recovery() { return m_recovery; }
    /// The jobs whose progress the user sees.
    std::vector<JobLane*> lanes() {
        return {&m_inputLane, &m_moduleLane, &m_networkLane, &m_exportLane, &m_figureLane};
    }
    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] bool isFindingModules() const { return m_moduleLane.isBusy(); }
    [[nodiscard]] bool isInferringNetwork() const { return m_networkLane.isBusy(); }

    /// These replace the open project without asking, but only once they have succeeded.
    void openExample();
    void open(const QString& path);
    void restore(const QString& leftover);
    void replace(Project project, const QString& path, bool needsSaving);

    void save(const QString& path, const std::function<void()>& afterwards = {});
    JobLane& exportLane() { return m_exportLane; }
    JobLane& figureLane() { return m_figureLane; }
    static QStringList recentProjects();

    void includeSample(int column, bool isIncluded);
    void removeEvidence(const QString& file);
    void proposeRegulators(RegulatorSource source);
    void findModules() { run(true, false); }
    void inferNetwork();
    void crossValidate(Folds folds);
    /// One after the other, so that the quick one is not kept waiting.
    void run(bool runsModules, bool runsNetwork);
    void updateResults() { run(project().modulesOutOfDate(), project().networkOutOfDate()); }

signals:
    void failed(const QString& message);
    void finished(const QString& message);
    void analysesBusyChanged();
    /// Pages ask the window for the wizard through these.
    void importWanted(coregulon::FileKind kind);
    void preparationWanted();
    void pageWanted(const QString& title);

private:
    /// `edit` builds on any change that is still being prepared, so that a quick second click does not lose the first.
    void changeInputs(const QString& action, const std::function<void(Inputs&)>& edit);

    Document m_document;
    Recovery m_recovery{m_document};
    EvidenceKeeper m_evidence{m_document};
    JobLane m_inputLane;
    JobLane m_moduleLane;
    JobLane m_networkLane;
    JobLane m_exportLane;
    JobLane m_figureLane;
    JobLane m_saveLane;
    Inputs m_pendingInputs;
    const Dataset* m_pendingBase = nullptr;
};

} // namespace coregulon::gui
