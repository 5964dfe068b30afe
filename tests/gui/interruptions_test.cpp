#include "core/project/project_file.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace coregulon::tests {

/// Each job is met with each thing that a user can do while it runs. A job cannot deliver before the event loop turns,
/// so it is always caught unfinished; the pause varies how far its thread has come.
class InterruptionsTest : public QObject {
    Q_OBJECT

    Project m_project;
    Project m_other;

    static void start(Driver& user, const QString& job, const Scratch& folder) {
        gui::Workbench& workbench = user.window().workbench();
        if (job == "modules") {
            workbench.findModules();
        } else if (job == "network") {
            workbench.inferNetwork();
        } else if (job == "cross-validation") {
            workbench.crossValidate(Folds::Random);
        } else if (job == "preparation") {
            workbench.includeSample(1, false);
        } else if (job == "opening") {
            workbench.open(fixture("format1.coregulon"));
        } else if (job == "saving") {
            workbench.save(folder.filePath("saved.coregulon"));
        } else {
            user.pickFile([&] { user.trigger("Export everything"); }, folder.path());
        }
    }

    static bool isEmptyOrWhole(const Scratch& folder) {
        QStringList names;
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names << files.nextFileInfo().fileName();
        JobControl job;
        return names.isEmpty() || (names.contains("report.html") && names.contains("summary.json")) ||
               loadProject(folder.filePath("saved.coregulon"), job).pinnedWindows.size() == 1;
    }

private slots:
    void initTestCase() {
        JobControl job;
        m_project = loadProject(fixture("format1.coregulon"), job);
        m_project.pinnedWindows.clear();
        m_other = projectOf({pasted("gene\t0h\t1h\t2h\t3h\na\t1\t2\t3\t1\nb\t-1\t0\t2\t1\nc\t0\t-2\t1\t1\n")});
    }

    void nothingIsLostOrMixedUp_data() {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("action");
        QTest::addColumn<int>("pause");
        int row = 0;
        for (const QString job :
             {"modules", "network", "cross-validation", "preparation", "opening", "saving", "export"})
            for (const QString action : {"cancel", "undo", "import", "replace", "close"})
                QTest::newRow(qPrintable(job + ", " + action)) << job << action << row++ % 3 * 4;
    }

    void nothingIsLostOrMixedUp() {
        QFETCH(const QString, job);
        QFETCH(const QString, action);
        QFETCH(const int, pause);
        const Scratch folder;
        auto user = std::make_unique<Driver>();
        gui::Workbench& workbench = user->window().workbench();
        user->load(m_project);
        user->document().change("pin", [](Project& project) { project.pinnedWindows.push_back({"all", {1, 4}}); });
        const QStringList pages{"Data", "Windows", "Rules", "Evidence", "Network", "Figures"};
        user->goTo(pages[(job.size() + action.size()) % pages.size()]);
        start(*user, job, folder);
        QVERIFY(workbench.isBusy());
        QThread::msleep(pause);

        const int revision = user->document().revision();
        if (action == "close") {
            user.reset();
            QVERIFY(isEmptyOrWhole(folder));
            return;
        }
        if (action == "cancel")
            std::ranges::for_each(workbench.lanes(), &gui::JobLane::cancel);
        else if (action == "undo")
            user->document().undo();
        else if (action == "import")
            user->document().change("import", [&](Project& project) { project.takeInputs(m_other); });
        else
            workbench.replace(m_other, {}, true);
        user->waitForJobs();

        const Project& now = user->project();
        if (action == "cancel")
            QCOMPARE(user->document().revision(), revision);
        else if (action == "replace")
            QVERIFY(now.data == m_other.data && !now.modules && !now.network && user->document().path().isEmpty());
        else if (action == "import" && job != "opening")
            QVERIFY(now.data == m_other.data && now.modulesOutOfDate() && now.networkOutOfDate() &&
                    user->document().isModified());
        else if (job != "opening")
            QVERIFY(now.pinnedWindows.empty() && (job != "saving" || user->document().isModified()));
        for (const QString& page : pages)
            user->goTo(page);
        QVERIFY(user->front() == &user->window());
        user.reset();
        QVERIFY(isEmptyOrWhole(folder));
    }

    void aReadyFigureDoesNotStopAnExport() {
        const Scratch folder;
        Driver user;
        user.load(m_project);
        user.goTo("Figures");
        start(user, "export", folder);
        user.press("Make a ready figure");
        user.waitForJobs();
        QCOMPARE(user.project().figures.size(), 1);
        QVERIFY(!QDir(folder.path()).isEmpty() && isEmptyOrWhole(folder));
    }

    void theWizardCanBeLeftWhileItReads() {
        Driver user;
        Scratch folder;
        const QString table = folder.write("t.tsv", "gene\t0h\t1h\t2h\t3h\na\t1\t2\t3\t1\nb\t-1\t0\t2\t1\n");
        for (int steps = 0; steps < 3; ++steps) {
            user.dropFiles({table});
            waitUntil([&] { return user.front() != &user.window(); }, "the wizard");
            for (int step = 0; step < steps; ++step)
                user.press("Next");
            QTest::keyClick(user.front(), Qt::Key_Escape);
            waitUntil([&] { return user.front() == &user.window(); }, "the window");
            QVERIFY(user.document().isEmpty());
        }
    }
};

REGISTER_SUITE(InterruptionsTest)

} // namespace coregulon::tests

#include "interruptions_test.moc"
