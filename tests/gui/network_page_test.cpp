#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/plots/network_view.h"
#include "widgets/plots/overlap_diagram.h"
#include "widgets/plots/profile_plot.h"

namespace coregulon::tests {

class NetworkPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_user;
    NetworkView* m_view = nullptr;

    [[nodiscard]] QStringList shownRegulators() const {
        QStringList names;
        for (const NetworkGraph::Regulator& regulator : m_view->graph().regulators)
            names << exampleProject().data->labelOf(exampleProject().network->genes[regulator.gene]);
        return names;
    }

private slots:
    void init() {
        m_user = std::make_unique<Driver>();
        m_user->load(exampleProject());
        m_user->goTo("Network");
        m_view = m_user->find<NetworkView>("Regulators and their targets");
    }

    void cleanup() { m_user.reset(); }

    void searchExpandAndBack() {
        const QStringList opening = shownRegulators();
        QVERIFY(m_view->graph().bundles.size() <= 15 && !opening.contains("HOT1"));
        VERIFY_CONTAINS(m_user->text(), QRegularExpression(R"(\d+ of 1,5\d\d targets are shown)"));
        m_user->findGene("HOT123");
        QVERIFY(shownRegulators().contains("HOT1") && shownRegulators().contains("HOT2"));
        m_user->press("Back");
        QCOMPARE(shownRegulators(), opening);

        const auto& regulators = m_view->graph().regulators;
        QTest::keyClick(m_user->find<QSlider>("Highest q"), Qt::Key_Home);
        const int open =
            int(std::ranges::find_if(regulators, [](const auto& each) { return each.shownTargets < each.targets; }) -
                regulators.begin());
        const int before = m_view->graph().shownTargets();
        m_view->replot();
        clickAt(m_view, m_view->regulatorAt(open));
        QVERIFY(m_view->graph().shownTargets() > before);
        m_user->press("Back");
        QCOMPARE(m_view->graph().shownTargets(), before);

        m_view->replot();
        dragAcross(m_view, m_view->bundleAt(0), {m_view->xAxis->coordToPixel(0.013), 100});
        QVERIFY(m_view->graph().bundles[0].x < 0.02);
        clickAt(m_view, m_view->bundleAt(0));
        QCOMPARE(m_user->document().selection().genes.size(), std::ssize(m_view->graph().bundles[0].targets));
    }

    void aGenesLikelyRegulatorsCanBeDrawnAndExported() {
        m_user->findGene("HOT123");
        VERIFY_CONTAINS(m_user->text(), QRegularExpression("By confidence, untested: HOT[12] activates"));
        m_user->choose("Edges", "Likely regulators");
        const NetworkGraph& graph = m_view->graph();
        QCOMPARE(graph.bundles.at(0).links.size(), kLikelyRegulators);
        QVERIFY(shownRegulators().contains("HOT1") && !m_view->explanation().contains("act together"));
        const Scratch folder;
        m_user->pickFile([&] { m_user->press("Export this view…"); }, folder.filePath("part.sif"));
        QCOMPARE(contentsOf(folder.filePath("part.sif")).count('\n'), graph.shownTargets() * kLikelyRegulators);
        QVERIFY(graph.shownTargets() < graph.allTargets);
    }

    void filtersHoldInTheViewAndInTheExport() {
        m_user->press("Show all");
        QCOMPARE(m_view->graph().shownTargets(), exampleProject().network->result.significant());
        m_user->choose("Sign", "Inhibition");
        m_user->press("With evidence");
        QTest::keyClick(m_user->find<QSlider>("Least confidence"), Qt::Key_Right);
        size_t edges = 0;
        for (const NetworkGraph::Bundle& bundle : m_view->graph().bundles) {
            edges += bundle.targets.size() * bundle.links.size();
            for (const NetworkGraph::Link& link : bundle.links)
                QVERIFY(link.sign == -1 && link.confidence >= 0.05 &&
                        link.supported + link.withMotif >= std::ssize(bundle.targets));
        }
        QVERIFY(edges > 100);
        const Scratch folder;
        m_user->pickFile([&] { m_user->press("Export all…"); }, folder.filePath("edges.sif"));
        QCOMPARE(size_t(contentsOf(folder.filePath("edges.sif")).count("\tinhibits\t")), edges);
    }

    void aTargetShowsItsProgramsAndValues() {
        m_user->openTab("Targets");
        auto* programs = m_user->find<TableView>("Programs");
        QCOMPARE(programs->model()->rowCount(), exampleProject().network->result.significant());
        m_user->type("Filter programs", "hot123");
        clickRow(programs, 0);
        VERIFY_CONTAINS(m_user->text(), "HOT123: Activated by HOT1, inhibited by HOT2");
        QVERIFY(cellOf(m_user->find<TableView>("Likely regulators"), 0, 0).startsWith("HOT"));
        m_user->openTab("Best programs");
        auto* best = m_user->find<TableView>("The 100 best programs");
        QTRY_COMPARE(cellOf(best, 0, 2), cellOf(programs, 0, 3));
        clickRow(best, 1);
        VERIFY_CONTAINS(m_user->text(), "(number 2)");
        m_user->openTab("Values");
        QVERIFY(m_user->find<ProfilePlot>("Target and regulators")->leads().size() >= 2);
    }

    void aPastedListFindsItsRegulators() {
        m_user->openTab("Regulators");
        m_user->findGene("MAT10, MAT11, MAT12, MAT13, MAT14, MAT15");
        auto* regulators = m_user->find<TableView>("Regulators");
        QVERIFY(cellOf(regulators, 0, 0).startsWith("MAT"));
        QCOMPARE(cellOf(regulators, 0, 4), "6");
    }

    void agreementStandsBesideChance() {
        m_user->openTab("Agreement");
        VERIFY_CONTAINS(m_user->text(), QRegularExpression(R"(Binding confirms [56]\d\.\d% .* Chance gives \d\.\d%)"));
        QCOMPARE(m_user->find<OverlapDiagram>("Agreement of the edges")->regions().size(), 3);
    }

    void crossValidationRunsOnRequest() {
        m_user->openTab("Cross-validation");
        m_user->press("Cross-validate");
        auto* methods = m_user->find<TableView>("Methods compared");
        QVERIFY(cellOf(methods, 3, 1).toDouble() < cellOf(methods, 0, 1).toDouble());
    }

    void settingsPreviewTheStates() {
        m_user->inDialog([&] { m_user->press("Settings…"); },
                         [&] {
                             m_user->waitForText("33% down, 33% unchanged, 33% up");
                             m_user->choose("Call a gene up or down", "As given");
                             m_user->waitForText("and not −1, 0 or 1");
                             m_user->press("Cancel");
                         });
        QVERIFY(!m_user->document().isModified());
    }
};

REGISTER_SUITE(NetworkPageTest)

} // namespace coregulon::tests

#include "network_page_test.moc"
