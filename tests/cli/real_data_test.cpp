#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coregulon::tests {

/// The command line on public data, against answers from an independent brute-force program.
class RealDataTest : public QObject {
    Q_OBJECT

    Scratch m_out;

    /// Returns summary.json.
    QJsonObject analyse(const QString& command, const QString& expression, const QString& second,
                        const QStringList& flags = {}) {
        const CliRun run = runCli(QStringList{command, "--expression", realData("data/" + expression),
                                              command == "modules" ? "--motifs" : "--regulators",
                                              realData("data/" + second), "--out", m_out.path()} +
                                  flags);
        if (run.exitCode != 0)
            qFatal("%s", qUtf8Printable(run.messages));
        return QJsonDocument::fromJson(contentsOf(m_out.filePath("summary.json"))).object();
    }

private slots:
    void init() { NEEDS_REAL_DATA(); }

    void modules_data() {
        QTest::addColumn<QString>("motifs");
        QTest::addColumn<QList<int>>("counts");
        QTest::newRow("conserved") << "conserved" << QList{122'427, 228'769, 27'362};
        QTest::newRow("scanned") << "scanned" << QList{92'696, 229'128, 28'713};
    }

    void modules() {
        QFETCH(QString, motifs);
        QFETCH(QList<int>, counts);
        const QString table = "clean/motifs_" + motifs + ".gmt";
        const QJsonObject paper = analyse("modules", "clean/cho_log2.tsv", table, {"--as-is", "--preset", "paper"});
        QCOMPARE((QList{paper["candidate_modules"].toInt(), paper["rules"].toInt(), paper["modules"].toInt()}), counts);

        const QJsonObject summary = analyse("modules", "clean/cho_log2.tsv", table, {"--as-is"});
        QCOMPARE(summary["genes"], 6051);
        QCOMPARE(summary["clusters"], 35'219);
        const std::vector<Record> found = recordsIn(m_out.filePath("modules.tsv"));
        const std::vector<Record> expected = recordsIn(realData("expected/modules_" + motifs + ".tsv"));
        QCOMPARE(found.size(), expected.size());
        for (const Record& row : expected) {
            const auto ours =
                std::ranges::find(found, row["module"], [](const Record& each) { return each["module"]; });
            QVERIFY2(ours != found.end(), qPrintable(row["module"]));
            for (const char* column :
                 {"start", "length", "threshold", "representative", "cluster_size", "matching", "hits"})
                QCOMPARE((*ours)[column], row[column]);
            for (const char* column : {"p", "q", "conditional_p"})
                VERIFY_CLOSE((*ours)[column].toDouble(), row[column].toDouble(), 1e-4);
            QCOMPARE((*ours)["hit_genes"].split(',').size(), row["hits"].toInt());
        }
    }

    void programs() {
        const QJsonObject summary =
            analyse("network", "clean/gasch_ternary.tsv", "clean/regulators.txt",
                    {"--as-is", "--discretise", "none", "--permutations", "0", "--no-confidence"});
        QCOMPARE(summary["frequent_sets"], 23'657);
        QCOMPARE(summary["regulators"], 470);
        const std::vector<Record> found = recordsIn(m_out.filePath("programs.tsv"));
        const std::vector<Record> expected = recordsIn(realData("expected/programs_gasch.tsv"));
        QCOMPARE(found.size(), expected.size());
        for (size_t row = 0; row < found.size(); ++row)
            for (const char* column : {"target", "errors", "ties"})
                QCOMPARE(found[row][column], expected[row][column]);
    }

    void validation_data() {
        QTest::addColumn<QString>("groups");
        QTest::addColumn<QString>("annotations");
        QTest::addColumn<QString>("scores");
        QTest::newRow("Hvidsten") << "" << "sgd" << "0.462 95 0.456 0.359 0.487 0.436";
        QTest::newRow("Hvidsten, GO of 2006") << "" << "sgd_2006" << "0.462 95 0.456 0.308 0.462 0.385";
        QTest::newRow("conserved") << "conserved" << "sgd" << "0.973 2207 0.149 0.703 0.892 0.865";
        QTest::newRow("scanned") << "scanned" << "sgd" << "0.607 1184 0.160 0.714 0.821 0.643";
    }

    void validation() {
        QFETCH(QString, groups);
        QFETCH(QString, annotations);
        QFETCH(QString, scores);
        const QString folder = realData("data/evidence/");
        const QStringList evidence{"--binding",     folder + "harbison2004_p005.txt.gz",
                                   "--ontology",    folder + "go.obo.gz",
                                   "--annotations", folder + annotations + ".gaf.gz"};
        if (groups.isEmpty())
            QCOMPARE(
                runCli(QStringList{"validate", "--groups", folder + "hvidsten2005_modules.gmt", "--out", m_out.path()} +
                       evidence)
                    .exitCode,
                0);
        else
            QCOMPARE(analyse("modules", "clean/cho_log2.tsv", "clean/motifs_" + groups + ".gmt",
                             evidence + QStringList{"--as-is"})["candidate_modules"],
                     groups == "scanned" ? 92'696 : 122'427);
        const QJsonObject summary = QJsonDocument::fromJson(contentsOf(m_out.filePath("summary.json"))).object();
        QStringList found;
        for (const QString& key : QStringList{"binding", "covered", "pcc", "function", "process", "component"})
            found << QString::number(summary[key].toDouble(), 'f', key == "covered" ? 0 : 3);
        QCOMPARE(found.join(' '), scores);
    }

    void formatsReadAsListed() {
        const QJsonObject formats = QJsonDocument::fromJson(contentsOf(realData("expected/formats.json"))).object();
        QVERIFY(!formats.isEmpty());
        for (const QString& name : formats.keys()) {
            const CliRun run = runCli({"inspect", realData("data/formats/" + name)});
            const QJsonObject read = QJsonDocument::fromJson(run.output.toUtf8()).object();
            for (const char* key : {"rows", "samples", "missing"})
                QVERIFY2(read[key] == formats[name][key], qPrintable(name + ": " + key));
            QVERIFY2(std::abs(read["sum"].toDouble() - formats[name]["sum"].toDouble()) < 0.01, qPrintable(name));
        }
        QCOMPARE(runCli({"inspect", realData("data/formats/GSE52778_series_matrix.txt")}).exitCode, 2);
    }

    void untouchedFilesGiveMbp1_data() {
        QTest::addColumn<int>("series");
        QTest::newRow("cho1998_raw.txt") << 1;
        QTest::newRow("spellman1998.txt.gz") << 4;
        QTest::newRow("kelliher2016_counts.tsv.gz") << 1;
    }

    void untouchedFilesGiveMbp1() {
        QFETCH(int, series);
        const QJsonObject summary =
            analyse("modules", QString("yeast/") + QTest::currentDataTag(), "clean/motifs_scanned.gmt");
        QCOMPARE(summary["series"].toArray().size(), series);
        QVERIFY(std::ranges::any_of(recordsIn(m_out.filePath("modules.tsv")),
                                    [](const Record& row) { return row["module"] == "MBP1"; }));
    }

    void pombeDesignComesFromHeadersOrSheet() {
        const ImportFile table = realFile("formats/pombe_timecourse.csv.gz");
        for (const Project& project :
             {projectOf({table}),
              projectOf({table, realFile("formats/pombe_sample_info.csv", FileKind::SampleSheet)})}) {
            const Profiles& profiles = project.data->profiles;
            QCOMPARE(profiles.series.size(), 2);
            for (const Series& series : profiles.series)
                QCOMPARE(series.times, (std::vector<double>{0, 15, 30, 60, 120, 180}));
            for (int point = 0; point < 12; ++point)
                QCOMPARE(profiles.replicatesAt(0, point).size(), 3);
        }
    }

    void kindsAreRecognised() {
        const std::map<FileKind, QStringList> kinds{
            {FileKind::Expression,
             {"clean/cho_log2.tsv", "clean/gasch_ternary.tsv", "yeast/cho1998_raw.txt", "yeast/gasch2000.tsv.gz",
              "yeast/spellman1998.txt.gz", "yeast/kelliher2016_counts.tsv.gz", "formats/mmc2.xlsx", "formats/htseq.tsv",
              "formats/featurecounts.txt", "formats/spellman.cdt", "formats/FiveGene_chip.xls",
              "formats/GDS100.soft.txt.gz", "formats/stem_g27_1.txt", "formats/pombe_timecourse.csv.gz",
              "dream4/net1_expression.tsv"}},
            {FileKind::SampleSheet, {"formats/pombe_sample_info.csv"}},
            {FileKind::Motifs,
             {"clean/motifs_scanned.gmt", "formats/galFiltered.sif", "yeast/macisaac_conserved_matrix.txt.gz",
              "yeast/macisaac_all_sites.txt.gz"}},
            {FileKind::Binding, {"evidence/harbison2004_p005.txt.gz"}},
            {FileKind::Known,
             {"evidence/yeastract2013.tsv.gz", "evidence/yeastract2019_matrix.tsv.gz", "dream4/net1_known_edges.tsv"}},
            {FileKind::Interactions,
             {"evidence/biogrid_pairs.tsv.gz", "evidence/biogrid_slice.tab2.txt", "evidence/string_physical.txt.gz"}},
            {FileKind::Ontology, {"evidence/go.obo.gz"}},
            {FileKind::Slim, {"evidence/goslim_yeast.obo"}},
            {FileKind::Annotations, {"evidence/sgd.gaf.gz", "evidence/sgd_2006.gaf.gz"}},
            {FileKind::Rivals, {"evidence/hvidsten2005_modules.gmt"}},
            {FileKind::Regulators, {"clean/regulators.txt", "bsubtilis/regulators.txt"}},
            {FileKind::Genome, {"yeast/genome.fa.gz"}},
            {FileKind::GeneModels, {"yeast/genes.gtf.gz"}},
            {FileKind::Library,
             {"motifs/scpd.meme", "motifs/jaspar2016_fungi.jaspar", "motifs/jaspar2024_fungi.transfac"}},
            {FileKind::Names, {"yeast/SGD_features.tab.gz"}}};
        QStringList mistaken;
        for (const auto& [kind, paths] : kinds)
            for (const QString& path : paths)
                if (recogniseKind(realFile(path).source) != kind)
                    mistaken << path;
        QCOMPARE(mistaken.join(' '), "");
    }

    void namesComeFromAnyAnnotation() {
        for (const char* names : {"yeast/SGD_features.tab.gz", "evidence/sgd.gaf.gz"})
            QCOMPARE(
                projectOf({realFile("clean/cho_log2.tsv"), realFile(names, FileKind::Names)}).data->labelOf("YPL256C"),
                "CLN2");
    }
};

REGISTER_SUITE(RealDataTest)

} // namespace coregulon::tests

#include "real_data_test.moc"
