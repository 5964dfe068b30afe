#include "core/io/expression_reader.h"
#include "core/io/gene_set_reader.h"
#include "core/io/sample_labels.h"
#include "core/io/sample_sheet.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace coregulon::tests {

class ReadersTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static ExpressionTable read(const QString& path, const ReadOptions& options = {}) {
        JobControl job;
        return readExpression(guessLayout(Source::ofFile(path), options), job);
    }

    static QString digestOf(const ExpressionTable& table) {
        QStringList cells = table.samples + table.ids;
        for (const double value : table.values.values())
            cells << QString::number(value);
        return cells.join(' ');
    }

    static QString digestOf(const Design& design) {
        QStringList places;
        for (const SamplePlace& place : design.samples)
            places << (!place.included
                           ? "out"
                           : QString("%1@%2#%3")
                                 .arg(place.series, place.time ? QString::number(*place.time) : place.condition)
                                 .arg(place.replicate));
        return (places << design.timeUnit).join(' ').trimmed();
    }

    static constexpr auto kCleanDigest =
        "0min 10min 20min YAL001C YAL002W YAL003W YAL004W 1.5 -2 1200.25 0.25 nan 3 4 5.5 6 -1 0.5 2";

private slots:
    void readsLikeTheCleanTable_data() {
        QTest::addColumn<QByteArray>("contents");
        const QString header = "gene,0min,10min,20min\n";
        const QString body = "YAL001C,1.5,-2,1200.25\nYAL002W,0.25,NA,3\nYAL003W,4,5.5,6\nYAL004W,-1,0.5,2\n";
        const QString clean = header + body;
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text.toUtf8(); };
        const auto with = [&](const QString& before, const QString& after) {
            return QString(clean).replace(before, after);
        };
        row("clean", clean);
        row("tabs", with(",", "\t"));
        row("spaces", with(",", "  "));
        row("decimal commas", with(",", ";").replace('.', ','));
        row("thousands", with("1200.25", "\"1,200.25\""));
        row("CRLF", with("\n", "\r\n"));
        row("CR", with("\n", "\r"));
        row("BOM", QChar(0xFEFF) + clean);
        row("titles", "Table S1. Heat shock, 37 °C\n# exported\n\n" + clean);
        row("footer", clean + "\nValues are log2 ratios\n");
        row("empty rows and a spacer column", with(",", ",,").replace("\n", "\n,,,,,,\n"));
        row("row of units", header + ",-,-,-\n" + body);
        row("header one cell short", clean.mid(5));
        row("quotes and stray spaces", with("YAL002W", "\" YAL002W \""));
        for (const char* missing : {"", "NaN", "null", "#DIV/0!"})
            QTest::addRow("missing as '%s'", missing) << with("NA", missing).toUtf8();
        row("annotation column", QString(header).replace("\n", ",note\n") + QString(body).replace("\n", ",a kinase\n"));
        row("samples in rows",
            "time,YAL001C,YAL002W,YAL003W,YAL004W\n0min,1.5,0.25,4,-1\n10min,-2,NA,5.5,0.5\n20min,1200.25,3,6,2\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
    }

    void readsLikeTheCleanTable() {
        QFETCH(QByteArray, contents);
        // The extension is wrong on purpose.
        QCOMPARE(digestOf(read(m_scratch.write("table.xls", contents))), kCleanDigest);
    }

    void readsAWorkbook() {
        QCOMPARE(digestOf(read(fixture("workbook.xlsx"))), kCleanDigest);
        QCOMPARE(read(fixture("workbook.xlsx"), {.sheet = "Dates"}).ids, (QStringList{"ACT1", "2-Sep", "NANOG"}));
    }

    void keepsIdsThatLookLikeNumbers() {
        const QString path =
            m_scratch.write("ids.csv", "gene,a,b\n2310009E13,1,2\n0610007P14Rik,3,4\nNANOG,5,6\n7157,7,8\n");
        QCOMPARE(read(path).ids, (QStringList{"2310009E13", "0610007P14Rik", "NANOG", "7157"}));
    }

    void doesNotTakeTimesForGenesWhereIdsAreLacking() {
        VERIFY_CONTAINS(
            refusalOf([&] { read(m_scratch.write("bare.csv", "0min,10min,20min\n1.5,2.5,3.5\n4.5,5.5,6.5\n")); }),
            "no column holds gene ids");
    }

    void obeysOverrides() {
        const QString censored =
            m_scratch.write("censored.csv", "gene,TSS_start,a,b\ng1,500,1,2\ng2,90,<0.1,4\ng3,700,5,6\n");
        VERIFY_CONTAINS(refusalOf([&] { read(censored); }), "--words-missing");
        QCOMPARE(digestOf(read(censored, {.wordsAreMissing = true})), "a b g1 g2 g3 1 2 nan 4 5 6");
        const QString path = m_scratch.write("odd.csv", "a,b,c,d\nx,g1,1,2\ny,g2,3,4\n");
        QCOMPARE(
            digestOf(read(path, {.roles = {{0, ColumnRole::Ignore}, {1, ColumnRole::Id}, {3, ColumnRole::Ignore}}})),
            "c g1 g2 1 3");
    }

    void joinsOneSampleFiles() {
        const ExpressionTable joined =
            joinSamples({read(m_scratch.write("wt_0h.txt", "g1\t5\ng2\t7\n__no_feature\t99\n")),
                         read(m_scratch.write("wt_1h.txt", "g2\t8\ng1\t6\n__no_feature\t99\n"))});
        QCOMPARE(digestOf(joined), "wt_0h wt_1h g1 g2 5 6 7 8");
    }

    void readsTheDesignFromHeaders_data() {
        QTest::addColumn<QString>("design");
        QTest::newRow("wt_0_r1|wt_0_r2|wt_15_r1|wt_30_r1") << "wt@0#1 wt@0#2 wt@15#1 wt@30#1";
        QTest::newRow("0.5h|1 hour|90min") << "@30#1 @60#1 @90#1 min";
        QTest::newRow("a 5 min|a 9 min|a 20|b 0|b 1 h|b 1.5|b 2 h")
            << "a@5#1 a@9#1 a@20#1 b@0#1 b@60#1 b@90#1 b@120#1 min";
        QTest::newRow("cdc28_0|cdc28_10|cdc28_20") << "cdc28@0#1 cdc28@10#1 cdc28@20#1";
        QTest::newRow("E10.5|E11.5|E13.5") << "E@10.5#1 E@11.5#1 E@13.5#1";
        QTest::newRow("wt1|wt2|ko1|ko2") << "@wt#1 @wt#2 @ko#1 @ko#2";
        QTest::newRow("liver|brain|liver") << "@liver#1 @brain#1 @liver (2)#1";
        QTest::newRow("ALL_R11_B|ALL_R23_B|AML") << "@ALL_R11_B#1 @ALL_R23_B#1 @AML#1";
    }

    void readsTheDesignFromHeaders() {
        QFETCH(QString, design);
        QCOMPARE(digestOf(designFromLabels(QString(QTest::currentDataTag()).split('|'))), design);
    }

    void readsASampleSheet() {
        const Source sheet =
            Source::ofText("Sample;Strain;Time (h);Replicate\nS2;wt;0,5;1\ns1;WT;0E-01;1\ns3;wt.;0,5;2\n");
        QCOMPARE(digestOf(readSampleSheet(sheet, {"s1", "s2", "s3", "s4"})), "wt@0#1 wt@0.5#1 wt@0.5#2 out h");
        VERIFY_CONTAINS(refusalOf([&] { readSampleSheet(sheet, {"a", "b"}); }), "a, b");
        const Source mixed = Source::ofText("sample,series,time\ns1,a,5 min\ns2,b,1 h\ns3,b,2\n");
        QCOMPARE(digestOf(readSampleSheet(mixed, {"s1", "s2", "s3"})), "a@5#1 b@60#1 b@120#1 min");
    }

    void readsGeneSets_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("GMT") << "MCB\tna\tg1\tg2\tg3\nSCB\tlate G1\tg2\tg4\n";
        QTest::newRow("ragged rows") << "MCB,g1,g2,g3\nSCB,g2,g4\n";
        QTest::newRow("ragged columns") << "MCB,SCB\ng1,g2\ng2,g4\ng3,\n";
        QTest::newRow("motifs of each gene") << "g1\tMCB\ng2\tMCB\tSCB\ng3\tMCB\ng4\tSCB\n";
        QTest::newRow("pairs") << "motif,gene\nMCB,g1\nMCB,g2\nSCB,g2\nMCB,g3\nSCB,g4\nSCB,g4\n";
        QTest::newRow("pairs, gene first") << "gene,motif\ng1,MCB\ng2,MCB\ng2,SCB\ng3,MCB\ng4,SCB\n";
        QTest::newRow("pairs with remarks")
            << "gene,motif,note\ng1,MCB,ok\ng2,MCB,ok\ng2,SCB,ok\ng3,MCB,new\ng4,SCB,ok\n";
        QTest::newRow("0/1 matrix") << "gene,SCB,MCB\ng1,0,1\ng2,1,1\ng3,0,1\ng4,1,0\ng5,0,0\n";
        QTest::newRow("turned matrix") << "motif,g1,g2,g3,g4\nMCB,1,1,1,0\nSCB,0,1,0,1\n";
        QTest::newRow("p-values") << "gene,MCB,SCB\ng1,0.001,0.5\ng2,1e-5,0.009\ng3,0.002,0.01\ng4,0.9,0.0001\n";
        QTest::newRow("SIF") << "MCB pd g1 g2\nMCB pd g3\nSCB pd g2\nSCB pd g4\n";
        QString fimo =
            "motif_id\tmotif_alt_id\tsequence_name\tstart\tstop\tstrand\tscore\tp-value\tq-value\tmatched_sequence\n";
        for (const char* site : {"MCB\t\tg1", "MCB\t\tg2", "MCB\t\tg3", "SCB\t\tg2", "SCB\t\tg4"})
            fimo += site + QString("\t3\t9\t+\t11.2\t1e-5\t0.1\tACGCGT\n");
        QTest::newRow("FIMO") << fimo + "\n# FIMO (Find Individual Motif Occurrences)\n";
    }

    void readsGeneSets() {
        QFETCH(QString, text);
        JobControl job;
        const GeneSets sets = readGeneSets(Source::ofText(text), isKnown, job);
        QStringList digest;
        for (const GeneSet& set : sets.sets) {
            QStringList members;
            for (const int member : set.members)
                members << sets.genes[member];
            members.sort();
            digest << set.name + ':' + members.join(',');
        }
        QCOMPARE(digest.join(' '), "MCB:g1,g2,g3 SCB:g2,g4");
    }

    void readsGeneLists() {
        JobControl job;
        for (const char* text : {"g1\ng2\ng3\n", "g1, g2, g3", "g1 g2\ng3", "Gene\ng1\n\ng2\ng3\ng1\n",
                                 "family,gene\nbZIP,g1\nbHLH,g2\nbZIP,g3\n"})
            QCOMPARE(readGeneList(Source::ofText(text), isKnown, job).genes, (QStringList{"g1", "g2", "g3"}));
    }

private:
    static bool isKnown(const QString& id) { return id.size() == 2 && id[0] == 'g'; }
};

REGISTER_SUITE(ReadersTest)

} // namespace coregulon::tests

#include "readers_test.moc"
