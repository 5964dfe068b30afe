#include "core/io/sample_labels.h"
#include "core/prepare/scale.h"
#include "core/stats/random.h"
#include "core/validation/evidence_source.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <zlib.h>

namespace coregulon::tests {

/// Above all, the cases that other tools get wrong without a word.
class PreparationTest : public QObject {
    Q_OBJECT

    static QString reportOf(const Project& project) { return project.inputReport().join('\n'); }

    static QString profileOf(const Project& project, const QString& id) {
        QStringList values;
        for (const double value : project.data->profiles.values.row(project.data->geneOfId[id]))
            values << QString::number(value, 'g', 4);
        return values.join(' ');
    }

    /// Thirty genes, g0 to g29, of noise.
    static QString noiseTable(const QStringList& samples) {
        Random random(1);
        QString text = "gene," + samples.join(',') + '\n';
        for (int gene = 0; gene < 30; ++gene) {
            text += 'g' + QString::number(gene);
            for (int sample = 0; sample < samples.size(); ++sample)
                text += ',' + QString::number(random.normal());
            text += '\n';
        }
        return text;
    }

private slots:
    void timesMayBeWords() {
        const Design design =
            designFromLabels({"zero", "ten", "twenty-five", "fourty", "hundred", "one-ten", "one hundred fifty"});
        QList<double> times;
        for (const SamplePlace& place : design.samples)
            times << place.time.value_or(-1);
        QCOMPARE(times, (QList<double>{0, 10, 25, 40, 100, 110, 150}));
        QVERIFY(!designFromLabels({"one", "two", "three", "four"}).samples[0].time);
    }

    void probesOfOneGeneCountOnce() {
        const Project project =
            projectOf({pasted("id,a,b\nA/p1,1,-2\nA/p2,3,4\nA/p3,5,6\nB/p4,7,8\n"),
                       pasted("M\tna\tA\tB\n", FileKind::Motifs), pasted("F\tna\tA\tB\n", FileKind::Binding)});
        const Dataset& data = *project.data;
        QCOMPARE(data.motifTable.carriers.at(0).count(), 4);
        QVERIFY(data.motifTable.twinsAmong(indexRange(4)) == (std::vector<Twin>{{1, 0}, {2, 0}}));
        const GeneSpace space{data.ids, data.names, data.index, {}};
        QCOMPARE(sourcesOf(project.inputs.evidence, {}, space, JobControl()).at(0).covered, (std::vector{0, 3}));
    }

    void idsThatDifferAreMatched() {
        const Project project =
            projectOf({pasted("gene,a,b\nYPL256C/CLN2,1,-2\nENSG00000141510.16,3,4\nyal001c,5,6\nYDL056W,7,8\n"),
                       pasted("CLN2\nENSG00000141510\nYAL001C\nMBP1\nNOPE1\n", FileKind::Regulators),
                       pasted("YDL056W\tMBP1\n", FileKind::Names)});
        QCOMPARE(project.data->regulators.size(), 4);
        VERIFY_CONTAINS(reportOf(project), "4 of its 5 ids match");
        VERIFY_CONTAINS(reportOf(project), "NOPE1");
    }

    void namesComeFromGtfAndGff() {
        for (const char* line : {"XVI\tsgd\tgene\t64977\t66614\t.\t-\t.\tgene_id \"YPL256C\"; gene_name \"CLN2\";\n",
                                 "##gff-version 3\nXVI\tsgd\tgene\t64977\t66614\t.\t-\t.\tID=gene:YPL256C;Name=CLN2\n"})
            QCOMPARE(projectOf({pasted("gene,a,b\nYPL256C,1,-2\nYAL001C,3,4\n"), pasted(line, FileKind::Names)})
                         .data->labelOf("YPL256C"),
                     "CLN2");
    }

    void littleOverlapStopsWithIdsFromBothSides() {
        const Project project = projectOf(
            {pasted(noiseTable({"0h", "1h", "2h", "3h"})), pasted("MCB\tna\tCLN1\tCLN2\tCLB5\n", FileKind::Motifs)});
        const QString obstacle = obstacleToModules(*project.data, {});
        VERIFY_CONTAINS(obstacle, "CLN1");
        VERIFY_CONTAINS(obstacle, QRegularExpression("g\\d"));
    }

