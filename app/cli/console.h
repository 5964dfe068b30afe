#pragma once

#include "core/base/job_control.h"

#include <QStringList>

#include <condition_variable>
#include <thread>

namespace coregulon::cli {

void printResult(const QString& text);
void printMessages(const QStringList& lines);

/// A job whose progress goes to stderr while this object lives.
class ConsoleJob : public JobControl {
public:
    explicit ConsoleJob(int threads);
    ~ConsoleJob();
    Q_DISABLE_COPY_MOVE(ConsoleJob)

private:
    void report();

    std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_finished = false;
    std::thread m_reporter;
};

} // namespace coregulon::cli
