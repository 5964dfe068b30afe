#include "core/example/example.h"
#include "core/explore/overlap.h"
#include "core/explore/rule_checks.h"
#include "core/explore/sample_overview.h"
#include "core/explore/window_explorer.h"
#include "core/stats/descriptive.h"
#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace coregulon::tests {

class ExploreTest : public QObject {
    Q_OBJECT

    JobControl m_job;
    const Project m_example = analyseExample(simulateOrganism(1), 1, m_job);

    static std::vector<NamedGenes> randomSets(int count, Random& random) {
        std::vector<NamedGenes> sets(count);
        for (NamedGenes& set : sets) {
            const int first = random.below(100);
            const double share = random.chance(0.3) ? 1 : random.uniform();
            for (const int gene : indexRange(random.below(150), first))
                if (random.chance(share))
                    set.genes << QString::number(gene);
        }
        return sets;
    }

private slots:
    void twoCirclesAreAlwaysExact() {
        Random random(1);
        for (int round = 0; round < 60; ++round)
            QVERIFY(layOutVenn(2, regionsOf(randomSets(2, random))).error < 0.005);
    }

    void threeCirclesKeepTheirAreas() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            const std::vector<NamedGenes> sets = randomSets(3, random);
            const VennLayout layout = layOutVenn(3, regionsOf(sets));
            for (int set = 0; set < 3; ++set) {
                QVERIFY(std::isfinite(layout.circles[set].centre.manhattanLength()));
                VERIFY_CLOSE(M_PI * std::pow(layout.circles[set].radius, 2), sets[set].genes.size(), 1e-9);
            }
            QVERIFY(layout.error < 0.2);
        }
        // Each pair shares genes that the third lacks, and nothing else: no circles can show that.
        QVERIFY(layOutVenn(3, regionsOf({{"A", {"1", "2"}}, {"B", {"2", "3"}}, {"C", {"3", "1"}}})).error > 0.05);
    }

    void aLiveRuleEqualsTheSearchsAndIsNeverMoreSignificant() {
        const SeriesModules& part = m_example.modules->series[0];
        const WindowExplorer explorer(m_example.data, part.series, m_example.modules);
        for (const Module& module : part.result.modules) {
            const Cluster& cluster = part.result.clusters[module.best.cluster];
            const WindowView view = explorer.explore(cluster.window, cluster.threshold, -1, m_job);
            const auto live = std::ranges::find(view.rules, &module, &LiveRule::module);
            QVERIFY(live != view.rules.end());
            QVERIFY(view.clusters[live->cluster].cluster == cluster);
            VERIFY_CLOSE(live->q, module.q, 1e-9);
            for (const LiveRule& rule : view.rules)
                QVERIFY(rule.q >= rule.module->q && rule.q <= kModuleQ);
        }
    }

    void draggingOverShuffledPromotersFindsNothing() {
        Project paper = m_example;
        paper.moduleSettings.preset = Preset::Paper;
        paper.runModules(m_job);
        const auto shuffled = std::make_shared<const ModuleAnalysis>(analyseShuffled(*paper.modules, 1, m_job));
        QVERIFY(shuffled->moduleCount() > 0);
        const WindowExplorer explorer(m_example.data, shuffled->series[0].series, shuffled);
        QVERIFY(explorer.hasModules());
        for (const Window window : windowsOf(16, {.minWindow = 3, .maxWindow = 16}))
            QVERIFY(explorer.explore(window, 0.55, window.start, m_job).rules.empty());
    }

    void aRuleThatRestsOnOneReplicateIsShownUp() {
        Profiles profiles = m_example.data->profiles;
        Random random(1);
        for (int sample = 0; sample < int(profiles.samples.size()); ++sample)
            for (int gene = 0; profiles.samples[sample].replicate == 2 && gene < profiles.genes.size(); ++gene)
                profiles.sampleValues(gene, sample) = random.normal();
        const SeriesModules& part = m_example.modules->series[0];
        const Module& module = part.result.modules[0];
        const std::vector<ReplicateCheck> checks =
            checkReplicates(profiles, part, module, part.result.clusters[module.best.cluster]);
        QCOMPARE(checks.size(), 3);
        QVERIFY(checks[0].holds() && !checks[1].holds() && checks[2].holds());
    }

    void theFirstComponentIsTheMainContrast() {
        const Project project = projectOf({pasted("gene,a,b,c,d\ng1,1,1,-1,-1\ng2,-3,-3,3,3\ng3,1,-1,1,-1\n")});
        const SampleOverview overview = overviewOf(project.data->profiles, m_job);
        VERIFY_CLOSE(overview.explained[0], 10.0 / 11, 1e-6);
        VERIFY_CLOSE(overview.explained[1], 1.0 / 11, 1e-6);
        VERIFY_CLOSE(overview.components(0, 0), -overview.components(3, 0), 1e-5);
        VERIFY_CLOSE(overview.correlations(0, 1),
                     correlationOf(std::array{1.0, -3.0, 1.0}, std::array{1.0, -3.0, -1.0}), 1e-9);
    }
};

REGISTER_SUITE(ExploreTest)

} // namespace coregulon::tests

#include "explore_test.moc"