    void repeatedIdsAreSummedOrAveraged() {
        const ImportFile ratios = pasted("gene,a,b\ng1,1,-2\ng1,2,-4\ng2,0.5,1\n");
        QCOMPARE(profileOf(projectOf({ratios}), "g1"), "1.5 -3");
        VERIFY_CONTAINS(reportOf(projectOf({ratios})), "1 id is in several rows, which were averaged");
        QCOMPARE(profileOf(projectOf({ratios}, {.repeats = RepeatRule::Strongest}), "g1"), "1 -2");
        const Project counts = projectOf({pasted("gene,a,b\ng1,1000,23\ng1,23,1000\ng2,0,700\ng3,900,800\n")},
                                         {.normalisation = Normalisation::None});
        QCOMPARE(profileOf(counts, "g1"), "10 10");
    }

    void namesTurnedIntoDatesAreListedAndRepairedOnlyIfCertain() {
        const Project project = projectOf({pasted("gene,a,b\nACTB,1,-2\n2-Sep,3,4\n1-Mar,5,6\n"),
                                           pasted("E1,SEPT2\nE2,MARCH1\nE3,MARC1\n", FileKind::Names)});
        QCOMPARE(project.data->profiles.genes, (QStringList{"1-Mar", "ACTB", "SEPT2"}));
        VERIFY_CONTAINS(reportOf(project), QRegularExpression("1-Mar.{0,12}4"));
    }

    void numericIdsAndLengthsAreNoSamples() {
        const Project project = projectOf(
            {pasted("Entrez,Start,Length,wt,ko\n7157,100,2500,1.5,-2\n672,9000,800,3,4\n1956,20000,1200,5,6\n")});
        QCOMPARE(project.inputs.expression->samples, (QStringList{"wt", "ko"}));
        QCOMPARE(project.inputs.expression->ids, (QStringList{"7157", "672", "1956"}));
    }

    void numberedSamplesAreNeverReplicates() {
        const Project project = projectOf({pasted(noiseTable({"s1", "s2", "s10", "s3"}))});
        QCOMPARE(project.data->profiles.series.at(0).labels, (QStringList{"s1", "s2", "s10", "s3"}));
        QVERIFY(!project.data->profiles.series[0].timed);
    }

    void scalesAreToldApart() {
        const auto guess = [](const std::function<double(double)>& ofNormal) {
            Random random(1);
            Matrix values(500, 6);
            std::ranges::generate(values.values(), [&] { return ofNormal(random.normal()); });
            return guessScale(values);
        };
        QCOMPARE(guess([](double z) { return std::floor(std::exp(4 + 2.5 * z)); }), Scale::Counts);
        QCOMPARE(guess([](double z) { return std::exp(6 + z); }), Scale::Intensities);
        QCOMPARE(guess([](double z) { return std::exp(0.4 * z); }), Scale::Ratios);
        QCOMPARE(guess([](double z) { return 8 + 2 * z; }), Scale::LogLevels);
        QCOMPARE(guess([](double z) { return z; }), Scale::LogRatios);
    }

    void countsAreScaledFilteredAndLogged() {
        const Project project = projectOf({pasted("gene,a,b\ng1,100,400\ng2,1000,4000\ng3,0,3\ng4,30,120\n")});
        QCOMPARE(profileOf(project, "g1"), "7.651 7.651");
        const LeftOutGene& low = project.data->profiles.leftOut.at(0);
        QCOMPARE(low.id, "g3");
        VERIFY_CONTAINS(explain(low.reason, {}), "10 reads");
    }

    void anAmbiguousCommaIsDecidedOrAsked() {
        QCOMPARE(projectOf({pasted("gene;a;b\ng1;1,046;-2,5\ng2;3;4\n")}).inputs.expression->values(0, 0), 1.046);
        QCOMPARE(projectOf({pasted("gene;a;b\ng1;1,046;-2.5\ng2;3;4\n")}).inputs.expression->values(0, 0), 1046.0);
        const QString question = refusalOf([] { projectOf({pasted("gene;a;b\ng1;1,046;2,500\ng2;3,100;4,200\n")}); });
        VERIFY_CONTAINS(question, "4,200");
        VERIFY_CONTAINS(question, "--decimal");
    }

    void missingValuesAreFilledBridgedOrLeft() {
        const Project project =
            projectOf({pasted("gene,0h_r1,0h_r2,1h_r1,4h_r1,5h_r1\ng1,,-2,1,2,3\ng2,0,0,,4,1\ng3,1,1,2,3,\n")});
        QCOMPARE(profileOf(project, "g1"), "-2 1 2 3");
        QCOMPARE(profileOf(project, "g2"), "0 1 4 1");
        const Profiles& profiles = project.data->profiles;
        QCOMPARE(profiles.interpolated, (std::vector<std::pair<int, int>>{{1, 1}}));
        QCOMPARE(profiles.completeGenes(profiles.series[0]), (std::vector{0, 1}));
        VERIFY_CONTAINS(reportOf(project), "3 values are missing");
    }

