#include "core/example/simulator.h"
#include "core/explore/gene_report.h"
#include "core/explore/rule_catalogue.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/plots/module_map.h"
#include "widgets/plots/overlap_diagram.h"
#include "widgets/plots/profile_plot.h"

#include <QAbstractItemModelTester>

namespace coregulon::tests {

class RulesPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_user;
    TableView* m_rules = nullptr;
    const RuleCatalogue m_catalogue{exampleProject().modules, 0, exampleProject().data};

    [[nodiscard]] QSet<QString> hitsOf(int item) const {
        const QStringList ids = m_catalogue.idsOf(m_catalogue.genes(item).hits);
        return {ids.begin(), ids.end()};
    }

    [[nodiscard]] QStringList shownModules() const {
        QStringList names;
        for (const int item : m_rules->table().shownRows())
            names << m_catalogue.name(item);
        names.sort();
        return names;
    }

private slots:
    void aGeneWithoutTheSitesIsToldWhatItMovesWith() {
        const Project& project = exampleProject();
        const RuleCatalogue rules(project.modules, 0, project.data);
        const RuleGenes genes = rules.genes(0);
        const std::vector<int> cluster = genes.cluster.members();
        const auto lacking = std::ranges::find_if(cluster, [&](int row) { return !genes.matching.contains(row); });
        QVERIFY(lacking != cluster.end());
        VERIFY_CONTAINS(reportOn(project, rules.idOf(*lacking)).modules.join('\n'),
                        "Lacks the sites, but moves with the genes of RBS");
    }

    void init() {
        m_user = std::make_unique<Driver>();
        m_user->load(exampleProject());
        m_rules = m_user->find<TableView>("Rules");
    }

    void cleanup() { m_user.reset(); }

    void aRuleShowsItsGenes() {
        clickRow(m_rules, 2);
        VERIFY_CONTAINS(m_user->text(), m_catalogue.sentence(2));
        auto* plot = m_user->find<ProfilePlot>("Profiles of the rule");
        QCOMPARE(plot->shownWindow(), m_catalogue.cluster(2).window);
        QCOMPARE(std::ssize(plot->groups()[1].rows), m_catalogue.rule(2).hits);
        m_user->choose("Which genes", "measured or not");
        auto* decisions = m_user->find<TableView>("Decision table");
        QCOMPARE(decisions->model()->rowCount(), m_catalogue.module(2).matching);
        m_user->type("Filter decision table", "OUT");
        QCOMPARE(decisions->model()->rowCount(), m_catalogue.module(2).matching - m_catalogue.rule(2).hits);
        m_user->openTab("Replicates");
        VERIFY_CONTAINS(m_user->text(), "Holds in 3 of 3 replicates");

        QTest::keyClick(m_rules, Qt::Key_Right);
        QTest::keyClick(m_rules, Qt::Key_Down);
        QTest::keyClick(m_rules, Qt::Key_Down);
        VERIFY_CONTAINS(m_user->text(), m_catalogue.sentence(m_catalogue.firstRules()[2] + 1));
    }

    void filtersOnlyHideRows() {
        const int revision = m_user->document().revision();
        m_user->type("Motif or gene", "oxd");
        QCOMPARE(shownModules(), (QStringList{"OXD1", "OXD1 AND OXD2", "OXD2"}));
        VERIFY_CONTAINS(m_user->text(), "3 of 16 modules");
        auto* accuracy = m_user->find<QSlider>("Least accuracy");
        for (int step = 0; step < 6; ++step)
            QTest::keyClick(accuracy, Qt::Key_Right);
        QCOMPARE(shownModules(), QStringList{"OXD1 AND OXD2"});
        VERIFY_CONTAINS(m_user->text(), "IF OXD1 AND OXD2 THEN");
        QTest::keyClick(m_user->find<QSlider>("Highest q"), Qt::Key_End);
        QCOMPARE(shownModules(), QStringList());
        QCOMPARE(m_user->document().revision(), revision);
    }

    void searchingForAGeneKeepsTheRulesThatHoldForIt() {
        m_user->type("Motif or gene", "hot123");
        const QString id = exampleProject().data->ids[exampleProject().data->index.find("HOT123").at(0)];
        std::vector<int> expected;
        for (int item = m_catalogue.moduleCount(); item < m_catalogue.firstRules().back(); ++item)
            if (m_catalogue.name(item) == "HOT1" && m_catalogue.genes(item).hits.contains(m_catalogue.rowOf(id)))
                expected.push_back(item);
        std::vector<int> shown = m_rules->table().shownItems();
        std::erase_if(shown,
                      [&](int item) { return item < m_catalogue.moduleCount() || m_catalogue.name(item) != "HOT1"; });
        QVERIFY(!expected.empty());
        QCOMPARE(shown, expected);
    }

