#include "core/io/motif_reader.h"
#include "core/project/motif_finding.h"
#include "core/sequence/families.h"
#include "core/sequence/scanner.h"
#include "core/sequence/site_tables.h"
#include "core/sequence/starter_library.h"
#include "core/stats/random.h"
#include "tests/core/instruction_sets.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace coregulon::tests {

/// From files of sequence to sites.
class SequenceTest : public QObject {
    Q_OBJECT

    Random m_dice{7};
    QByteArray m_contig = randomBases(m_dice, 3000);
    JobControl m_job;

    static constexpr auto kGtf = "I\tx\ttranscript\t101\t400\t.\t+\t.\tgene_id \"edge\";\n"
                                 "I\tx\texon\t1001\t1200\t.\t-\t.\tgene_id \"left\";\n"
                                 "I\tx\tCDS\t1001\t1150\t.\t-\t0\tgene_id \"left\";\n"
                                 "I\tx\tCDS\t1501\t1900\t.\t+\t0\tgene_id \"right\";\n"
                                 "I\tx\ttranscript\t2500\t2900\t.\t-\t.\tgene_id \"last\";\n";

    Promoters cut(const QString& genome, const QString& annotation, PromoterSettings settings = {}) {
        return *importSequences(std::vector{pasted(genome, FileKind::Genome), pasted(annotation, FileKind::GeneModels)},
                                {.promoterSettings = settings}, m_job)
                    .promoters;
    }

    static QByteArrayList basesOf(const Promoters& promoters) {
        QByteArrayList bases;
        for (const Promoter& promoter : promoters.all)
            bases << promoter.bases;
        return bases;
    }

    static std::vector<Site> naiveSites(std::span<const Promoter> promoters, const ScoreMatrix& matrix) {
        std::vector<Site> sites;
        const int width = int(matrix.columns.size());
        for (int index = 0; index < std::ssize(promoters); ++index) {
            for (int start = 0; start + width <= promoters[index].length(); ++start) {
                for (const int strand : {-1, 1}) {
                    const QByteArray forward = promoters[index].bases.mid(start, width);
                    const QByteArray read = strand > 0 ? forward : reverseComplement(forward);
                    int score = 0;
                    for (int position = 0; position < width; ++position)
                        score += matrix.columns[position][codeOf(read[position])];
                    if (score >= matrix.least)
                        sites.push_back(
                            {index, 0, start, std::int16_t(width), std::int16_t(strand), std::int16_t(score)});
                }
            }
        }
        return sites;
    }

    Motif randomMotif(int width) {
        Motif motif{"random", {}, Matrix(width, kBases, 0.0)};
        for (int position = 0; position < width; ++position)
            for (const double share : {0.7, 0.2, 0.1})
                motif.frequencies(position, m_dice.below(kBases)) += share;
        return motif;
    }

private slots:
    void promotersFollowStrandsAndStopAtEnds() {
        const Promoters promoters = cut(">I\n" + m_contig, kGtf);
        QCOMPARE(basesOf(promoters),
                 (QByteArrayList{m_contig.left(100), reverseComplement(m_contig.mid(2900)),
                                 reverseComplement(m_contig.mid(1200, 500)), m_contig.mid(1000, 500)}));
        QVERIFY((promoters.shared == std::vector<SharedPromoter>{{2, 3}}));
        QCOMPARE(cut(">I\n" + m_contig, kGtf, {.stopsAtNeighbour = true}).all[3].bases, m_contig.mid(1200, 300));
        QCOMPARE(cut(">I\n" + m_contig, kGtf, {80, PromoterEnd::StartCodon}).all[2].bases,
                 reverseComplement(m_contig.mid(1150, 80)));
    }

