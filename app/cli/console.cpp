#include "app/cli/console.h"

#include <cstdio>
#include <utility>

namespace coregulon::cli {

void printResult(const QString& text) {
    std::fputs((text + '\n').toUtf8().constData(), stdout);
}

void printMessages(const QStringList& lines) {
    for (const QString& line : lines)
        std::fputs((line + '\n').toUtf8().constData(), stderr);
}

ConsoleJob::ConsoleJob(int threads) : JobControl(threads), m_reporter([this] { report(); }) {}

ConsoleJob::~ConsoleJob() {
    {
        const std::scoped_lock lock(m_mutex);
        m_finished = true;
    }
    m_wake.notify_one();
    m_reporter.join();
}

void ConsoleJob::report() {
    // A line for each phase and each tenth of it, which suits a log file as well as a terminal.
    std::pair<QString, int> reported;
    std::unique_lock lock(m_mutex);
    while (!m_wake.wait_for(lock, std::chrono::milliseconds(500), [this] { return m_finished; })) {
        const Status now = status();
        const std::pair step(now.phase, int(now.fraction.value_or(0) * 10));
        if (std::exchange(reported, step) == step)
            continue;
        QString line = now.phase + "…";
        if (now.fraction)
            line += QString(" %1%").arg(int(*now.fraction * 100));
        if (now.secondsLeft)
            line += QString(", about %1 s left").arg(int(*now.secondsLeft) + 1);
        printMessages({line});
    }
}

} // namespace coregulon::cli
