#include "core/example/example.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/plots/profile_plot.h"
#include "widgets/plots/promoter_map.h"
#include "widgets/tables/design_model.h"

#include <QAbstractItemModelTester>

namespace coregulon::tests {

class WizardTest : public QObject {
    Q_OBJECT

    Scratch m_files;

    [[nodiscard]] QString example(const QString& name) const { return m_files.filePath("simulated_" + name); }

    static void typeInto(QTableView* view, int row, int column, const QString& text) {
        view->selectionModel()->setCurrentIndex(view->model()->index(row, column), QItemSelectionModel::Select);
        QTest::keyClick(view, Qt::Key_F2);
        auto* editor = view->indexWidget(view->currentIndex());
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        QApplication::processEvents();
        view->clearSelection();
    }

private slots:
    void initTestCase() {
        OutputFiles files;
        addExampleFiles(simulateOrganism(1), m_files.path(), files);
        files.commit();
    }

    void cleanFilesNeedOnlyNext() {
        Driver user;
        user.press("Import my data");
        user.waitForText("JASPAR");
        QVERIFY(!user.button("Next")->isEnabled());
        user.dropFiles(
            {example("regulators.txt"), example("motifs.gmt"), example("expression.tsv"), example("names.tsv")});
        user.waitForText("Gene ids are in “gene”");
        const QAbstractItemModelTester tester(user.find<QTableView>("Preview")->model());
        for (const char* said : {"1 series × 16 times × 3 replicates", "These look like log ratios",
                                 "70 of its 70 ids match", "What was done"}) {
            user.press("Next");
            user.waitForText(said);
        }
        user.finishWizard();
        QCOMPARE(user.project().modules->moduleCount(), exampleProject().modules->moduleCount());
        QVERIFY(user.project().network->result.programs == exampleProject().network->result.programs);
        QVERIFY(cellOf(user.find<TableView>("Rules"), 0, 0).startsWith("IF RBS"));
        QVERIFY(user.window().isWindowModified());
    }

    void sequenceLeadsToRulesAndRegulators() {
        Driver user;
        user.dropFiles(
            {example("expression.tsv"), example("promoters.fa"), example("library.tsv"), example("names.tsv")});
        for (const char* said : {"3 replicates", "log ratios", "40 motifs from"}) {
            user.press("Next");
            user.waitForText(said);
        }
        user.choose("Motifs come from", "Discovered words");
        user.press("Apply");
        user.waitForText("Of 8,192 words");
        user.finishWizard();
        QVERIFY(!user.find<ProfilePlot>("Profiles of the rule")->logos().empty());
        user.openTab("Promoters");
        QVERIFY(user.find<PromoterMap>("Promoter map")->tracks().size() > 50);
        user.pickFile([&] { user.press("Export sites…"); }, m_files.filePath("sites.bed"));
        VERIFY_CONTAINS(contentsOf(m_files.filePath("sites.bed")), "SIM");
        user.goTo("Network");
        user.press("Take them from gene descriptions");
        user.waitForText("It will try 70 regulators");
        QCOMPARE(user.project().data->regulators.size(), 70U);
    }

    void everyGuessCanBeChanged() {
        Driver user;
        user.dropFiles({m_files.write(
            "odd.csv", "probe;symbol;a;b;c;d\np1;g1;1,046;2,500;3,100;4,000\np2;g2;4,100;5,200;6,300;1,000\n")});
        user.press("Next");
        user.waitForText("could have a decimal comma");
        user.press("Correct the guesses");
        user.choose("Decimal mark", "Comma");
        user.waitForText("Numbers have a decimal comma");
        user.find<QTableView>("Preview")->selectColumn(1);
        user.choose("Use the selected columns as", "Gene id");
        user.waitForText("Gene ids are in “symbol”");
        user.find<QTableView>("Preview")->selectColumn(5);
        user.choose("Use the selected columns as", "Not used");
        user.waitForText("“d”");

        user.press("Next");
        auto* design = user.find<QTableView>("Design");
        const QAbstractItemModelTester tester(design->model());
        typeInto(design, 0, DesignModel::TimeField, "soon");
        user.waitForText("“soon” is not a time");
        typeInto(design, 0, DesignModel::TimeField, "30 min");
        QApplication::clipboard()->setText("1 h\r\n60\r\n");
        design->setCurrentIndex(design->model()->index(1, DesignModel::TimeField));
        QTest::keySequence(design, QKeySequence::Paste);
        design->selectColumn(DesignModel::SeriesField);
        typeInto(design, 0, DesignModel::SeriesField, "wt");
        user.waitForText("1 series × 2 times × 1 to 2 replicates");

        user.press("Next");
        user.choose("The values are", "Log levels");
        user.finishWizard();
        const Profiles& profiles = user.project().data->profiles;
        QCOMPARE(profiles.genes, (QStringList{"g1", "g2"}));
        QCOMPARE(profiles.series.at(0).labels, (QStringList{"wt 30 min", "wt 60 min"}));
        QCOMPARE(profiles.values(0, 0), 1.046);
        QCOMPARE(profiles.values(0, 1), 2.8);
    }

