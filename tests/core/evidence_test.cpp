#include "core/example/example.h"
#include "core/explore/rule_checks.h"
#include "core/io/gene_set_reader.h"
#include "core/project/evidence.h"
#include "core/project/project_file.h"
#include "core/project/self_checks.h"
#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <boost/math/distributions/hypergeometric.hpp>

#include <set>

namespace coregulon::tests {

class EvidenceTest : public QObject {
    Q_OBJECT

    JobControl m_job;

    static QString term(int number, const QString& more = {}) {
        return QString("[Term]\nid: GO:000000%1\nname: term %1\nnamespace: biological_process\n%2\n")
            .arg(QString::number(number), more);
    }

    static QString gafLine(const QString& gene, int number, const QString& qualifier = {},
                           const QString& code = "IDA") {
        return QString(
                   "DB\tID%1\tSYM%1\t%2\tGO:000000%3\tref\t%4\t\tP\tabout\t%1|alias\tgene\ttaxon:9606\t20200101\tDB\n")
            .arg(gene, qualifier, QString::number(number), code);
    }

    static QString ontology() {
        return "format-version: 1.2\n\n" + term(1) + term(2, "is_a: GO:0000001 ! term 1\nalt_id: GO:0000009\n") +
               term(3, "relationship: part_of GO:0000002 ! term 2\n") +
               term(4, "relationship: regulates GO:0000002\nis_a: GO:0000001\n") + "[Typedef]\nid: part_of\n";
    }

    static Project withEvidence(std::vector<ImportFile> files) {
        files.push_back(pasted("gene,a,b\ng1,1,-2\ng2,3,4\ng3,5,6\ng4,7,8\n"));
        return projectOf(files);
    }

    /// Each gene with the numbers of its terms.
    QString termsOf(const Project& project, const EvidenceSettings& settings = {}) {
        const Dataset& data = *project.data;
        const EvidenceSource source =
            sourcesOf(project.inputs.evidence, settings, {data.ids, data.names, data.index, "table"}, m_job).at(0);
        QStringList genes;
        for (const int gene : source.covered) {
            QStringList terms;
            for (const int set : source.setsOfGene[gene])
                terms << source.setIds[set].right(1);
            terms.sort();
            genes << data.ids.value(gene) + ':' + terms.join("");
        }
        return genes.join(' ');
    }

private slots:
    void annotationsRiseThroughTheOntology() {
        const ImportFile gaf =
            pasted("!gaf-version: 2.2\n" + gafLine("g1", 3) + gafLine("g2", 9, "involved_in", "IEA") +
                       gafLine("g3", 4) + gafLine("g4", 3, "NOT|involved_in"),
                   FileKind::Annotations);
        const ImportFile obo = pasted(ontology(), FileKind::Ontology);
        const Project project = withEvidence({gaf, obo});
        QCOMPARE(termsOf(project), "g1:123 g2:12 g3:14");
        QCOMPARE(project.data->labelOf("g1"), "SYMg1");
        QCOMPARE(termsOf(project, {.skippedCodes = "iea, IEP"}), "g1:123 g3:14");
        QCOMPARE(termsOf(withEvidence({gaf})), "g1:3 g2:9 g3:4");
        QCOMPARE(termsOf(withEvidence({gaf, obo, pasted(term(2, "is_a: GO:0000001\n"), FileKind::Slim)})),
                 "g1:2 g2:2 g3:");
        QCOMPARE(termsOf(withEvidence(
                     {pasted("gene\tGO\ng1\tGO:0000003; GO:0000004\ng2\tGO:0000001\n", FileKind::Annotations), obo})),
                 "g1:1234 g2:1");

        const Scratch scratch;
        saveProject(project, scratch.filePath("go.coregulon"));
        QCOMPARE(termsOf(loadProject(scratch.filePath("go.coregulon"), m_job), {.skippedCodes = "IEA"}),
                 "g1:123 g3:14");
    }

    void aFaultyOntologyIsNamedWithItsCause() {
        const auto refusal = [](const QString& obo, const QString& gaf) {
            return refusalOf(
                [&] { withEvidence({pasted(obo, FileKind::Ontology), pasted(gaf, FileKind::Annotations)}); });
        };
        const QString good = gafLine("g1", 1);
        VERIFY_CONTAINS(refusal(term(1, "is_a: GO:0000002\n") + term(2, "relationship: part_of GO:0000001\n"), good),
                        "has a cycle");
        VERIFY_CONTAINS(refusal(term(1, "is_a: GO:0000007\n"), good),
                        QRegularExpression("line 5: .*GO:0000007.*cut short"));
        VERIFY_CONTAINS(refusal(term(1) + "[Term]\nid: GO:00", good), "cut short");
        VERIFY_CONTAINS(refusal("gene,a\n", good), "not an ontology");
        VERIFY_CONTAINS(refusal(term(5), good), "does not match");
        VERIFY_CONTAINS(refusal(ontology(), good + good.left(30)), QRegularExpression("line 2: .*cut short"));
        const Project human = withEvidence({pasted(gafLine("TP53", 1), FileKind::Annotations)});
        VERIFY_CONTAINS(human.data->evidenceMatches.begin()->second.problem, "another species (taxon:9606)");
    }

