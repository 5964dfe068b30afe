#include "core/example/example.h"
#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <set>

namespace coregulon::tests {

/// What is planted is found, and what is noise is not.
class FindingsTest : public QObject {
    Q_OBJECT

    static void shuffle(ModuleInput& input, Random& random) {
        std::vector<int> order = indexRange(input.profiles.rows());
        random.shuffle(order);
        input.profiles = input.profiles.select(order, indexRange(input.profiles.columns()));
    }

    /// Swaps sites between genes, so that each gene and each motif keeps its count.
    static void rewire(ModuleInput& input, Random& random) {
        const int genes = input.profiles.rows();
        std::vector<std::pair<int, int>> sites;
        std::vector<std::vector<char>> has(input.motifs.size(), std::vector<char>(genes));
        for (int motif = 0; motif < int(input.motifs.size()); ++motif) {
            for (const int gene : input.motifs[motif].members()) {
                sites.emplace_back(motif, gene);
                has[motif][gene] = 1;
            }
        }
        for (size_t attempt = 0; attempt < 15 * sites.size(); ++attempt) {
            auto& [motif, gene] = sites[random.below(int(sites.size()))];
            auto& [otherMotif, otherGene] = sites[random.below(int(sites.size()))];
            if (has[motif][otherGene] != 0 || has[otherMotif][gene] != 0)
                continue;
            has[motif][gene] = has[otherMotif][otherGene] = 0;
            std::swap(gene, otherGene);
            has[motif][gene] = has[otherMotif][otherGene] = 1;
        }
        std::ranges::fill(input.motifs, BitSet(genes));
        for (const auto& [motif, gene] : sites)
            input.motifs[motif].insert(gene);
    }

    static void addRandomMotifs(ModuleInput& input, Random& random) {
        for (int motif = 0; motif < 20; ++motif) {
            BitSet& carriers = input.motifs.emplace_back(input.profiles.rows());
            for (int gene = 0; gene < input.profiles.rows(); ++gene)
                if (random.chance(0.01 * (motif + 1)))
                    carriers.insert(gene);
        }
    }

    const Organism m_organism = simulateOrganism(1);
    Project m_example;

private slots:
    void initTestCase() {
        JobControl job;
        m_example = analyseExample(m_organism, 1, job);
    }

    void plantedModulesAreFoundInTheirWindows() {
        const ModuleAnalysis& analysis = *m_example.modules;
        const ModuleResult& result = analysis.series.at(0).result;
        QSet<QString> planted;
        for (const PlantedModule& truth : m_organism.modules) {
            const auto found = std::ranges::find(result.modules, truth.motifs,
                                                 [&](const Module& module) { return analysis.motifsOf(module); });
            QVERIFY2(found != result.modules.end(), qPrintable(truth.motifs.join('&')));
            const Window window = result.clusters[found->best.cluster].window;
            QVERIFY(std::min(window.last(), truth.window.last()) - std::max(window.start, truth.window.start) >= 2);
            planted += QSet(truth.motifs.begin(), truth.motifs.end());
        }
        for (const Module& module : result.modules)
            for (const QString& motif : analysis.motifsOf(module))
                QVERIFY2(planted.contains(motif), qPrintable(motif));
    }

    void plantedProgramsAreFound() {
        const NetworkAnalysis& analysis = *m_example.network;
        QHash<QString, const Program*> significant;
        for (const Program& program : analysis.result.programs)
            if (program.q <= kProgramQ)
                significant[analysis.genes[program.target]] = &program;
        int planted = 0;
        int exact = 0;
        for (const PlantedProgram& truth : m_organism.programs) {
            int rightAsFarAsItGoes = 0;
            for (const QString& target : truth.targets) {
                const Program* program = significant.take(target);
                QVERIFY2(program != nullptr, qPrintable(target));
                const QStringList activators = analysis.idsOf(program->activators);
                const QStringList inhibitors = analysis.idsOf(program->inhibitors);
                rightAsFarAsItGoes += int(std::ranges::includes(truth.activators, activators) &&
                                          std::ranges::includes(truth.inhibitors, inhibitors));
                exact += int(activators == truth.activators && inhibitors == truth.inhibitors);
                ++planted;
            }
            QVERIFY(rightAsFarAsItGoes >= 0.95 * double(truth.targets.size()));
        }
        // Where a pair covers less than half of a target's changes, only one of the two can be a candidate.
        qInfo("%d of %d targets have exactly their planted program", exact, planted);
        QVERIFY(exact >= 0.8 * planted);
        QVERIFY(significant.size() <= 0.05 * analysis.result.significant());
    }

