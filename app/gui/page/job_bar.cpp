#include "app/gui/page/job_bar.h"

namespace coregulon::gui {

JobBar::JobBar(std::vector<JobLane*> lanes) : m_lanes(std::move(lanes)) {
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(180);
    m_progress->setAccessibleName("Progress");
    m_cancel->setAccessibleName("Cancel the running job");
    setLayout(inRow({{m_text, 1}, m_timeLeft, m_progress, m_cancel}, 10));
    layout()->setContentsMargins(10, 0, 4, 0);
    setMinimumHeight(fontMetrics().height() + 8);
    m_timer.setInterval(100);
    m_timer.callOnTimeout(this, &JobBar::poll);
    for (JobLane* lane : m_lanes)
        connect(lane, &JobLane::busyChanged, this, &JobBar::poll);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_message = "Cancelled.";
        if (JobLane* lane = busyLane())
            lane->cancel();
    });
    poll();
}

void JobBar::setMessage(const QString& message) {
    m_message = message;
    poll();
}

JobLane* JobBar::busyLane() const {
    const auto found = std::ranges::find_if(m_lanes, &JobLane::isBusy);
    return found == m_lanes.end() ? nullptr : *found;
}

void JobBar::poll() {
    const JobLane* lane = busyLane();
    for (QWidget* part : std::array<QWidget*, 3>{m_progress, m_timeLeft, m_cancel})
        part->setVisible(lane != nullptr);
    if (lane == nullptr) {
        m_timer.stop();
        m_text->setText(m_message);
        return;
    }
    m_timer.start();
    const JobControl::Status status = lane->status();
    m_text->setText((status.phase.isEmpty() ? "Working" : status.phase) + "…");
    m_progress->setRange(0, status.fraction ? 1000 : 0);
    m_progress->setValue(int(1000 * status.fraction.value_or(0)));
    const double seconds = status.secondsLeft.value_or(0);
    m_timeLeft->setText(seconds < 1    ? ""
                        : seconds < 90 ? QString("%1 s left").arg(qRound(seconds))
                                       : QString("%1 min left").arg(qRound(seconds / 60)));
}

} // namespace coregulon::gui
