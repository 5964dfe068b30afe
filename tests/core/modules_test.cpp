#include "core/stats/random.h"
#include "tests/core/instruction_sets.h"
#include "tests/core/naive_modules.h"
#include "tests/support/suite.h"

namespace coregulon::tests {

class ModulesTest : public QObject {
    Q_OBJECT

    /// Noise, but for two patterns: one for the genes with motif 0, and one for those with motifs 1 and 2.
    static ModuleInput smallInput(int seed, int genes) {
        Random random(seed);
        ModuleInput input{Matrix(genes, 6), std::vector(6, BitSet(genes))};
        for (int gene = 0; gene < genes; ++gene) {
            for (BitSet& motif : input.motifs)
                if (random.chance(0.35))
                    motif.insert(gene);
            const bool hasPair = input.motifs[1].contains(gene) && input.motifs[2].contains(gene);
            const double slope = input.motifs[0].contains(gene) ? 1.2 : 0;
            for (int point = 0; point < 6; ++point)
                input.profiles(gene, point) =
                    gene == 3 ? 2 : random.normal() + (hasPair ? 6 * (point % 2) : slope * point);
        }
        return input;
    }

private slots:
    void agreesWithBruteForce_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 10; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void agreesWithBruteForce() {
        QFETCH(int, seed);
        const ModuleInput input = smallInput(seed, 60 + 7 * seed);
        const ModuleSettings settings{Preset(seed % 2), false, 4, 6, {0.6, 0.85}, 3};
        JobControl job;
        const ModuleResult result = findModules(input, settings, job);
        const NaiveModules naive = findModulesNaively(input, settings);
        QVERIFY(result.clusters == naive.clusters);
        QCOMPARE(result.candidates, naive.candidates);
        QVERIFY(!naive.reported.empty());
        QCOMPARE(result.modules.size(), naive.reported.size());
        for (const Module& module : result.modules) {
            const NaiveModule& expected = naive.reported.at({module.motifs.begin(), module.motifs.end()});
            QVERIFY(result.clusters[module.best.cluster] == expected.cluster);
            QCOMPARE(module.matching, expected.matching);
            QCOMPARE(module.best.hits, expected.hits);
            QCOMPARE(int(module.rules.size()), expected.listedRules);
            VERIFY_CLOSE(std::exp(module.best.logP), expected.p, 1e-8);
            VERIFY_CLOSE(module.conditionalP, expected.conditionalP, 1e-6);
            VERIFY_CLOSE(module.q, expected.q, 1e-6);
        }
    }

    void isTheSameOnAnyThreadsAndInstructions() {
        const ModuleInput input = smallInput(1, 1500);
        JobControl single(1);
        const ModuleResult expected = findModules(input, {}, single);
        QVERIFY(expected.clusters.size() > 1024);
        int threads = 1;
        forEachInstructionSet([&] {
            JobControl job(++threads);
            QVERIFY(findModules(input, {}, job) == expected);
        });
    }

    void usesTheWindowsThatFit() {
        QCOMPARE(windowsOf(5, {}), (std::vector<Window>{{0, 4}, {1, 4}, {0, 5}}));
        QVERIFY(windowsOf(3, {}).empty());
        QCOMPARE(windowsOf(17, {.wholeSeries = true}), (std::vector<Window>{{0, 17}}));
    }

    void refusesASearchThatCannotFit() {
        ModuleInput input = smallInput(1, 2000);
        input.motifs.assign(800, BitSet::full(2000));
        JobControl job;
        VERIFY_CONTAINS(refusalOf([&] { findModules(input, {.maxMotifs = 6}, job); }), "--max-motifs");
    }

    void stopsWhenCancelled() {
        JobControl job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, findModules(smallInput(1, 100), {}, job));
    }
};

REGISTER_SUITE(ModulesTest)

} // namespace coregulon::tests

#include "modules_test.moc"
