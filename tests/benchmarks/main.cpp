#include "tests/benchmarks/measure.h"
#include "tests/driver/driver.h"

int main(int argc, char** argv) {
    using namespace coregulon::tests;
    const QApplication application(argc, argv);
    const PrivateHome home;
    const QStringList wanted = QApplication::arguments().mid(1);
    if (wanted.contains("empty-window")) {
        Driver().window().repaint();
        return 0;
    }
    if (!hasRealData()) {
        qInfo("Skipped: the benchmarks need the public data sets. Set COREGULON_TEST_DATA to their folder.");
        return 0;
    }
    for (const auto& [name, run] : {std::pair("engines", &benchmarkEngines),
                                    {"evidence", benchmarkEvidence},
                                    {"sequence", benchmarkSequence},
                                    {"figures", benchmarkFigures},
                                    {"viewer", benchmarkViewer},
                                    {"cross-validation", benchmarkCrossValidation},
                                    {"loading", benchmarkLoading},
                                    {"pages", benchmarkPages},
                                    {"rivals", benchmarkRivals},
                                    {"small", benchmarkSmall},
                                    {"yeast", benchmarkYeast},
                                    {"human-course", benchmarkHumanCourse},
                                    {"human-tissues", benchmarkHumanTissues}})
        if (wanted.isEmpty() || wanted.contains(name))
            run();
    return int(misses() > 0);
}