    void timesCanBeSpacedEvenly() {
        Driver user;
        QApplication::clipboard()->setText("gene\tearly\tmiddle\tlate\ng1\t1\t-2\t3\ng2\t4\t5\t6\n");
        user.trigger("Paste data");
        user.press("Next");
        user.inDialog([&] { user.press("Fill in times…"); }, [&] { user.press("OK"); });
        user.finishWizard();
        QCOMPARE(user.project().data->profiles.series.at(0).span(0, 2), "from 0 to 20 min");
    }

    void idsThatDoNotMatchStopItUntilNamesAreAdded() {
        Driver user;
        user.dropFiles({example("expression.tsv"), m_files.write("factors.txt", "HOT1\nRBS1\nRBS2\nOXD1\n")});
        for (int step = 0; step < 3; ++step)
            user.press("Next");
        user.waitForText("only 0 of its 4 ids match");
        VERIFY_CONTAINS(user.text(), QRegularExpression("HOT1.*SIM1"));
        QVERIFY(!user.button("Next")->isEnabled());
        user.pickFile([&] { user.press("Add gene names…"); }, example("names.tsv"));
        user.finishWizard();
        QCOMPARE(user.project().data->regulators.size(), 4);
    }

    void aPageOffersWhatItLacks() {
        Driver user;
        user.load(projectOf({{Source::ofFile(example("expression.tsv")), FileKind::Expression, {}}}));
        user.goTo("Rules");
        user.press("Add motifs…");
        user.pickFile([&] { user.press("Choose files…"); }, example("motifs.gmt"));
        user.press("Next");
        user.waitForText("Do the gene ids match?");
        user.finishWizard();
        QVERIFY(user.find<TableView>("Rules")->model()->rowCount() > 5);
    }

    void aBadFileLeavesTheProjectUntouched() {
        Driver user;
        user.load(exampleProject());
        const int revision = user.document().revision();
        user.dropFiles({m_files.write("paper.pdf", "%PDF-1.7\n")});
        user.waitForText("PDF");
        QVERIFY(!user.button("Next")->isEnabled());
        user.press("Cancel");
        QCOMPARE(user.document().revision(), revision);
    }

    void aSecondTableNeverReplacesTheFirstUnasked() {
        Driver user;
        user.load(projectOf({pasted("gene,wt_0h,wt_1h,wt_2h\ng1,1,-2,3\ng2,4,5,6\n")}));
        user.dropFiles({m_files.write("more.csv", "gene,ko_0min,ko_30min,ko_90min\ng2,7,8,9\ng1,0,0,0\n")});
        user.waitForText("The project already has");
        QVERIFY(!user.button("Next")->isEnabled());
        user.choose("The project’s present table", "Keep it");
        user.finishWizard();
        QCOMPARE(user.project().data->profiles.series.at(1).labels, (QStringList{"ko 0 h", "ko 0.5 h", "ko 1.5 h"}));
        QCOMPARE(user.project().data->profiles.values(1, 3), 7.0);
    }

    void realDataReplaceTheExampleWhole() {
        Driver user;
        user.load(exampleProject());
        user.dropFiles({m_files.write("mine.csv", "gene,0h,1h,2h\ng1,1,-2,3\ng2,4,5,6\n")});
        user.finishWizard();
        QVERIFY(!user.project().modules && !user.project().network && !user.project().inputs.motifs);
        QVERIFY(!user.text().contains("Simulated"));
    }
};

REGISTER_SUITE(WizardTest)

} // namespace coregulon::tests

#include "wizard_test.moc"
