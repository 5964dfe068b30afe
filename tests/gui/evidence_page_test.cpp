#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/plots/strength_plot.h"

#include <QToolTip>

namespace coregulon::tests {

class EvidencePageTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickGivesTheVerdictAndAPointLeadsToItsGene() {
        Driver user;
        user.load(exampleProject());
        user.goTo("Evidence");
        user.waitForText("16 of 16 modules (100%) are enriched");
        auto* strength = user.find<StrengthPlot>("Predictive strength");
        strength->replot();
        const QPoint place = strength->positionOf(0, 300).toPoint();
        QHelpEvent hover(QEvent::ToolTip, place, strength->mapToGlobal(place));
        QApplication::sendEvent(strength, &hover);
        const QString tip = QToolTip::text();
        clickAt(strength, place);
        const QString gene = user.document().focusedGene();
        QVERIFY(user.document().selection().genes.contains(gene));
        VERIFY_CONTAINS(tip, exampleProject().data->labelOf(gene) + "\nIF ");
        const std::vector<int> module = user.find<TableView>("Modules and their evidence")->selectedItems();

        auto* sets = user.find<TableView>("Enriched sets");
        clickRow(sets, 0);
        QCOMPARE(QString::number(user.document().selection().genes.size()), cellOf(sets, 0, 1));
        user.openTab("Co-regulation");
        QCOMPARE(user.find<BarPlot>("Co-regulation")->bars().size(), 4);
        user.openTab("Scores");
        auto* scores = user.find<TableView>("Scores");
        waitUntil([&] { return scores->model()->rowCount() == 13; }, "the scores by threshold");

        user.goTo("Rules");
        auto* rules = user.find<TableView>("Rules");
        QCOMPARE(rules->selectedItems(), module);
        VERIFY_CONTAINS(cellOf(rules, 2, 4), QRegularExpression("^HOT[12] "));
        VERIFY_CONTAINS(cellOf(rules, 2, 5), "protein folding");
    }

    void otherGenesAndOtherMethodsCanBeJudged() {
        Driver user;
        user.load(exampleProject());
        user.goTo("Evidence");
        user.choose("Genes of a module", "Genes with the motifs");
        const int matching = exampleProject().modules->series[0].result.modules[0].matching;
        QCOMPARE(cellOf(user.find<TableView>("Modules and their evidence"), 0, 1), QString::number(matching));
        Scratch files;
        user.dropFiles(
            {files.write("kmeans_clusters.gmt",
                         "one\tna\tRBS10\tRBS11\tRBS12\tRBS13\tRBS14\tRBS15\tRBS16\ntwo\tna\tSIM0001\tSIM0002\n")});
        user.finishWizard();
        QVERIFY(user.project().modules == exampleProject().modules && !user.project().modulesOutOfDate());
        const StrengthCurve& rival = user.find<StrengthPlot>("Predictive strength")->lines().at(3).curve;
        QCOMPARE(rival.name, "kmeans_clusters");
        QCOMPARE(rival.genesBelowLine(), 7);
    }

    void withNoEvidenceItStillHelps() {
        Driver user;
        user.load(exampleProject());
        for (const char* file : {"Simulated binding", "Simulated functions"}) {
            user.window().workbench().removeEvidence(file);
            user.waitForJobs();
        }
        user.goTo("Evidence");
        user.waitForText("With promoters shuffled it is 0.");
        VERIFY_CONTAINS(user.text(), QRegularExpression(R"(give (\d+) modules\. On the other half, \1 hold)"));
        QVERIFY(user.button("Add binding…") != nullptr);
    }
};

REGISTER_SUITE(EvidencePageTest)

} // namespace coregulon::tests

#include "evidence_page_test.moc"