    void sortingKeepsTheSelection() {
        m_user->type("Motif or gene", "wal");
        const QAbstractItemModelTester tester(m_rules->model());
        clickRow(m_rules, 2);
        const std::vector<int> selected = m_rules->selectedItems();
        QHeaderView* header = m_rules->header();
        for (int click = 0; click < 2; ++click)
            clickAt(header->viewport(), QPointF(header->sectionViewportPosition(2) + 20, 8));
        QVERIFY(cellOf(m_rules, 0, 0).startsWith("IF WAL1 AND WAL2"));
        QCOMPARE(m_rules->selectedItems(), selected);
        QVERIFY(m_rules->selectionModel()->isRowSelected(0));
    }

    void everyRegionOfAnOverlapListsItsGenes_data() {
        QTest::addColumn<QList<int>>("rows");
        QTest::newRow("two circles") << QList{0, 1};
        QTest::newRow("three circles") << QList{0, 1, 12};
        QTest::newRow("three, one apart") << QList{6, 9, 2};
        QTest::newRow("UpSet") << QList{0, 1, 7, 8, 15};
    }

    void everyRegionOfAnOverlapListsItsGenes() {
        QFETCH(QList<int>, rows);
        m_user->window().resize(1700, 900);
        for (const int row : rows)
            clickRow(m_rules, row, row == rows[0] ? Qt::NoModifier : Qt::ControlModifier);
        auto* diagram = m_user->find<OverlapDiagram>("Overlap of the rules");
        for (unsigned region = 1; region < 1U << rows.size(); ++region) {
            QSet<QString> expected = hitsOf(rows[std::countr_zero(region)]);
            for (int set = 0; set < rows.size(); ++set)
                expected = ((region >> set) & 1) != 0 ? expected & hitsOf(rows[set]) : expected - hitsOf(rows[set]);
            QCOMPARE(std::ranges::count(diagram->regions(), region, &OverlapRegion::sets), int(!expected.isEmpty()));
            if (expected.isEmpty())
                continue;
            diagram->replot();
            clickAt(diagram, diagram->positionOf(region));
            QCOMPARE(m_user->find<TableView>("Selected genes")->model()->rowCount(), expected.size());
            m_user->press("Copy ids");
            const QStringList copied = QApplication::clipboard()->text().split('\n');
            QCOMPARE(QSet(copied.begin(), copied.end()), expected);
        }
    }

    void theMapSelectsModules() {
        auto* map = m_user->find<ModuleMap>("Modules in time");
        map->replot();
        clickAt(map, map->rowBox(4).center());
        clickAt(map, map->rowBox(1).center(), Qt::ControlModifier);
        QCOMPARE(m_rules->selectedItems(), (std::vector{4, 1}));
        QTest::keyClick(map, Qt::Key_Down);
        QCOMPARE(m_rules->selectedItems(), std::vector{2});
    }

    void thePapersPresetStandsBesideItsChanceLevel() {
        m_user->waitForText("16 modules. Shuffled promoters give none.");
        m_user->press("2006 paper");
        m_user->waitForJobs();
        QCOMPARE(m_user->project().modules->settings.preset, Preset::Paper);
        QTRY_VERIFY_WITH_TIMEOUT(
            m_user->text().contains(QRegularExpression(R"(modules\. Shuffled promoters give \d+\.)")), 60'000);
    }

    void aGeneWithoutDataGetsAPredictedPattern() {
        Project project = exampleProject();
        GeneSets motifs = *project.inputs.motifs;
        motifs.genes << "<b>UNSEEN";
        std::ranges::find(motifs.sets, "HOT1", &GeneSet::name)->members.push_back(int(motifs.genes.size()) - 1);
        Inputs inputs = project.inputs;
        inputs.motifs = std::make_shared<const GeneSets>(motifs);
        JobControl job;
        project.setInputs(inputs, {}, job);
        project.runModules(job);
        m_user->load(project);
        m_user->findGene("<b>unseen");
        VERIFY_CONTAINS(m_user->text(), "<b>UNSEEN");
        VERIFY_CONTAINS(m_user->text(), "Predicted to follow HOT1: peaks");
        const std::vector<double>& predicted =
            m_user->find<ProfilePlot>("Profiles of the selected genes")->leads().at(0).values.middle;
        QCOMPARE(std::ranges::max_element(predicted) - predicted.begin(), 2);
    }

    void anEmptyResultShowsTheFunnel() {
        Project project = exampleProject();
        ModuleAnalysis nothing = *project.modules;
        nothing.series[0].result.modules.clear();
        project.modules = std::make_shared<const ModuleAnalysis>(nothing);
        m_user->load(project);
        VERIFY_CONTAINS(m_user->text(), QRegularExpression("3,000 genes → .* clusters → .* → 0 significant modules"));
    }
};

REGISTER_SUITE(RulesPageTest)

} // namespace coregulon::tests

#include "rules_page_test.moc"
