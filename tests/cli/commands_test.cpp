#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace coregulon::tests {

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch m_example;

    [[nodiscard]] QString input(const QString& name) const { return m_example.filePath("simulated_" + name); }

private slots:
    void initTestCase() {
        const CliRun run = runCli({"example", "--out", m_example.path()});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.output, "simulated");
        VERIFY_CONTAINS(run.output, "IF DUP1 AND DUP2 THEN");
    }

    void rerunNeedsNoInputFiles_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("table");
        QTest::newRow("modules") << QStringList{"--motifs", input("motifs.gmt"), "--windows", "5-6", "--threads", "1"}
                                 << "modules.tsv";
        QTest::newRow("network") << QStringList{"--regulators",   input("regulators.txt"),
                                                "--seed",         "9",
                                                "--permutations", "50"}
                                 << "programs.tsv";
    }

    void rerunNeedsNoInputFiles() {
        QFETCH(QStringList, flags);
        QFETCH(QString, table);
        Scratch scratch;
        const QString expression = scratch.write("données µ.tsv", contentsOf(input("expression.tsv")));
        QCOMPARE(runCli(QStringList{QTest::currentDataTag(), "--expression", expression, "--out",
                                    scratch.filePath("first")} +
                        flags)
                     .exitCode,
                 0);
        QVERIFY(QFile::remove(expression));
        QCOMPARE(
            runCli({"rerun", scratch.filePath("first/project.coregulon"), "--out", scratch.filePath("again")}).exitCode,
            0);
        QVERIFY(recordsIn(scratch.filePath("first/" + table)).size() > 5);
        for (const QString& name : {table, QString("summary.json")})
            QCOMPARE(contentsOf(scratch.filePath("again/" + name)), contentsOf(scratch.filePath("first/" + name)));
    }

    void badInputExitsWithTwoAndWritesNothing_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("message");
        QByteArray rows = "gene\t0\t10\t20\t30\n";
        for (int gene = 0; gene < 30; ++gene)
            rows += "SIM" + QByteArray::number(gene) + (gene == 20 ? "\t1\ttwo\t3\t4\n" : "\t1\t2\t3\t4\n");
        const QStringList good{"--expression", input("expression.tsv")};
        QTest::newRow("word among numbers")
            << QStringList{"--expression", m_example.write("bad.tsv", rows)} << "bad.tsv, line 22";
        QTest::newRow("missing file") << QStringList{"--expression", "nowhere.tsv"} << "nowhere.tsv";
        QTest::newRow("empty file") << QStringList{"--expression", m_example.write("empty.tsv", "")} << "empty";
        QTest::newRow("no table given") << QStringList() << "--expression";
        QTest::newRow("unknown flag") << good + QStringList{"--colour"} << "colour";
        QTest::newRow("value out of range") << good + QStringList{"--max-motifs", "9"} << "--max-motifs";
        QTest::newRow("window too long") << good + QStringList{"--windows", "30-40"} << "Nothing can be tested";
    }

    void badInputExitsWithTwoAndWritesNothing() {
        QFETCH(QStringList, flags);
        QFETCH(QString, message);
        const QString out = m_example.filePath("refused");
        const CliRun run = runCli(QStringList{"modules", "--motifs", input("motifs.gmt"), "--out", out} + flags);
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.messages, message);
        QVERIFY(!QFile::exists(out));
    }

    void everyCommandHasHelp() {
        for (const char* command : {"example", "inspect", "modules", "network", "validate", "rerun"}) {
            const CliRun run = runCli({command, "--help"});
            QCOMPARE(run.exitCode, 0);
            VERIFY_CONTAINS(run.output, "--threads");
        }
    }
};

REGISTER_SUITE(CommandsTest)

} // namespace coregulon::tests

#include "commands_test.moc"
