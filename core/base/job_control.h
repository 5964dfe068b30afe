#pragma once

#include <QString>

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>

namespace coregulon {

/// What a running job shares with whoever waits for it: its cores, its progress and a request to stop.
/// Every member may be called from any thread.
class JobControl {
public:
    struct Status {
        QString phase;
        std::optional<double> fraction;
        std::optional<double> secondsLeft;
    };

    /// 0 threads means one for each core.
    explicit JobControl(int threads = 0);

    [[nodiscard]] int threads() const { return m_threads; }
    [[nodiscard]] Status status() const;

    void cancel() { m_cancelled = true; }
    void throwIfCancelled() const;

    /// Stands before the name of each phase from here on.
    void setStage(const QString& stage);
    /// With no steps the phase has no measurable length.
    void beginPhase(const QString& phase, qint64 steps = 0);
    void advance(qint64 steps = 1);

    /// Calls `body(index, worker)` for each index below `count`, in any order. `worker` is below threads() and lets
    /// the body reuse scratch memory. The first exception stops the rest and is thrown again here.
    void parallelFor(size_t count, const std::function<void(size_t, int)>& body) const;

private:
    int m_threads;
    std::atomic<bool> m_cancelled = false;
    std::atomic<qint64> m_done = 0;
    mutable std::mutex m_phaseMutex;
    QString m_stage;
    QString m_phase;
    qint64 m_steps = 0;
    std::chrono::steady_clock::time_point m_phaseStart;
};

} // namespace coregulon
