#include "core/example/example.h"
#include "core/explore/network_details.h"
#include "core/explore/network_graph.h"
#include "core/io/interaction_reader.h"
#include "core/network/confidence.h"
#include "core/project/network_export.h"
#include "core/stats/descriptive.h"
#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/ranking.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace coregulon::tests {

class NetworkDetailsTest : public QObject {
    Q_OBJECT

    JobControl m_job;
    const Project m_example = analyseExample(simulateOrganism(1), 1, m_job);

    static Matrix noise(int genes, int samples) {
        Random random(1);
        Matrix values(genes, samples);
        std::ranges::generate(values.values(), [&] { return random.normal(); });
        return values;
    }

private slots:
    void confidenceFindsCausesAndTheirSigns() {
        Matrix values = noise(60, 80);
        for (int target = 10; target < 60; ++target)
            for (int sample = 0; sample < 80; ++sample)
                values(target, sample) +=
                    sample == target ? kMissing : (target % 2 == 0 ? 1.5 : -1.5) * values(target % 5, sample);
        std::ranges::fill(values.row(9), 3);
        JobControl single(1);
        const std::vector<Edge> edges = scoreEdges(values, indexRange(10), indexRange(60), 1, single);
        QVERIFY(edges == scoreEdges(values, indexRange(10), indexRange(60), 1, m_job));
        std::vector<Edge> best = edges;
        std::ranges::sort(best, std::greater(), &Edge::confidence);
        QVERIFY(best[0].confidence <= 1 && std::ranges::none_of(best, [](const Edge& edge) {
                    return edge.regulator == edge.target || edge.regulator == 9;
                }));
        for (const Edge& edge : std::span(best).first(50))
            QVERIFY(edge.regulator == edge.target % 5 && edge.sign == (edge.target % 2 == 0 ? 1 : -1));
    }

    void confidenceRanksKnownEdgesAsWellAsGenie3_data() {
        QTest::addColumn<double>("genie3");
        for (const auto& [name, genie3] : kGenie3Precision)
            QTest::newRow(name) << genie3;
    }

    void confidenceRanksKnownEdgesAsWellAsGenie3() {
        NEEDS_REAL_DATA();
        QFETCH(double, genie3);
        const double precision = averagePrecisionOn(QTest::currentDataTag());
        qInfo("Average precision %.3f, %.2f times GENIE3's", precision, precision / genie3);
        QVERIFY(precision >= genie3);
    }

    void theBestProgramsStartWithTheSearchsOwn() {
        const NetworkAnalysis& analysis = *m_example.network;
        for (size_t index = 0; index < analysis.result.programs.size(); index += 97) {
            const Program& program = analysis.result.programs[index];
            const std::vector<Program> best =
                bestPrograms(analysis.input, analysis.settings, program.target, 100, m_job);
            QVERIFY(best.at(0).activators == program.activators && best[0].inhibitors == program.inhibitors);
            QCOMPARE(std::ranges::count(best, program.errors, &Program::errors), std::min<qint64>(100, program.ties));
            QVERIFY(std::ranges::is_sorted(best, {}, &Program::errors));
        }
    }

    /// Had the test samples leaked, the best of so many programs would seem to predict noise.
    void crossValidationLearnsNothingFromNoise() {
        const CrossValidation validation =
            crossValidate({noise(300, 40), {40}, true}, indexRange(40), {}, Folds::Random, 1, m_job);
        for (const Method method : {Method::Minreg, Method::Licorn})
            QVERIFY(meanOf(validation.errors.row(int(method))) > 0.8);
    }

    void thePairedTestMatchesTheTextbook() {
        const CrossValidation validation{Folds::Blocks, Matrix(2, 5, {3, 5, 4, 6, kMissing, 2, 3, 1, 2, 7})};
        // The differences 1, 2, 3, 4 give t = √15 on 3 degrees of freedom.
        VERIFY_CLOSE(validation.pOfDifference(Method::Majority, Method::Minreg), 0.030466, 1e-4);
    }

