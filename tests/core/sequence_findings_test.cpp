#include "core/data/bases.h"
#include "core/example/example.h"
#include "core/prepare/regulator_proposal.h"
#include "core/project/evidence.h"
#include "core/project/network_insights.h"
#include "core/sequence/promoters.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace coregulon::tests {

/// From sites to findings.
class SequenceFindingsTest : public QObject {
    Q_OBJECT

    JobControl m_job;

    /// 400 genes of noise, of which the first `risers` rise together. `edit` writes each gene's promoter.
    Project smallOrganism(int risers, const QString& library, const std::function<void(int, QByteArrayList&)>& edit) {
        Random random(3);
        QString table = "gene\t0min\t1min\t2min\t3min\t4min\t5min\t6min\t7min\n";
        QString fasta;
        QByteArrayList promoters;
        for (int gene = 0; gene < 400; ++gene) {
            const QString id = QString("g%1").arg(100 + gene);
            table += id;
            for (int time = 0; time < 8; ++time)
                table += QString("\t%1").arg(gene < risers ? time - 4 + 0.1 * random.normal() : random.normal());
            table += '\n';
            promoters << randomBases(random, 120);
            edit(gene, promoters);
            fasta += '>' + id + '\n' + promoters.last() + '\n';
        }
        Project project =
            projectOf({pasted(table), pasted(fasta, FileKind::Promoters), pasted(library, FileKind::Library)});
        project.moduleSettings.wholeSeries = true;
        return project;
    }

    QStringList modulesOf(Project project) {
        project.runModules(m_job);
        QStringList names;
        for (const Module& module : project.modules->series[0].result.modules)
            names << project.modules->labelOf(module);
        return names;
    }

    static std::vector<ImportFile> withYeastGenome(std::vector<ImportFile> files) {
        files.push_back(realFile("yeast/genome.fa.gz", FileKind::Genome));
        files.push_back(realFile("yeast/genes.gtf.gz", FileKind::GeneModels));
        return files;
    }

private slots:
    void aSharedPromoterCountsOnce() {
        const auto organism = [&](bool arePairs) {
            return smallOrganism(8, "M ACGGATTACGCA", [=](int gene, QByteArrayList& promoters) {
                if (gene < 8)
                    promoters[gene] = arePairs && gene % 2 == 1 ? reverseComplement(promoters[gene - 1].left(90))
                                                                : promoters[gene].replace(40, 12, "ACGGATTACGCA");
            });
        };
        QCOMPARE(modulesOf(organism(false)), QStringList{"M"});
        Project pairs = organism(true);
        QCOMPARE(modulesOf(pairs), QStringList());
        pairs.moduleSettings.preset = Preset::Paper;
        QCOMPARE(modulesOf(pairs), QStringList());
        pairs.moduleSettings.sharedPromoters = SharedPromoters::Exclude;
        QCOMPARE(genesToSearch(*pairs.data, pairs.data->profiles.series[0], pairs.moduleSettings).size(), 392U);
    }

    void twoMotifsOnOneSiteAreNoCombination() {
        const auto organism = [&](const QByteArray& both) {
            return smallOrganism(30, "A ACGGATTACG\nB TACGCCCTGA", [=](int gene, QByteArrayList& promoters) {
                const QByteArray site = gene < 30 ? both
                                                  : QByteArray(gene < 110   ? "ACGGATTACG"
                                                               : gene < 190 ? "TACGCCCTGA"
                                                                            : "");
                promoters[gene].replace(40, site.size(), site);
            });
        };
        QVERIFY(modulesOf(organism("ACGGATTACGTACGCCCTGA")).contains("A + B"));
        Project overlapping = organism("ACGGATTACGCCCTGA");
        QVERIFY(!modulesOf(overlapping).contains("A + B"));
        overlapping.moduleSettings.preset = Preset::Paper;
        QVERIFY(!modulesOf(overlapping).contains("A + B"));
    }

    void wordsAreTestedInAShortSeries() {
        Random random(1);
        QString table = "gene\t0min\t5min\t9min\n";
        QString fasta;
        for (int gene = 0; gene < 40; ++gene) {
            table += QString("g%1\t%2\t0\t%3\n").arg(gene).arg(random.normal()).arg(random.normal());
            fasta += QString(">g%1\n").arg(gene) + randomBases(random, 100) + '\n';
        }
        QVERIFY(projectOf({pasted(table), pasted(fasta, FileKind::Promoters)}).inputs.scan->isDiscovered());
    }

