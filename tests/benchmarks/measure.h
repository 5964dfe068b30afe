#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace coregulon::tests {

struct ProcessCost {
    double seconds = 0;
    double megabytes = 0;
};

/// The median time and the highest peak memory of a whole process.
ProcessCost measureProcess(const QString& program, const QStringList& arguments, int runs = 3);
double millisecondsOf(const std::function<void()>& action);
/// The seconds of the one-thread brute-force network search that comes with the test data, timed once in each run.
double yardstick();

/// Prints a line, and counts it as a miss if the value is on the wrong side of its limit.
void report(const QString& what, double value, const QString& unit, double limit = 0, bool higherIsBetter = false);
/// The median is printed, and the 95th percentile is held to the limit.
void reportTimes(const QString& what, const std::vector<double>& milliseconds, double limit);
int misses();

void benchmarkEngines();
void benchmarkEvidence();
void benchmarkFigures();
void benchmarkLoading();
void benchmarkSequence();
void benchmarkViewer();
void benchmarkCrossValidation();
void benchmarkPages();
void benchmarkRivals();
void benchmarkSmall();
void benchmarkYeast();
void benchmarkHumanCourse();
void benchmarkHumanTissues();

} // namespace coregulon::tests