    void nothingTestedIsNotNothingSignificant() {
        Project project = projectOf({pasted(noiseTable({"0h", "1h", "2h", "3h", "4h", "5h", "6h", "7h"})),
                                     pasted("MCB\tna\tg1\tg2\tg3\tg4\tg5\n", FileKind::Motifs)});
        project.moduleSettings.thresholds = {0.999};
        JobControl job;
        project.runModules(job);
        VERIFY_CONTAINS(describeOutcome(*project.modules), "Nothing could be tested");
    }

    void brokenFilesAreNamedWithTheirCause() {
        Scratch scratch;
        const auto refusal = [&](const QString& name, const QByteArray& contents) {
            return refusalOf(
                [&] { projectOf({{Source::ofFile(scratch.write(name, contents)), FileKind::Expression, {}}}); });
        };
        const QByteArray table = noiseTable({"a", "b", "c"}).toUtf8();
        gzFile packed = gzopen(qPrintable(scratch.filePath("whole.gz")), "wb");
        gzwrite(packed, table.constData(), unsigned(table.size()));
        gzclose(packed);
        VERIFY_CONTAINS(refusal("cut.gz", contentsOf(scratch.filePath("whole.gz")).chopped(30)),
                        QRegularExpression("^cut.gz.*again"));
        VERIFY_CONTAINS(refusal("quote.csv", QByteArray(table).replace("g7,", "\"g7,")),
                        QRegularExpression("^quote.csv, line 9: .*quot"));
        VERIFY_CONTAINS(refusal("table.csv", "%PDF-1.7\n1 0 obj\n"), "PDF");
        VERIFY_CONTAINS(
            refusal(
                "geo.txt",
                "!Series_title\t\"x\"\n!series_matrix_table_begin\n\"ID_REF\"\t\"GSM1\"\n!series_matrix_table_end\n"),
            "Supplementary");
    }

    void tooManySamplesAreRefused() {
        const QString text =
            "gene" + QString(",s").repeated(5001) + '\n' + ("g" + QString(",1.5").repeated(5001) + '\n').repeated(3);
        VERIFY_CONTAINS(
            refusalOf([&] {
                projectOf({{Source::ofText(text), FileKind::Expression, {.orientation = Orientation::GenesInRows}}});
            }),
            "5,000");
    }

    void tooFewSamplesForANetworkAreSaid() {
        const Project project =
            projectOf({pasted(noiseTable({"a", "b", "c", "d", "e", "f"})), pasted("g1\ng2\n", FileKind::Regulators)});
        VERIFY_CONTAINS(doubtAboutNetwork(*project.data, {}), QRegularExpression("6 samples.*Pool"));
    }

    void replicatesAndTimesAreOrderedAndCombined() {
        const ImportFile table = pasted("gene,2h_r1,0h_r1,0h_r2,0h_r3,30min_r1\ng1,-5,1,2,9,7\ng2,1,1,1,1,1.1\n");
        QCOMPARE(projectOf({table}).data->profiles.series.at(0).times, (std::vector<double>{0, 30, 120}));
        QCOMPARE(profileOf(projectOf({table}), "g1"), "4 7 -5");
        QCOMPARE(profileOf(projectOf({table}, {.replicates = ReplicateRule::Median}), "g1"), "2 7 -5");
        QCOMPARE(projectOf({table}, {.minChange = 0.5}).data->profiles.genes, QStringList{"g1"});
        QCOMPARE(profileOf(projectOf({table}, {.asIs = true}), "g1"), "-5 1 2 9 7");
    }

    void aControlIsSubtractedAtMatchingTimes() {
        const ImportFile table =
            pasted("gene,mock_0h,mock_2h,mock_4h,drug_0h,drug_1h,drug_4h\ng1,0,2,-4,1,5,6\ng2,1,1,1,1,1,1\n");
        QCOMPARE(profileOf(projectOf({table}, {.controlSeries = "Mock"}), "g1"), "1 4 10");
        VERIFY_CONTAINS(refusalOf([&] { projectOf({table}, {.controlSeries = "water"}); }), "mock and drug");
    }
};

REGISTER_SUITE(PreparationTest)

} // namespace coregulon::tests

#include "preparation_test.moc"