    void everySpellingOfAGenomeGivesTheSame() {
        const QByteArrayList plain = basesOf(cut(">I\n" + m_contig, kGtf));
        QByteArray wrapped;
        for (int start = 0; start < m_contig.size(); start += 61)
            wrapped += m_contig.mid(start, 61).toLower() + " \r\n";
        QCOMPARE(basesOf(cut(">chrII\nACGT\n>chrI some words\r\n" + wrapped, kGtf)), plain);
        QCOMPARE(basesOf(cut(">ref|NC_1| [chromosome=I]\n" + m_contig, kGtf)), plain);
        const QString gff = "##gff-version 3\n"
                            "I\tx\tCDS\t1001\t1150\t.\t-\t0\tID=c;Parent=t\n"
                            "I\tx\tmRNA\t1001\t1200\t.\t-\t.\tID=t;Parent=gene:left;tag=Ensembl_canonical\n"
                            "I\tx\tmRNA\t1001\t1300\t.\t-\t.\tID=t2;Parent=gene:left\n"
                            "I\tx\tgene\t1001\t1300\t.\t-\t.\tID=gene:left;Name=LEF%2C1\n"
                            "I\tx\tregion\t1\t3000\t.\t+\t.\tID=I\n"
                            "I\tx\tgene\t101\t400\t.\t+\t.\tID=edge\n"
                            "I\tx\tCDS\t1501\t1900\t.\t+\t0\tID=cds-1;locus_tag=right\n"
                            "I\tx\tncRNA_gene\t2500\t2900\t.\t-\t.\tID=last\n##FASTA\n>I\n" +
                            m_contig;
        const Inputs inputs = importSequences(std::vector{pasted(gff, FileKind::GeneModels)}, {}, m_job);
        QCOMPARE(basesOf(*inputs.promoters), plain);
        QCOMPARE(std::ranges::count(inputs.names->genes, "LEF,1", &GeneName::name), 1);
    }

    void faultsAreNamed() {
        VERIFY_CONTAINS(refusalOf([&] { cut(">NC_001133.9\n" + m_contig, kGtf); }), "named NC_001133.9, but");
        VERIFY_CONTAINS(refusalOf([&] { cut(">I\nMSELKQPLVEFHKDIRS\n", kGtf); }), "protein");
        VERIFY_CONTAINS(refusalOf([&] { cut(">I\n" + m_contig.left(2000), kGtf); }), "different assemblies");
        VERIFY_CONTAINS(refusalOf([&] { cut(">I\n" + QString(3000, 'N'), kGtf); }), "mostly N");
        VERIFY_CONTAINS(refusalOf([&] { cut(kGtf, kGtf); }), "not a FASTA");
        VERIFY_CONTAINS(refusalOf([&] { cut(">I\n" + m_contig, "a\tb\n"); }), "line 1");
        const Promoters partly = cut(">I\n" + QByteArray(m_contig).replace(0, 90, QByteArray(90, 'n')),
                                     kGtf + QString("IX\tx\tgene\t9\t99\t.\t+\t.\tID=lost\n"));
        QCOMPARE(partly.all.size(), 3U);
        VERIFY_CONTAINS(partly.origin.notes.join(' '), "genome lacks (IX)");
        VERIFY_CONTAINS(partly.origin.notes.join(' '), "mostly N (edge)");
    }

    void everyMotifFormatGivesTheSame_data() {
        QTest::addColumn<QString>("text");
        const QString rows = "1 0 0 0\n0 .5 .5 0\n0 0 1 0\n0 0 0 1\n0 1 0 0\n";
        QTest::newRow("jaspar") << ">MA1.1\tTF\nA [8 0 0 0 0]\nC [ 0 4 0 0 8 ]\nG [0 4 8 0 0]\nT [0 0 0 8 0]\n";
        QTest::newRow("pfm") << ">MA1.1 TF\n8 0 0 0 0\n0 4 0 0 8\n0 4 8 0 0\n0 0 0 8 0\n";
        QTest::newRow("meme") << "MEME version 4\nMOTIF MA1.1 TF\nletter-probability matrix: alength= 4 w= 5\n" + rows +
                                     "URL x\n";
        QTest::newRow("homer") << ">ASGTC\tTF/x\t5.1\n" + rows;
        QTest::newRow("transfac") << "AC M1\nID TF\nP0 A C G T\n01 2 0 0 0 A\n02 0 1 1 0 S\n03 0 0 2 0 G\n04 0 0 0 2 "
                                     "T\n05 0 2 0 0 C\nXX\n//\n";
        QTest::newRow("words") << "name,consensus\r\n\"TF\",\"asgtc\"\r\n";
        QTest::newRow("titled") << "My sites\nConsensus;Name\nASGTC;TF";
        QTest::newRow("word first") << "ASGTC TF";
        QTest::newRow("fasta words") << ">TF\nASGUC\n";
    }

    void everyMotifFormatGivesTheSame() {
        QFETCH(QString, text);
        const MotifLibrary library = readMotifs(Source::ofText(text), m_job);
        QCOMPARE(library.motifs.size(), 1U);
        QCOMPARE(library.motifs[0].name, "TF");
        QVERIFY(std::ranges::equal(library.motifs[0].frequencies.values(),
                                   frequenciesOfWord("ASGTC").value_or(Matrix()).values()));
    }

