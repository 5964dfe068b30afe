#include "core/base/job_control.h"

#include "core/base/errors.h"

#include <QThread>

#include <thread>
#include <vector>

namespace coregulon {

JobControl::JobControl(int threads) : m_threads(threads > 0 ? threads : QThread::idealThreadCount()) {}

JobControl::Status JobControl::status() const {
    const std::scoped_lock lock(m_phaseMutex);
    Status status{m_phase, {}, {}};
    if (m_steps > 0) {
        const double fraction = std::min(1.0, double(m_done) / double(m_steps));
        const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - m_phaseStart).count();
        status.fraction = fraction;
        // An estimate from the first moments jumps about too much to be of use.
        if (elapsed > 1 && fraction > 0.005)
            status.secondsLeft = elapsed * (1 - fraction) / fraction;
    }
    return status;
}

void JobControl::throwIfCancelled() const {
    if (m_cancelled.load(std::memory_order_relaxed))
        throw Cancelled();
}

void JobControl::setStage(const QString& stage) {
    const std::scoped_lock lock(m_phaseMutex);
    m_stage = stage;
}

void JobControl::beginPhase(const QString& phase, qint64 steps) {
    throwIfCancelled();
    const std::scoped_lock lock(m_phaseMutex);
    m_phase = m_stage.isEmpty() ? phase : m_stage + ": " + phase;
    m_steps = steps;
    m_done = 0;
    m_phaseStart = std::chrono::steady_clock::now();
}

void JobControl::advance(qint64 steps) {
    m_done.fetch_add(steps, std::memory_order_relaxed);
    throwIfCancelled();
}

void JobControl::parallelFor(size_t count, const std::function<void(size_t, int)>& body) const {
    std::atomic<size_t> next = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    const auto work = [&](int worker) {
        try {
            for (size_t index = next++; index < count; index = next++) {
                throwIfCancelled();
                body(index, worker);
            }
        } catch (...) {
            next = count;
            const std::scoped_lock lock(failureMutex);
            if (!failure)
                failure = std::current_exception();
        }
    };
    const int workers = int(std::min<size_t>(m_threads, count));
    std::vector<std::thread> helpers;
    for (int worker = 1; worker < workers; ++worker)
        helpers.emplace_back(work, worker);
    work(0);
    for (std::thread& helper : helpers)
        helper.join();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace coregulon
