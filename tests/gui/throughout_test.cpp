#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/figures/figure_files.h"
#include "widgets/figures/panels.h"
#include "widgets/plots/plot.h"

#include <QAbstractItemModelTester>

namespace coregulon::tests {

/// What must hold on every page.
class ThroughoutTest : public QObject {
    Q_OBJECT

    /// With the gene panel open, which leaves the least room.
    static void onEveryPageAndTab(Driver& user, const std::function<void()>& check) {
        user.load(exampleProject());
        user.document().focusGene("SIM0056");
        auto* pages = user.find<QListWidget>("Pages");
        for (int page = 0; page < pages->count(); ++page) {
            user.goTo(pages->item(page)->text());
            QTest::qWait(400);
            check();
            for (QTabWidget* tabs : user.window().findChildren<QTabWidget*>()) {
                for (int tab = 1; tab < tabs->count() && tabs->isVisible(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    QTest::qWait(100);
                    check();
                }
            }
        }
    }

    template <class Widget>
    static QList<Widget*> inSight(Driver& user) {
        QList<Widget*> widgets = user.window().findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return widgets;
    }

private slots:
    void nothingIsClippedAndAllIsNamed() {
        Driver user;
        onEveryPageAndTab(user, [&] {
            QVERIFY2(user.window().minimumSizeHint().boundedTo({1280, 660}) == user.window().minimumSizeHint(),
                     qPrintable(QDebug::toString(user.window().minimumSizeHint())));
            for (const QAbstractButton* button : inSight<QPushButton>(user))
                QVERIFY2(button->width() >= button->sizeHint().width(), qPrintable(button->text()));
            for (QWidget* widget : inSight<QWidget>(user)) {
                const auto* button = qobject_cast<QAbstractButton*>(widget);
                const bool takesKeys = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                                       !widget->inherits("QTabBar");
                QVERIFY2(!takesKeys || !widget->accessibleName().isEmpty() ||
                             (button != nullptr && !button->text().isEmpty()),
                         widget->metaObject()->className());
            }
        });
    }

    void everyTableIsASoundModelAndCopies() {
        Driver user;
        QSet<QString> seen;
        onEveryPageAndTab(user, [&] {
            for (TableView* view : inSight<TableView>(user)) {
                if (seen.contains(view->accessibleName()))
                    continue;
                seen << view->accessibleName();
                const QAbstractItemModelTester tester(view->model());
                view->sortByColumn(view->model()->columnCount() - 1, Qt::DescendingOrder);
                if (view->model()->rowCount() == 0)
                    continue;
                view->selectItems({view->table().shownRows()[0]});
                QTest::keySequence(view, QKeySequence::Copy);
                QVERIFY(QApplication::clipboard()->text().count('\t') >= 2 * (view->model()->columnCount() - 1));
            }
        });
        QVERIFY(seen.size() >= 8);
    }

    void everyPlotZoomsResetsAndExports() {
        Driver user;
        QSet<QString> seen;
        onEveryPageAndTab(user, [&] {
            for (Plot* plot : inSight<Plot>(user)) {
                if (seen.contains(plot->accessibleName()))
                    continue;
                seen << plot->accessibleName();
                const QCPRange whole = plot->xAxis->range();
                QTest::keyClick(plot, Qt::Key_Plus);
                QVERIFY(plot->xAxis->range().size() < whole.size());
                QTest::mouseDClick(plot, Qt::LeftButton);
                QCOMPARE(plot->xAxis->range(), whole);
                if (plot->isEmpty())
                    continue;
                const DrawnFigure drawn = drawFigure({"Test", {}, {panelOf(*plot)}}, {}, Extras::LegendAndData);
                QVERIFY2(drawn.artwork.marks.size() > 5 && drawn.sourceData[0].tsv.count('\n') > 1,
                         qPrintable(plot->accessibleName()));
                QApplication::clipboard()->clear();
                QTest::keySequence(plot, QKeySequence::Copy);
                waitUntil([] { return QApplication::clipboard()->image().width() > 3000; }, "the clipboard");
            }
        });
        QVERIFY(seen.size() >= 12);
    }

    void usersTextStaysText() {
        TableModel model;
        const QStringList cells{"=HYPERLINK(1)", "-1.5", "<b>a&b"};
        model.setContents({{{"Gene", {}, [&](int row) { return cells[row]; }}}, 3});
        QCOMPARE(model.asTsv({0, 1, 2}), "Gene\n'=HYPERLINK(1)\n-1.5\n<b>a&b\n");
        VERIFY_CONTAINS(model.index(2, 0).data(Qt::ToolTipRole).toString(), "&lt;b&gt;a&amp;b");
    }

    void theDarkThemeReachesThePlots() {
        Driver user;
        user.load(exampleProject());
        const auto paper = [&] {
            QTest::qWait(50);
            return user.find<Plot>("Modules in time")->grab().toImage().pixelColor(1, 1);
        };
        user.trigger("Dark");
        QCOMPARE(paper(), Theme::dark().paper);
        user.trigger("Light");
        QCOMPARE(paper(), Theme::light().paper);
    }
};

REGISTER_SUITE(ThroughoutTest)

} // namespace coregulon::tests

#include "throughout_test.moc"
