#include "tests/benchmarks/human_data.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/files.h"

#include <QProcess>

namespace coregulon::tests {

namespace {

/// The numbers that a script of this folder prints, or none if it cannot run.
QList<double> numbersFrom(const QString& program, const QString& script, const QStringList& arguments) {
    QProcess process;
    process.start(program, QStringList{COREGULON_BENCHMARK_SCRIPTS "/" + script} + arguments);
    process.waitForFinished(-1);
    QList<double> numbers;
    for (const QString& word : QString(process.readAllStandardOutput()).simplified().split(' ', Qt::SkipEmptyParts))
        numbers << word.toDouble();
    if (numbers.isEmpty())
        QTextStream(stdout) << "Skipped, as " << script << " did not run. " << process.readAllStandardError()
                            << Qt::endl;
    return numbers;
}

void compareWithArules() {
    const Scratch out;
    const QString table = realData("data/clean/cho_log2.tsv");
    const QString motifs = realData("data/clean/motifs_conserved.gmt");
    const QStringList windows{"2:4", "7:5", "4:6", "9:7", "6:8"};
    const QList<double> theirs = numbersFrom("Rscript", "arules.R", QStringList{table, motifs} + windows);
    if (theirs.size() != 2)
        return;
    const double ours = measureProcess(cliProgram(), {"modules", "--expression", table, "--motifs", motifs, "--as-is",
                                                      "--preset", "paper", "--all-rules", "--out", out.path()})
                            .seconds;
    report(QString("The paper's rules on Cho (%1 s), with R and arules").arg(ours, 0, 'f', 1), theirs[1], "s");
    const auto rules = std::ranges::count_if(recordsIn(out.filePath("rules.tsv")), [&](const Record& rule) {
        return windows.contains(rule["start"] + ':' + rule["length"]);
    });
    report(QString("    its rules in five windows (ours: %1)").arg(rules), theirs[0], "");
}

} // namespace

void benchmarkRivals() {
    compareWithArules();
    for (const auto& [name, table, regulators, targets] :
         {std::tuple("Gasch", realData("data/yeast/gasch2000.tsv.gz"), realData("data/clean/regulators.txt"), "10"),
          {"the human tissues", humanData("tissues.tsv"), humanData("regulators.txt"), "2"}})
        for (const double seconds : numbersFrom("/usr/bin/python3", "genie3.py", {table, regulators, targets}))
            report(QString("GENIE3's method on %1, one core").arg(name), seconds, "s");
}

} // namespace coregulon::tests
