#pragma once

#include "app/gui/document/job_lane.h"
#include "core/project/import.h"
#include "core/project/project.h"

#include <QWidget>

namespace coregulon::gui {

/// What the wizard's steps fill in, one after the other. The open project is not touched until the last.
struct ImportDraft {
    Project base;
    Inputs inputs;
    PreparationSettings preparation;
    bool reviewsExpression = true;
    Project prepared; ///< `base` with the inputs and preparation above.
    bool runsModules = false;
    bool runsNetwork = false;
    bool isEditing = false;             ///< The user came to change the design or the preparation, and needs no file.
    std::vector<ImportFile> otherFiles; ///< Those that were read, but for the expression tables.
    JobLane lane;

    /// Brings `prepared` up to date, then calls `afterwards`.
    void prepare(const std::function<void()>& afterwards);
};

class WizardStep : public QWidget {
    Q_OBJECT

public:
    WizardStep(const QString& title, const QString& question, ImportDraft& draft) : m_draft(draft) {
        setAccessibleName(title);
        setAccessibleDescription(question);
    }

    [[nodiscard]] virtual bool applies() const { return true; }
    [[nodiscard]] virtual bool isComplete() const { return true; }
    [[nodiscard]] virtual bool needsPreparedData() const { return false; }
    virtual void enter() {}
    /// Calls `proceed` once the step's work is done, and not at all if it fails.
    virtual void leave(const std::function<void()>& proceed) { proceed(); }

signals:
    void changed();
    void problem(const QString& message);

protected:
    [[nodiscard]] ImportDraft& draft() const { return m_draft; }

private:
    ImportDraft& m_draft;
};

} // namespace coregulon::gui