    void teamsDrawnAtRandomGiveNoSignificantPair() {
        NetworkAnalysis analysis = *m_example.network;
        std::vector<int> regulators(analysis.input.regulators.begin(), analysis.input.regulators.begin() + 12);
        Random random(1);
        for (Program& program : analysis.result.programs) {
            random.shuffleFront(regulators, 4);
            const auto team = [&](int first) {
                return Combination()
                    .with(std::min(regulators[first], regulators[first + 1]))
                    .with(std::max(regulators[first], regulators[first + 1]));
            };
            program = {program.target, team(0), team(2), 0, 1, 0.001, 0.01};
        }
        Project project = m_example;
        project.network = std::make_shared<const NetworkAnalysis>(analysis);
        const NetworkInsights insights = insightsOf(project, m_job);
        QCOMPARE(insights.pairs.size(), 66);
        for (const RegulatorPair& pair : insights.pairs)
            QVERIFY(pair.logP > std::log(0.05));
    }

    void aPowerLawsExponentIsRecovered() {
        Random random(1);
        std::vector<int> degrees(4000);
        std::ranges::generate(degrees,
                              [&] { return int(std::lround(4.5 * std::pow(1 - random.uniform(), -1 / 1.5))); });
        VERIFY_CLOSE(fitPowerLaw(degrees).exponent, 2.5, 0.05);
        QVERIFY(isMissing(fitPowerLaw({3, 3, 3}).exponent));
    }

    void pairsAndActivityReflectWhatWasPlanted() {
        const NetworkInsights insights = insightsOf(m_example, m_job);
        const auto labelOf = [&](int gene) { return m_example.data->labelOf(m_example.network->genes[gene]); };
        const RegulatorPair& first = insights.pairs.at(0);
        QCOMPARE(labelOf(first.genes.first).left(3), "RSP");
        VERIFY_CONTAINS(first.sharedTerm, "respiration");
        QVERIFY(first.logP < std::log(1e-50));
        const Matrix values = networkValuesOf(m_example.data->profiles, {}).values;
        const Activity activity = activityOf(values, insights, m_job);
        const int row = int(std::ranges::find(activity.regulators, "MAT1", labelOf) - activity.regulators.begin());
        QVERIFY(correlationOf(activity.scores.row(row), values.row(activity.regulators.at(row))) > 0.7);

        const NetworkGraph graph =
            layOutNetwork(filterEdges(m_example.network->result, insights, {}), insights, {.showsAll = true});
        for (const NetworkGraph::Bundle& bundle : std::span(graph.bundles).first(10))
            for (const NetworkGraph::Link& link : bundle.links)
                QVERIFY2(std::abs(graph.regulators[link.regulator].x - bundle.x) < 0.35,
                         "Separate regulons lie apart.");
    }

    void interactionsAreReadInEachFormat() {
        for (const char* text :
             {"a\tb\na\tc\n", "a pp b c\n",
              "protein1 protein2 combined_score\n4932.a 4932.b 900\n4932.a 4932.c 400\n4932.a 4932.d 150\n",
              "#ID\tSystematic Name Interactor A\tSystematic Name Interactor B\tOfficial Symbol Interactor A\tOfficial "
              "Symbol Interactor B\n1\t-\t-\ta\tb\n2\ta\tc\t-\t-\n"}) {
            const GeneSets pairs = readInteractions(Source::ofText(text), m_job);
            QCOMPARE(pairs.sets.at(0).name + ':' + pairs.genes.join(','), "a:b,c");
        }
    }

    void awkwardNamesSurviveExport() {
        NetworkAnalysis analysis;
        analysis.genes = {"<b>&\"α'", "a b\tc\x01"};
        const auto written = [&](NetworkFormat format) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            writeEdges(analysis, {}, std::array{Edge{0, 1, -1, 0, 0.5}}, format, buffer);
            return buffer.data();
        };
        QCOMPARE(QString::fromUtf8(written(NetworkFormat::Sif)), "<b>&\"α'\tinhibits\ta b c \n");
        QXmlStreamReader xml(written(NetworkFormat::GraphMl));
        QStringList names;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.attributes().value("key") == u"name")
                names << xml.readElementText();
        QVERIFY(!xml.hasError());
        QCOMPARE(names, (QStringList{"<b>&\"α'", "a b c "}));
    }
};

REGISTER_SUITE(NetworkDetailsTest)

} // namespace coregulon::tests

#include "network_details_test.moc"
