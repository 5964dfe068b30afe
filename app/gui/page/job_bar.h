#pragma once

#include "app/gui/document/job_lane.h"
#include "widgets/controls/building_blocks.h"

#include <QProgressBar>
#include <QTimer>

namespace coregulon::gui {

/// The phase, progress and time left of the first busy lane, and a button that cancels it.
class JobBar : public QWidget {
public:
    explicit JobBar(std::vector<JobLane*> lanes);

    /// Shown while no job runs.
    void setMessage(const QString& message);

private:
    [[nodiscard]] JobLane* busyLane() const;
    void poll();

    std::vector<JobLane*> m_lanes;
    QString m_message;
    QLabel* m_text = new LineLabel(TextRole::Muted);
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_timeLeft = makeLabel({}, TextRole::Muted);
    QPushButton* m_cancel = makeButton("Cancel", ButtonRole::Link);
    QTimer m_timer;
};

} // namespace coregulon::gui
