#include "tests/benchmarks/measure.h"
#include "tests/support/files.h"

namespace coregulon::tests {

void benchmarkEngines() {
    const Scratch out;
    const auto time = [&](const QString& what, const QStringList& arguments, double limit) {
        const double unit = yardstick();
        const ProcessCost cost =
            measureProcess(cliProgram(), arguments + QStringList{"--as-is", "--threads", "2", "--out", out.path()});
        report(QString("%1 (%2 s)").arg(what).arg(cost.seconds, 0, 'f', 2), cost.seconds / unit, "yardsticks", limit);
        report("    its peak memory", cost.megabytes, "MB", 500);
    };
    const QStringList cho{"modules", "--expression", realData("data/clean/cho_log2.tsv"), "--motifs",
                          realData("data/clean/motifs_conserved.gmt")};
    const QStringList gasch{"network",
                            "--expression",
                            realData("data/clean/gasch_ternary.tsv"),
                            "--regulators",
                            realData("data/clean/regulators.txt"),
                            "--discretise",
                            "none"};
    time("Modules, Cho with the conserved motifs", cho, 0.4);
    time("The same with the paper's preset", cho + QStringList{"--preset", "paper"}, 0);
    time("Network search, Gasch", gasch + QStringList{"--permutations", "0", "--no-confidence"}, 0.35);
    time("With 1,000 free permutations",
         gasch + QStringList{"--permutations", "1000", "--null", "permutation", "--no-confidence"}, 1.5);
    time("With default settings", gasch, 3);
}

} // namespace coregulon::tests
