#include "core/explore/window_explorer.h"
#include "core/stats/descriptive.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/plots/cluster_grid.h"
#include "widgets/plots/overlap_diagram.h"
#include "widgets/plots/profile_plot.h"
#include "widgets/plots/signal_strip.h"

namespace coregulon::tests {

class WindowsPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_user;
    ProfilePlot* m_plot = nullptr;

    void drag(int fromPoint, int toPoint) {
        dragAcross(m_plot, {m_plot->pixelOfPoint(fromPoint), 80}, {m_plot->pixelOfPoint(toPoint) + 3, 90});
    }

    /// By plain correlation, for checking what the page shows.
    static QSet<QString> partnersOf(const QString& id, Window window) {
        const Dataset& dataset = *exampleProject().data;
        const auto within = [&](int gene) {
            return dataset.profiles.values.row(gene).subspan(window.start, window.length);
        };
        QSet<QString> partners;
        for (int gene = 0; gene < dataset.profiles.genes.size(); ++gene)
            if (dataset.ids[gene] != id && correlationOf(within(gene), within(dataset.geneOfId[id])) > 0.8)
                partners << dataset.ids[gene];
        return partners;
    }

private slots:
    void init() {
        m_user = std::make_unique<Driver>();
        m_user->load(exampleProject());
        m_user->goTo("Windows");
        m_plot = m_user->find<ProfilePlot>("All profiles");
        m_user->waitForText("30–100 min");
        m_plot->replot();
    }

    void cleanup() { m_user.reset(); }

    void aWindowIsDrawnMovedAndResized() {
        drag(15, 11);
        QCOMPARE(m_plot->shownWindow(), (Window{11, 5}));
        drag(13, 2);
        QCOMPARE(m_plot->shownWindow(), (Window{0, 5}));
        drag(4, 7);
        QCOMPARE(m_plot->shownWindow(), (Window{0, 8}));
        drag(0, 12);
        QCOMPARE(m_plot->shownWindow(), (Window{5, 3}));
        QTest::keyClick(m_plot, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(m_plot, Qt::Key_Left);
        QCOMPARE(m_plot->shownWindow(), (Window{4, 4}));
        auto* threshold = m_user->find<QSlider>("Correlation threshold");
        QTest::keyClick(threshold, Qt::Key_Left);
        QTest::keyClick(threshold, Qt::Key_Left);
        VERIFY_CONTAINS(m_user->text(), "With 4 points, 15% of gene pairs reach r > 0.7");
    }

    void clustersAndRulesFollowTheWindow() {
        auto* strip = m_user->find<SignalStrip>("Signal in each window");
        clickAt(strip, strip->cellOf({11, 5}).center());
        QCOMPARE(m_plot->shownWindow(), (Window{11, 5}));
        auto* rules = m_user->find<TableView>("Rules in this window");
        const auto lists = [&](const char* rule) {
            return !rules->model()->match(rules->model()->index(0, 0), Qt::DisplayRole, rule).isEmpty();
        };
        QTRY_VERIFY(lists("IF DIV1 THEN rises") && !lists("IF HOT1"));
        const auto searched =
            std::ranges::count_if(exampleProject().modules->series[0].result.clusters, [](const Cluster& each) {
                return each.window == Window{11, 5} && each.threshold == 0.8;
            });
        auto* grid = m_user->find<ClusterGrid>("Clusters");
        QCOMPARE(grid->count(), searched);
        clickAt(grid, grid->boxOf(1).center());
        QCOMPARE(m_user->document().selection().genes.size(), std::ssize(m_plot->groups()[2].rows));
    }

    void aClickedCurveBecomesTheRepresentative() {
        QTRY_VERIFY(!m_plot->leads().empty());
        clickAt(m_plot, {m_plot->pixelOfPoint(12), m_plot->yAxis->coordToPixel(-0.9)});
        const QString id = m_user->document().focusedGene();
        QVERIFY(!id.isEmpty());
        QTRY_COMPARE(m_plot->leads()[0].label, exampleProject().data->labelOf(id));
        QTRY_COMPARE(std::ssize(m_plot->groups()[2].rows), partnersOf(id, {3, 8}).size() + 1);
        QVERIFY(m_plot->leads()[0].values.low[0] < m_plot->leads()[0].values.high[0]);
        m_user->openTab("Whole series");
        m_user->waitForText(QString("Whole series: %1 gene").arg(partnersOf(id, {0, 16}).size() + 1));
    }

    void pinnedWindowsGiveAVennDiagramOfPartners() {
        m_user->findGene("rbs38");
        const QString id = m_user->document().focusedGene();
        m_user->press("Pin window");
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(m_plot, Qt::Key_Left);
        m_user->press("Pin window");
        auto* venn = m_user->find<OverlapDiagram>("Partners in the pinned windows");
        m_user->waitForText("Partners of RBS38");
        QTRY_COMPARE(venn->regions().size(), 3);
        venn->replot();
        clickAt(venn, venn->positionOf(0b01));
        const QStringList& genes = m_user->document().selection().genes;
        QCOMPARE(QSet(genes.begin(), genes.end()), partnersOf(id, {3, 8}) - partnersOf(id, {0, 8}));
        m_user->trigger("Undo pin");
        QCOMPARE(m_user->project().pinnedWindows.size(), 1);
    }

    void theHeatMapHasTheSameWindow() {
        m_user->choose("Show as", "Heat map");
        auto* map = m_user->find<TimePlot>("Heat map of all profiles");
        QCOMPARE(map->shownWindow(), (Window{3, 8}));
        QTest::keyClick(map, Qt::Key_Right);
        m_user->choose("Show as", "Curves");
        QCOMPARE(m_plot->shownWindow(), (Window{4, 8}));
    }

    void eachSeriesHasItsOwnTimes() {
        m_user->load(projectOf({pasted(
            "gene,a_0h,a_1h,a_2h,a_3h,a_4h,a_9h,b_0h,b_5h,b_7h\ng1,1,-2,3,4,2,1,1,2,3\ng2,1,2,3,4,5,6,3,2,1\n")}));
        m_user->goTo("Windows");
        m_user->choose("Series", "b");
        m_user->waitForText("0–7 h");
        QTRY_VERIFY(m_user->button("Add motifs…") != nullptr);
    }
};

REGISTER_SUITE(WindowsPageTest)

} // namespace coregulon::tests

#include "windows_page_test.moc"
