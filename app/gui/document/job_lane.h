#pragma once

#include "core/base/job_control.h"

#include <QObject>
#include <QThread>

namespace coregulon::gui {

/// Runs one job at a time off the GUI thread. Starting another cancels it, and its result is dropped.
class JobLane : public QObject {
    Q_OBJECT

public:
    JobLane() = default;
    ~JobLane() override;
    Q_DISABLE_COPY_MOVE(JobLane)

    /// `work(job)` runs on another thread, so it must own all that it reads. `done(result)` runs on this one.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](JobControl& job) mutable -> Delivery {
            return [done, result = work(job)]() mutable { done(std::move(result)); };
        });
    }
    void cancel();
    /// Blocks until no thread of this lane runs.
    void wait();

    [[nodiscard]] bool isBusy() const { return m_current != nullptr; }
    [[nodiscard]] JobControl::Status status() const { return isBusy() ? m_current->status() : JobControl::Status(); }

signals:
    void busyChanged();
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(JobControl&)> work);

    std::shared_ptr<JobControl> m_current;
};

} // namespace coregulon::gui