    void brokenMotifsAreRefused() {
        const auto refusal = [&](const QString& text) {
            return refusalOf([&] { readMotifs(Source::ofText(text), m_job); });
        };
        VERIFY_CONTAINS(refusal(">M TF\nA [1 1 1 1 1]\nC [1 1 1 1]\nG [1 1 1 1 1]\nT [1 1 1 1 1]"), "position 5");
        VERIFY_CONTAINS(refusal("MOTIF M\nletter-probability matrix: w= 6\n1 0 0 0\n"), "should have 6 rows");
        VERIFY_CONTAINS(refusal("A\tACGTAC\nB\tACGTEF\n"), "line 2");
        QVERIFY(std::ranges::none_of(starterLibrary().motifs, &QString::isEmpty, &Motif::source));
    }

    void scoresEqualANaiveScanner() {
        std::vector<Promoter> promoters(40);
        for (Promoter& promoter : promoters)
            promoter.bases = randomBases(m_dice, 1 + m_dice.below(600)).replace("TTAA", "TNNA");
        const Scanner scanner(promoters);
        size_t sites = 0;
        for (const int width : {4, 7, 16, 33, 60}) {
            const Motif motif = randomMotif(width);
            const ScoreMatrix matrix(motif, scanner.background(), 0.01);
            VERIFY_CLOSE(matrix.columns[2][1],
                         100 * std::log2(0.99 * motif.frequencies(2, 1) / scanner.background()[1] + 0.01), 0.05);
            const std::vector<Site> naive = naiveSites(promoters, matrix);
            sites += naive.size();
            forEachInstructionSet([&] { QVERIFY(scanner.sitesOf(matrix) == naive); });
        }
        QVERIFY(sites > 300);
    }

    void theThresholdIsExact() {
        constexpr int kWidth = 7;
        const Background background{0.3, 0.2, 0.2, 0.3};
        const ScoreMatrix matrix(randomMotif(kWidth), background, 0.002);
        std::array<double, 2> chances{};
        for (int word = 0; word < 1 << (2 * kWidth); ++word) {
            int score = 0;
            double chance = 1;
            for (int position = 0; position < kWidth; ++position) {
                score += matrix.columns[position][word >> (2 * position) & 3];
                chance *= background[word >> (2 * position) & 3];
            }
            for (const int lowered : {0, 1})
                chances[lowered] += score >= matrix.least - lowered ? chance : 0;
        }
        QVERIFY(chances[0] <= 0.002 && chances[1] > 0.002);
    }

    void exportedSitesLieOnTheGenome() {
        Inputs inputs =
            importSequences(std::vector{pasted(">I\n" + m_contig, FileKind::Genome), pasted(kGtf, FileKind::GeneModels),
                                        pasted("TF " + m_contig.mid(1300, 12), FileKind::Library)},
                            {}, m_job);
        findMotifs(inputs, {}, {}, m_job);
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        writeBed(*inputs.promoters, *inputs.scan, inputs.scan->sites, out);
        QCOMPARE(out.data().count("I\t1300\t1312\tTF\t"), 2);
        QVERIFY(out.data().contains("+\tleft\n") && out.data().contains("+\tright\n"));
        writeSiteFasta(*inputs.promoters, *inputs.scan, inputs.scan->sites, out);
        VERIFY_CONTAINS(out.data(), ">right|TF|-200|+\n" + m_contig.mid(1280, 20).toLower() + m_contig.mid(1300, 12));
    }

    void nearIdenticalMotifsAreOneFamily() {
        const std::vector<Motif> motifs =
            readMotifs(Source::ofText("B ACGGATTAC\nA TAATCCGT\nC GGGCATAGG\nC TTTTAGAGA"), m_job).motifs;
        QStringList names;
        for (const MotifFamily& family : familiesOf(motifs, true, m_job))
            names << family.name;
        QCOMPARE(names, (QStringList{"A/B", "C", "C (2)"}));
        QCOMPARE(shortMotifName("CGATGAG (PAC:DOT6:TOD6)"), "CGATGAG (PAC)");
        QCOMPARE(factorsIn("MBP1/MBP1::SWI6 (2)"), (QStringList{"MBP1", "SWI6"}));
    }
};

REGISTER_SUITE(SequenceTest)

} // namespace coregulon::tests

#include "sequence_test.moc"
