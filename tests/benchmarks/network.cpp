#include "core/stats/descriptive.h"
#include "tests/benchmarks/measure.h"
#include "tests/driver/driver.h"
#include "widgets/plots/network_view.h"

#include <QTest>

namespace coregulon::tests {

namespace {

Project gaschNetwork(std::optional<int> permutations) {
    JobControl job;
    Project project = projectOf(
        {realFile("clean/gasch_ternary.tsv"), realFile("clean/regulators.txt", FileKind::Regulators)}, {.asIs = true});
    project.networkSettings = {.discretisation = Discretisation::None, .permutations = permutations};
    project.runNetwork(job);
    return project;
}

} // namespace

void benchmarkViewer() {
    Driver user({1400, 860});
    user.load(gaschNetwork(0));
    auto* view = user.find<NetworkView>("Regulators and their targets");

    report("Laying out and drawing the whole Gasch network", millisecondsOf([&] { user.press("Show all"); }), "ms",
           1000);
    std::vector<double> frames;
    for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Left, Qt::Key_Plus, Qt::Key_Right, Qt::Key_Minus, Qt::Key_Minus}) {
        for (int press = 0; press < 9; ++press) {
            frames.push_back(millisecondsOf([&] {
                QTest::keyClick(view, key);
                QApplication::processEvents();
                QApplication::processEvents();
            }));
        }
    }
    reportTimes("A frame of zooming or panning it", frames, 33);
}

void benchmarkCrossValidation() {
    const double unit = yardstick();
    Project project = gaschNetwork({});
    JobControl job;
    const double seconds = millisecondsOf([&] { project.crossValidateNetwork(Folds::Random, job); }) / 1000;
    report(QString("Cross-validation on random folds (%1 s)").arg(qRound(seconds)), seconds / unit, "yardsticks", 20);
    const Matrix errors = project.network->crossValidation.value_or(CrossValidation()).errors;
    const QStringList methods{"majority vote", "Minreg", "LICORN", "LICORN at 5% FDR"};
    for (int method = 0; method < errors.rows(); ++method)
        report("    held-out error of " + methods[method], meanOf(errors.row(method)), "",
               Method(method) == Method::Licorn ? 0.49 : 0);
}

} // namespace coregulon::tests
