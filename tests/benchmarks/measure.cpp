#include "tests/benchmarks/measure.h"

#include "core/stats/descriptive.h"
#include "tests/support/files.h"

#include <QElapsedTimer>
#include <QProcess>

namespace coregulon::tests {

namespace {

int missCount = 0;

} // namespace

double millisecondsOf(const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    return double(timer.nsecsElapsed()) / 1e6;
}

ProcessCost measureProcess(const QString& program, const QStringList& arguments, int runs) {
    const Scratch scratch;
    std::vector<double> seconds;
    double megabytes = 0;
    for (int run = 0; run < runs; ++run) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        seconds.push_back(millisecondsOf([&] {
                              process.start("/usr/bin/time",
                                            QStringList{"-f", "%M", "-o", scratch.filePath("kilobytes"), program} +
                                                arguments);
                              process.waitForFinished(-1);
                          }) /
                          1000);
        if (process.error() == QProcess::FailedToStart || process.exitCode() != 0)
            qFatal("%s failed under GNU time: %s", qPrintable(program), process.readAllStandardError().constData());
        megabytes = std::max(megabytes, contentsOf(scratch.filePath("kilobytes")).trimmed().toDouble() * 1024 / 1e6);
    }
    return {medianOf(seconds), megabytes};
}

double yardstick() {
    static const double seconds = [] {
        const Scratch scratch;
        const QString program = scratch.filePath("yardstick");
        measureProcess("g++",
                       {"-std=c++20", "-O3", "-march=native", "-mprefer-vector-width=512",
                        realData("baseline/network_reference.cpp"), "-o", program},
                       1);
        const ProcessCost cost = measureProcess(program, {realData("data/clean/gasch_ternary.tsv"),
                                                          realData("data/clean/regulators.txt"), "0.2", "0.5", "2"});
        report("The yardstick", cost.seconds, "s");
        return cost.seconds;
    }();
    return seconds;
}

void report(const QString& what, double value, const QString& unit, double limit, bool higherIsBetter) {
    const bool isMiss = limit > 0 && (higherIsBetter ? value < limit : value > limit);
    missCount += int(isMiss);
    const QString verdict =
        limit == 0
            ? ""
            : QString("%1 %2%3").arg(higherIsBetter ? "at least" : "at most").arg(limit).arg(isMiss ? "  MISSED" : "");
    QTextStream(stdout) << QString("%1 %2 %3 %4")
                               .arg(what, -70)
                               .arg(value, 9, 'f',
                                    value < 1     ? 3
                                    : value < 10  ? 2
                                    : value < 100 ? 1
                                                  : 0)
                               .arg(unit, -11)
                               .arg(verdict)
                        << Qt::endl;
}

void reportTimes(const QString& what, const std::vector<double>& milliseconds, double limit) {
    report(QString("%1 (median %2), 95th percentile").arg(what).arg(medianOf(milliseconds), 0, 'f', 1),
           quantileOf(milliseconds, 0.95), "ms", limit);
}

int misses() {
    return missCount;
}

} // namespace coregulon::tests