    void theCutOnBindingCanBeMoved() {
        const Project project =
            withEvidence({pasted("gene,F1 p-value,F1 ratio,F2 p-value,F2 "
                                 "ratio\ng1,0.0001,3.5,0.5,1\ng2,0.005,2,0.03,1.5\ng3,1,1,0.9,0.002\n",
                                 FileKind::Binding)});
        QCOMPARE(termsOf(project), "g1:1 g2:1 g3:");
        QCOMPARE(termsOf(project, {.bindingP = 0.001}), "g1:1 g2: g3:");
        QCOMPARE(termsOf(project, {.bindingP = 0.05}), "g1:1 g2:12 g3:");
    }

    void scoresAgreeWithBruteForce() {
        constexpr int kGenes = 200;
        Random random(1);
        EvidenceSource source{"binding",
                              "Binding",
                              {"a", "b", "c", "d", "e", "f"},
                              {},
                              std::vector<std::vector<int>>(kGenes),
                              indexRange(kGenes - 20)};
        for (const int gene : source.covered)
            for (int set = 0; set < 6; ++set)
                if (random.chance(gene / 30 == set ? 0.6 : 0.05))
                    source.setsOfGene[gene].push_back(set);
        GroupFamily family{"", {}, {indexRange(kGenes - 10, 10)}};
        for (int group = 0; group < 12; ++group)
            family.groups.push_back({"", indexRange(1 + random.below(25), 10 + random.below(kGenes - 35))});

        const SourceVerdict verdict = judge(family, source, 1, m_job);
        const std::vector<int> universe = indexRange(kGenes - 30, 10);
        std::set<std::pair<int, int>> pairs;
        std::set<int> inEnriched;
        for (size_t group = 0; group < family.groups.size(); ++group) {
            std::vector<int> genes;
            std::ranges::set_intersection(family.groups[group].genes, universe, std::back_inserter(genes));
            std::vector<double> tails;
            for (int set = 0; set < 6; ++set) {
                const auto isIn = [&](int gene) { return std::ranges::count(source.setsOfGene[gene], set) > 0; };
                if (const auto hits = std::ranges::count_if(genes, isIn); hits > 0)
                    tails.push_back(cdf(complement(boost::math::hypergeometric(std::ranges::count_if(universe, isIn),
                                                                               genes.size(), universe.size()),
                                                   hits - 1)));
            }
            const double p = tails.empty() ? 1 : std::min(1.0, std::ranges::min(tails) * double(tails.size()));
            VERIFY_CLOSE(std::exp(verdict.bestSets[group].logP), p, 1e-9);
            for (const int a : genes)
                for (const int b : genes)
                    a < b ? void(pairs.emplace(a, b)) : void();
            if (p < 0.01)
                inEnriched.insert(genes.begin(), genes.end());
        }
        QVERIFY(!inEnriched.empty());
        QCOMPARE(verdict.best.genesBelowLine(), std::ssize(inEnriched));
        const auto bound = std::ranges::count_if(pairs, [&](const auto& pair) {
            return std::ranges::find_first_of(source.setsOfGene[pair.first], source.setsOfGene[pair.second]) !=
                   source.setsOfGene[pair.first].end();
        });
        VERIFY_CLOSE(coregulationOf(family, source, {}, 1, m_job).pcc, double(bound) / double(pairs.size()), 1e-12);
    }

    void realModulesPassEveryCheckAndChanceOnesFail() {
        Project project = analyseExample(simulateOrganism(1), 1, m_job);
        const Evidence evidence = assessModules(project, m_job);
        QCOMPARE(evidence.own.verdicts[0].score, 1.0);
        QVERIFY(evidence.own.verdicts[0].chanceScore < 0.1);
        const Coregulation coregulation = evidence.own.coregulation.value_or(Coregulation());
        QCOMPARE(coregulation.controls.size(), 3);
        for (const Coregulation::Control& control : coregulation.controls)
            QVERIFY(coregulation.pcc > control.mean + 2 * control.deviation);
        const SelfChecks checks = checkOnOwnData(*project.modules, 1, m_job);
        QVERIFY(checks.own.genesBelowLine() > 500 && !checks.shuffled.points.empty());
        QCOMPARE(checks.shuffled.genesBelowLine(), 0);
        QVERIFY(checks.heldOut.size() >= 12 && std::ranges::all_of(checks.heldOut, &HeldOutModule::holds));

        project.moduleSettings.preset = Preset::Paper;
        project.runModules(m_job);
        const SelfChecks ofChance = checkOnOwnData(analyseShuffled(*project.modules, 5, m_job), 1, m_job);
        QVERIFY(!ofChance.heldOut.empty() && std::ranges::none_of(ofChance.heldOut, &HeldOutModule::holds));
    }

    void leesTableGivesItsPublishedPairs() {
        NEEDS_REAL_DATA();
        const Source file = realFile("evidence/lee2002_pvalues.tsv.gz").source;
        QCOMPARE(recogniseKind(file), FileKind::Binding);
        const GeneSets sets =
            readGeneSets(file, [](const QString& id) { return id.size() == 7 && id[0] == 'Y'; }, m_job);
        size_t pairs = 0;
        for (const GeneSet& set : sets.sets)
            pairs += set.members.size();
        QCOMPARE(sets.sets.at(0).name, "ABF1");
        QCOMPARE(pairs, 12'455);
    }
};

REGISTER_SUITE(EvidenceTest)

} // namespace coregulon::tests

#include "evidence_test.moc"