    void theExampleJoinsModulesAndNetwork() {
        Project project = analyseExample(simulateOrganism(1), 1, m_job);
        const NetworkInsights insights = insightsOf(project, m_job);
        QVERIFY(std::ranges::count(insights.pairs, "RBS1 + RBS2", &RegulatorPair::module) == 1);
        QCOMPARE(proposeRegulators(project.inputs, RegulatorSource::Motifs).genes.size(), 40);
        QCOMPARE(proposeRegulators(project.inputs, RegulatorSource::Descriptions).genes.size(), 70);
        VERIFY_CONTAINS(refusalOf([&] { proposeRegulators(project.inputs, RegulatorSource::Go); }), "No regulator");

        const auto withMotifs = project.network;
        Inputs inputs =
            importFiles(std::vector{pasted("RBS1\tSIM0001,SIM0002", FileKind::MotifLinks)}, project.inputs, m_job);
        QCOMPARE(factorsOf("RBS1/RBS2", inputs), (QStringList{"SIM0001", "SIM0002", "RBS2"}));
        inputs.promoters.reset();
        inputs.dropMotifs();
        project.setInputs(inputs, {}, m_job);
        QVERIFY(project.networkOutOfDate());
        project.runNetwork(m_job);
        QVERIFY(project.network->result.programs == withMotifs->result.programs);
        for (const Edge& plain : project.network->result.edges) {
            const Edge& joined = *std::ranges::lower_bound(withMotifs->result.edges, plain.order(), {}, &Edge::order);
            QVERIFY(withMotifs->hasMotif(plain.regulator, plain.target) ? joined.confidence > plain.confidence
                                                                        : joined == plain);
        }
    }

    void choModulesFromTheGenomeHoldUp() {
        NEEDS_REAL_DATA();
        Project project = projectOf(withYeastGenome({realFile("yeast/cho1998_raw.txt"),
                                                     realFile("motifs/jaspar2024_fungi.transfac", FileKind::Library),
                                                     realFile("evidence/harbison2004_p005.txt.gz", FileKind::Binding),
                                                     realFile("evidence/go.obo.gz", FileKind::Ontology),
                                                     realFile("evidence/sgd.gaf.gz", FileKind::Annotations)}));
        for (const char* family : {"MBP1/MBP1::SWI6", "DOT6/TOD6"})
            QVERIFY(project.data->motifTable.motifs.contains(family));
        project.runModules(m_job);
        const Evidence evidence = assessModules(project, m_job);
        QVERIFY(evidence.own.verdicts[0].score >= 0.7);
        QVERIFY(evidence.own.verdicts[1].score >= 0.8);
        QVERIFY(evidence.own.verdicts[0].best.genesBelowLine() >= 1200);
        QVERIFY(proposeRegulators(project.inputs, RegulatorSource::Go).genes.contains("YDL056W/MBP1"));
    }

    void wordsAreDiscoveredButNotInShuffledPromoters() {
        NEEDS_REAL_DATA();
        Project project = projectOf(withYeastGenome({realFile("clean/cho_log2.tsv")}), {.asIs = true});
        QString top;
        for (const DiscoveredWord& word : std::span(project.inputs.scan->words).first(20))
            top += word.word + ' ';
        for (const char* site : {"ACGCGT", "GATGAG", "AAAATTT", "TAAACA"})
            VERIFY_CONTAINS(top, site);
        VERIFY_CONTAINS(modulesOf(project)[0], "MCB");

        std::vector<Promoter> promoters = project.inputs.promoters->all;
        Random random(1);
        for (int index = int(promoters.size()) - 1; index > 0; --index)
            std::swap(promoters[index].gene, promoters[random.below(index + 1)].gene);
        Inputs shuffled = project.inputs;
        shuffled.promoters = std::make_shared<const Promoters>(assemblePromoters({}, promoters, m_job));
        shuffled.dropMotifs();
        project.setInputs(shuffled, project.preparation, m_job);
        QVERIFY(project.inputs.scan->isDiscovered() && project.inputs.scan->words.empty());
    }

    void chipConfirmsTheTopEdges() {
        NEEDS_REAL_DATA();
        Project project = projectOf(
            withYeastGenome({realFile("yeast/gasch2000.tsv.gz"), realFile("clean/regulators.txt", FileKind::Regulators),
                             realFile("motifs/jaspar2024_fungi.transfac", FileKind::Library),
                             realFile("evidence/harbison2004_p005.txt.gz", FileKind::Binding)}));
        project.networkSettings.permutations = 0;
        project.networkSettings.maxSetSize = 1;
        project.runNetwork(m_job);
        const OutsideEdges chip = insightsOf(project, m_job).outside[0];
        std::vector<Edge> edges = project.network->result.edges;
        std::erase_if(edges, [&](const Edge& edge) {
            return !chip.regulators.contains(edge.regulator) || !chip.targets.contains(edge.target);
        });
        std::ranges::stable_sort(edges, std::greater(), &Edge::confidence);
        const auto confirmed = std::ranges::count_if(std::span(edges).first(2000), [&](const Edge& edge) {
            return chip.edges.contains({edge.regulator, edge.target});
        });
        qInfo() << "ChIP confirms" << confirmed << "of 2000";
        QVERIFY(confirmed > 420);
    }
};

REGISTER_SUITE(SequenceFindingsTest)

} // namespace coregulon::tests

#include "sequence_findings_test.moc"
