#include "app/gui/figures/figure_canvas.h"
#include "core/project/project_file.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/figures/figure_files.h"
#include "widgets/figures/panels.h"
#include "widgets/plots/plot.h"
#include "widgets/plots/profile_plot.h"

#include <QClipboard>

namespace coregulon::tests {

class FiguresPageTest : public QObject {
    Q_OBJECT

    Scratch m_out;

    static void pressOnPlot(Driver& user, const QString& plot, const QString& button) {
        QEnterEvent enter({}, {}, {});
        QApplication::sendEvent(user.find<Plot>(plot), &enter);
        user.press(button);
        QEvent leave(QEvent::Leave);
        for (Plot* each : user.window().findChildren<Plot*>())
            QApplication::sendEvent(each, &leave);
    }

private slots:
    void theMethodsCanBeCopied() {
        Driver user;
        user.load(exampleProject());
        user.goTo("Figures");
        user.press("Methods…");
        user.press("Copy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Elati");
    }

    void crowdedTimesAreSpacedEvenlyAndSaySo() {
        ProfilePlot plot("Profiles");
        plot.setProfiles({"heat", 0, true, "h", {0, 1, 4, 24, 240}, {"a", "b", "c", "d", "e"}});
        plot.setCurves({}, {leadCurve("gene", std::vector{0.0, 1.0, 2.0, 1.0, 0.0})});
        Panel panel = panelOf(plot);
        panel.look.xRange = {1, 14};
        const std::unique_ptr<Plot> copy = plotOf(panel);
        QCOMPARE(copy->xAxis->label(), "Time (h, not to scale)");
        QCOMPARE(copy->xAxis->range(), QCPRange(1, 2.5));
        copy->resize(600, 300);
        copy->replot();
        QVERIFY(copy->xAxis->tickVectorLabels().contains("4"));
        plot.setProfiles({"heat", 0, true, "h", {0, 1, 2, 4, 8}, {"a", "b", "c", "d", "e"}});
        QCOMPARE(plot.xOf(4), 4);
    }

    void panelsAreAddedArrangedEditedAndSaved() {
        Driver user;
        user.load(exampleProject());
        pressOnPlot(user, "Modules in time", "Add to figure");
        pressOnPlot(user, "Profiles of the rule", "Add to figure");
        user.goTo("Figures");
        const auto figure = [&] { return user.project().figures.at(0); };
        QCOMPARE(figure().panels.size(), 2U);

        auto* canvas = user.find<gui::FigureCanvas>("Figure");
        const QRectF first = canvas->boxOf(figure().panels[0].place);
        clickAt(canvas, first.center());
        dragAcross(canvas, first.bottomRight(), first.center());
        QCOMPARE(figure().panels[0].place, (Panel::Place{0, 0, 0.25, 0.5}));
        dragAcross(canvas, canvas->boxOf(figure().panels[0].place).center(), first.bottomRight());
        QCOMPARE(figure().panels[1].kind, "modules");
        user.type("Title", "When");
        user.type("X range", "20 to 60");
        user.choose("Colour 1", "Green");
        QVERIFY((figure().panels[1].look.xRange == std::pair(20.0, 60.0) && figure().panels[1].look.colours[0] == 2));
        user.choose("Journal", "PLOS");
        VERIFY_CONTAINS(drawFigure(figure(), {}, Extras::LegendAndData).legend, "(B) ");

        saveProject(user.project(), m_out.filePath("p.coregulon"));
        JobControl job;
        QVERIFY(loadProject(m_out.filePath("p.coregulon"), job).figures == user.project().figures);
        user.trigger("Undo");
        user.trigger("Undo");
        QCOMPARE(user.find<QLineEdit>("Title")->text(), "Modules in time");
        QTest::keyClick(canvas, Qt::Key_Delete);
        QCOMPARE(figure().panels.size(), 1U);
    }

    void theReadyFigureExports() {
        Driver user;
        user.load(exampleProject());
        user.goTo("Figures");
        user.press("Make a ready figure");
        user.waitForJobs();
        QCOMPARE(user.project().figures.at(0).panels.size(), 5U);
        user.press("Export…");
        user.choose("Journal", "PLOS");
        QCOMPARE(user.find<QLineEdit>("Width (mm)")->text(), "190");
        user.pickFile([&] { user.press("Save…"); }, m_out.filePath("fig.tiff"));
        waitUntil([&] { return user.front() == &user.window(); }, "the export");
        QCOMPARE(QImage(m_out.filePath("fig.tiff")).width(), 2244);
        VERIFY_CONTAINS(contentsOf(m_out.filePath("fig_legend.txt")), "(E) The main regulators");
        QVERIFY(recordsIn(m_out.filePath("fig_E_data.tsv")).size() > 100);

        user.pickFile([&] { user.press("Export everything…"); }, m_out.path());
        user.waitForText("methods and report are in");
        const QDir folder(m_out.filePath("Simulated example results"));
        for (const char* name :
             {"figure-1.tiff", "venn.tiff", "results.xlsx", "methods.txt", "report.html", "tables/modules.tsv"})
            QVERIFY2(folder.exists(name), name);
    }

    void aPlotIsCopiedFromItsDialog() {
        Driver user;
        user.load(exampleProject());
        pressOnPlot(user, "Modules in time", "Export this plot…");
        user.type("Width (mm)", "5");
        QVERIFY(!user.button("Copy")->isEnabled());
        user.type("Width (mm)", "101.6");
        user.type("Resolution (dpi)", "100");
        user.press("Copy");
        waitUntil([] { return QApplication::clipboard()->image().width() == 400; }, "the clipboard");
        QVERIFY(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains("RBS1"));
    }
};

REGISTER_SUITE(FiguresPageTest)

} // namespace coregulon::tests

#include "figures_page_test.moc"
