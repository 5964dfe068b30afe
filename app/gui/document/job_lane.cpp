#include "app/gui/document/job_lane.h"

#include "core/base/errors.h"
#include "core/data/limits.h"

namespace coregulon::gui {

JobLane::~JobLane() {
    if (m_current)
        m_current->cancel();
    wait();
}

void JobLane::wait() {
    for (QThread* worker : findChildren<QThread*>())
        worker->wait();
}

void JobLane::cancel() {
    if (const auto job = std::exchange(m_current, nullptr)) {
        job->cancel();
        emit busyChanged();
    }
}

void JobLane::launch(std::function<Delivery(JobControl&)> work) {
    const auto job = std::make_shared<JobControl>();
    const auto outcome = std::make_shared<Delivery>();
    QThread* worker = QThread::create([this, job, outcome, run = std::move(work)] {
        const auto failure = [this](const QString& message) -> Delivery {
            return [this, message] { emit failed(message); };
        };
        try {
            *outcome = run(*job);
        } catch (const Cancelled&) {
            *outcome = [] {};
        } catch (const std::bad_alloc&) {
            *outcome = failure(kOutOfMemory);
        } catch (const std::exception& error) {
            *outcome = failure(QString::fromUtf8(error.what()));
        }
    });
    worker->setParent(this);
    connect(worker, &QThread::finished, this, [this, worker, job, outcome] {
        worker->deleteLater();
        if (job != m_current)
            return;
        m_current.reset();
        (*outcome)();
        emit busyChanged();
    });
    if (const auto earlier = std::exchange(m_current, job))
        earlier->cancel();
    worker->start();
    emit busyChanged();
}

} // namespace coregulon::gui
