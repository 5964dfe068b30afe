#include "core/stats/random.h"
#include "tests/benchmarks/measure.h"
#include "tests/driver/driver.h"

namespace coregulon::tests {

namespace {

constexpr int kRows = 60'000;
constexpr int kSamples = 500;

QString writeLargeTable(Scratch& scratch) {
    Random random(1);
    std::vector<QByteArray> numbers(100'003);
    for (QByteArray& number : numbers)
        number = ',' + QByteArray::number(8 + 2 * random.normal(), 'f', 4);
    QByteArray text = "gene";
    for (int sample = 1; sample <= kSamples; ++sample)
        text += ",s" + QByteArray::number(sample);
    for (int row = 0; row < kRows; ++row) {
        text += "\nENSG" + QByteArray::number(10'000'000'000 + row);
        for (int sample = 0; sample < kSamples; ++sample)
            text += numbers[random.below(int(numbers.size()))];
    }
    return scratch.write("large.csv", text + '\n');
}

} // namespace

void benchmarkLoading() {
    Scratch scratch;
    const QString path = writeLargeTable(scratch);
    const ProcessCost ours = measureProcess(cliProgram(), {"inspect", path});
    const QString python = "/usr/bin/python3";
    const double pandas =
        measureProcess(python, {"-c", "import pandas, sys; pandas.read_csv(sys.argv[1], index_col=0)", path}).seconds -
        measureProcess(python, {"-c", "import pandas"}).seconds;
    report(QString("Reading 60,000 × 500 (%1 s; pandas %2 s)").arg(ours.seconds, 0, 'f', 2).arg(pandas, 0, 'f', 2),
           ours.seconds / pandas, "× pandas", 2);
    report("    its peak memory", ours.megabytes / (8e-6 * kRows * kSamples), "× values", 3);

    Driver user;
    double longestStall = 0;
    QElapsedTimer sinceBeat;
    QTimer heartbeat;
    heartbeat.callOnTimeout([&] { longestStall = std::max(longestStall, double(sinceBeat.restart())); });
    sinceBeat.start();
    heartbeat.start(5);
    report("Its preview in the wizard", millisecondsOf([&] {
               user.dropFiles({path});
               user.waitForText("Gene ids are in");
           }),
           "ms", 1000);
    report("From Next to a finished import", millisecondsOf([&] { user.finishWizard(); }) / 1000, "s");
    user.goTo("Windows");
    user.waitForText("clusters");
    report("The longest that the window stood still, up to the Windows page", longestStall, "ms");
}

} // namespace coregulon::tests
