#include "core/project/project_file.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"
#include "widgets/plots/sample_plots.h"

#include <QSemaphore>

namespace coregulon::tests {

class DocumentTest : public QObject {
    Q_OBJECT

    Scratch m_files;

    static void changeSomething(Driver& user) {
        user.document().change("pin", [](Project& project) { project.pinnedWindows.push_back({"heat", {1, 4}}); });
    }

private slots:
    void theFinderOpensAProject() {
        Driver user;
        QFileOpenEvent event(fixture("format1.coregulon"));
        QApplication::sendEvent(qApp, &event);
        user.waitForJobs();
        QCOMPARE(user.document().title(), "format1");
    }

    void helpNeedsNoConnection() {
        Driver user;
        user.trigger("About");
        VERIFY_CONTAINS(user.find<QTextBrowser>("Licences")->toPlainText(), "SIL OPEN FONT");
        user.trigger("Manual");
        auto* manual = user.find<QTextBrowser>("Manual");
        const QString contents = manual->toMarkdown();
        int pages = 0;
        for (const QRegularExpressionMatch& link : QRegularExpression("docs/[a-z-]+.md").globalMatch(contents)) {
            manual->setSource(QUrl(link.captured()));
            QVERIFY2(manual->toPlainText().size() > 500, qPrintable(link.captured()));
            manual->backward();
            ++pages;
        }
        QVERIFY(pages >= 8);
    }

    void theExampleOpensAndSaysThatItIsSimulated() {
        Driver user;
        user.press("Open the example");
        user.waitForJobs();
        for (const char* page : {"Data", "Windows", "Rules", "Network"}) {
            user.goTo(page);
            VERIFY_CONTAINS(user.text(), "Simulated data");
        }
        QVERIFY(user.window().close());
    }

    void aDroppedSampleOutdatesResultsAndCanBeUndone() {
        Driver user;
        user.load(exampleProject());
        user.goTo("Data");
        auto* components = user.find<SamplePlot>("Principal components");
        waitUntil([&] { return components->accessibleDescription().isEmpty(); }, "the components");
        components->replot();
        clickAt(components, components->positionOf(100));
        user.press("Leave this sample out");
        user.waitForJobs();
        QCOMPARE(user.project().data->profiles.samples.size(), 167);
        QVERIFY(!user.project().inputs.design.samples[100].included);
        user.goTo("Network");
        VERIFY_CONTAINS(user.text(), "out of date");
        user.findGene("HOT123");
        QVERIFY(!user.text().contains("Follows HOT1") && user.text().contains("Out of date"));

        QTest::keySequence(&user.window(), QKeySequence::Undo);
        QVERIFY(!user.text().contains("out of date") && !user.window().isWindowModified());
        user.trigger("Redo leave out condition053");
        user.press("Run again");
        user.waitForJobs();
        QCOMPARE(user.project().network->samples.size(), 135);
        QVERIFY(!user.project().networkOutOfDate() && user.project().modulesOutOfDate());
    }

    void aResultOfOldInputsArrivesAsOutOfDate() {
        Driver user;
        user.load(exampleProject());
        user.window().workbench().includeSample(0, false);
        user.window().workbench().includeSample(1, false);
        user.waitForJobs();
        QCOMPARE(user.project().data->profiles.samples.size(), 166);
        user.window().workbench().findModules();
        user.document().undo();
        user.waitForJobs();
        QVERIFY(user.project().modulesOutOfDate());
    }

    void closingAsksAndSavingReopensFromRecent() {
        {
            Driver user;
            user.load(exampleProject());
            changeSomething(user);
            user.window().close();
            user.press("Cancel");
            QVERIFY(user.window().isVisible());
            user.window().close();
            user.pickFile([&] { user.press("Save"); }, m_files.filePath("R&D"));
            waitUntil([&] { return !user.window().isVisible(); }, "the window to close");
        }
        QVERIFY(QFile::exists(m_files.filePath("R&D.coregulon")));
        Driver user;
        user.press("RD");
        user.waitForJobs();
        QCOMPARE(user.project().pinnedWindows.size(), 1);
        QVERIFY(user.project().network->result == exampleProject().network->result);
        QVERIFY(!user.window().isWindowModified());
    }

    void aFailedSaveKeepsTheWindowOpen() {
        Driver user;
        user.window().workbench().replace(exampleProject(), m_files.write("broken.coregulon", "not a project"), true);
        user.window().close();
        user.press("Save");
        user.waitForText("another name");
        user.press("OK");
        QVERIFY(user.window().isVisible() && user.document().isModified());
    }

    void aDamagedProjectIsRefusedByName() {
        Driver user;
        user.load(exampleProject());
        user.dropFiles({m_files.write("old.coregulon", "COREGULON")});
        user.waitForText("old.coregulon");
        user.press("OK");
        QVERIFY(user.project().modules == exampleProject().modules);
    }

    void unsavedWorkIsOfferedBackAfterACrash() {
        QString leftover;
        {
            Driver first;
            first.load(exampleProject());
            changeSomething(first);
            const QString copy = first.window().workbench().recovery().path();
            waitUntil([&] { return QFile::exists(copy); }, "the recovery file");
            QVERIFY2(Driver().button("Restore it") == nullptr, "A running window's copy is no leftover.");
            // What a crash leaves: the file, with nobody holding its lock.
            leftover = QFileInfo(copy).dir().filePath("crashed.coregulon");
            QVERIFY(QFile::copy(copy, leftover));
        }
        {
            Driver second;
            second.press("Restore it");
            second.waitForJobs();
            QCOMPARE(second.project().pinnedWindows.size(), 1);
            QVERIFY(second.document().isModified() && second.button("Restore it") == nullptr);
            QVERIFY(QFile::exists(second.window().workbench().recovery().path()));
        }
        QVERIFY(QFileInfo(leftover).dir().isEmpty());
    }

    void aJobCanBeCancelledAndChangesNothing() {
        Driver user;
        Project slow = exampleProject();
        slow.networkSettings.permutations = 1'000'000;
        user.load(slow);
        user.goTo("Network");
        user.press("Run again");
        user.waitForText("Testing significance");
        user.press("Cancel the running job");
        QVERIFY(!user.window().workbench().isBusy());
        QVERIFY(user.project().network == exampleProject().network);
    }

    void aStaleResultIsDropped() {
        gui::JobLane lane;
        QSemaphore gate;
        QList<int> delivered;
        const auto deliver = [&](int number) { delivered << number; };
        lane.start(
            [&](JobControl&) {
                gate.acquire();
                return 1;
            },
            deliver);
        lane.start([](JobControl&) { return 2; }, deliver);
        gate.release();
        lane.wait();
        QApplication::processEvents();
        QCOMPARE(delivered, QList{2});
    }

    void aRefusedSearchNamesItsSetting() {
        Driver user;
        user.load(exampleProject());
        user.inDialog([&] { user.press("Settings…"); },
                      [&] {
                          user.type("Motifs in a module, at most", "99");
                          QVERIFY(!user.button("Find modules")->isEnabled());
                          user.press("Restore defaults");
                          user.press("More settings");
                          user.type("Time points in a window", "30-40");
                          user.press("Find modules");
                      });
        user.waitForText("Nothing can be tested");
        VERIFY_CONTAINS(user.text(), "Time points in a window");
        user.press("OK");
    }
};

REGISTER_SUITE(DocumentTest)

} // namespace coregulon::tests

#include "document_test.moc"