    void noiseGivesNoModules_data() {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QString>("noise");
        for (const char* data : {"example", "conserved", "scanned"})
            for (const char* noise : {"shuffled", "rewired", "random motifs"})
                QTest::addRow("%s, %s", data, noise) << data << noise;
    }

    void noiseGivesNoModules() {
        QFETCH(QString, data);
        QFETCH(QString, noise);
        JobControl job;
        Project project = m_example;
        if (data != "example") {
            NEEDS_REAL_DATA();
            project = choProject(data);
            project.runModules(job);
        }
        const ModuleInput& real = project.modules->series.at(0).input;
        const auto spoil = noise == "shuffled" ? shuffle : noise == "rewired" ? rewire : addRandomMotifs;
        const auto isFalse = [&](const Module& module) {
            return noise != "random motifs" ||
                   (module.motifs.size() > 1 && std::ranges::max(module.motifs) >= int(real.motifs.size()));
        };
        int cleanRuns = 0;
        for (int seed = 0; seed < 10; ++seed) {
            ModuleInput input = real;
            Random random(seed);
            spoil(input, random);
            cleanRuns += int(std::ranges::none_of(findModules(input, {}, job).modules, isFalse));
        }
        qInfo("%d of 10 runs gave no false module", cleanRuns);
        QVERIFY(cleanRuns >= 9);
    }

    void rowOrderChangesNothing() {
        ExpressionTable table = *m_organism.inputs.expression;
        std::vector<int> order = indexRange(table.values.rows());
        Random(1).shuffle(order);
        table.values = table.values.select(order, indexRange(table.values.columns()));
        for (int row = 0; row < table.ids.size(); ++row)
            table.ids[row] = m_organism.inputs.expression->ids[order[row]];
        Organism reordered = m_organism;
        reordered.inputs.expression = std::make_shared<const ExpressionTable>(table);
        JobControl job;
        const Project project = analyseExample(reordered, 1, job);
        QVERIFY(project.modules->series[0].result == m_example.modules->series[0].result);
        QVERIFY(project.network->result == m_example.network->result);
    }

    void renamingGenesChangesOnlyTies() {
        const auto backwards = [](auto part, QStringList decltype(part)::* ids) {
            for (QString& id : part.*ids)
                std::ranges::reverse(id);
            return std::make_shared<const decltype(part)>(part);
        };
        Organism renamed = m_organism;
        Inputs& inputs = renamed.inputs;
        inputs = {backwards(*inputs.expression, &ExpressionTable::ids),
                  inputs.design,
                  backwards(*inputs.motifs, &GeneSets::genes),
                  backwards(*inputs.regulators, &GeneList::genes),
                  nullptr,
                  true};
        const auto findings = [](const Project& project) {
            std::multiset<std::tuple<qint64, qint64, double, double>> numbers;
            for (const Module& module : project.modules->series[0].result.modules)
                numbers.emplace(module.matching, module.best.hits, module.best.logP, module.q);
            for (const Program& program : project.network->result.programs)
                numbers.emplace(program.errors, program.ties, program.p, program.q);
            return numbers;
        };
        JobControl job;
        Organism original = m_organism;
        original.inputs.promoters.reset();
        original.inputs.scan.reset();
        QVERIFY(findings(analyseExample(renamed, 1, job)) == findings(analyseExample(original, 1, job)));
    }
};

REGISTER_SUITE(FindingsTest)

} // namespace coregulon::tests

#include "findings_test.moc"
