#include "core/project/project_file.h"
#include "tests/benchmarks/human_data.h"
#include "tests/benchmarks/measure.h"
#include "tests/driver/driver.h"

#include <QTest>
#include <QtWidgets>

// Every feature in turn on one study, through the window and then the command line.

namespace coregulon::tests {

namespace {

struct Study {
    QString name;
    QList<std::pair<QString, QString>> files; ///< With the flag of each.
    int maxMotifs = ModuleSettings().maxMotifs;
    bool crossValidates = false;

    [[nodiscard]] bool has(const QString& flag) const {
        return std::ranges::count(files, flag, &std::pair<QString, QString>::first) > 0;
    }
};

/// Times steps until no thread of the window runs any more, and notes the longest turn of the event loop in each.
class Stopwatch : public QObject {
public:
    Stopwatch() {
        qApp->installEventFilter(this);
        m_heartbeat.callOnTimeout([this] { m_longest = std::max(m_longest, double(m_sinceBeat.restart())); });
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.start(2);
    }

    void time(const QString& what, const std::function<void()>& step) {
        m_sinceBeat.start();
        m_longest = 0;
        const double milliseconds = millisecondsOf([&] {
            step();
            for (int quiet = 0; quiet < 4;) {
                const bool wasLong = millisecondsOf([] { QTest::qWait(3); }) > 6;
                m_workers.removeAll(nullptr);
                quiet = wasLong || !m_workers.isEmpty() ? 0 : quiet + 1;
            }
        });
        report(QString("    %1 (%2 s), longest stall").arg(what).arg(milliseconds / 1000, 0, 'f', 2), m_longest, "ms",
               100);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ChildAdded && watched->inherits("coregulon::gui::JobLane") &&
            watched->objectName() != "recovery")
            m_workers << static_cast<QChildEvent*>(event)->child();
        return false;
    }

private:
    QList<QPointer<QObject>> m_workers;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    double m_longest = 0;
};

void import(Driver& user, Stopwatch& watch, const Study& study) {
    QStringList paths;
    for (const auto& [flag, path] : study.files)
        paths << path;
    watch.time("Preview", [&] { user.dropFiles(paths); });
    for (int step = 1; user.button("Finish") == nullptr; ++step)
        watch.time(QString("Wizard, step %1").arg(step), [&] { user.press("Next"); });
    for (QCheckBox* analysis : user.front()->findChildren<QCheckBox*>())
        if (analysis->isVisible())
            analysis->setChecked(false);
    watch.time("Finish, and the Data page", [&] { user.press("Finish"); });
}

void tourModules(Driver& user, Stopwatch& watch, const Study& study) {
    user.document().change("settings", [&](Project& project) { project.moduleSettings.maxMotifs = study.maxMotifs; });
    watch.time("Find modules", [&] { user.window().workbench().findModules(); });
    for (const QString page : {"Rules", "Windows", "Evidence"})
        watch.time(page + " page", [&] { user.goTo(page); });
}

void tourNetwork(Driver& user, Stopwatch& watch, const Study& study) {
    watch.time("Infer the network", [&] { user.window().workbench().inferNetwork(); });
    watch.time("Network page", [&] { user.goTo("Network"); });
    watch.time("The whole network", [&] { user.press("Show all"); });
    for (const QString tab : {"Targets", "Regulators", "Pairs", "Activity", "Agreement"})
        watch.time(tab + " tab", [&] { user.openTab(tab); });
    if (study.crossValidates)
        watch.time("Cross-validate", [&] { user.window().workbench().crossValidate(Folds::Random); });
}

void tourWindow(const Study& study) {
    const Scratch out;
    Driver user({1400, 860});
    Stopwatch watch;
    import(user, watch, study);
    if (user.project().inputs.motifs)
        tourModules(user, watch, study);
    if (study.has("regulators"))
        tourNetwork(user, watch, study);
    watch.time("Find a gene", [&] { user.findGene(user.project().data->profiles.genes.last()); });
    watch.time("Figures page", [&] { user.goTo("Figures"); });
    watch.time("Ready figure", [&] { user.press("Make a ready figure"); });
    watch.time("Export everything", [&] { user.pickFile([&] { user.trigger("Export everything"); }, out.path()); });
    watch.time("Save", [&] { user.window().workbench().save(out.filePath("study.coregulon")); });
    watch.time("Open", [&] { user.window().workbench().open(out.filePath("study.coregulon")); });
}

void tourCommands(const Study& study) {
    const Scratch out;
    const auto time = [&](const QString& command, const QStringList& arguments) {
        const ProcessCost cost = measureProcess(cliProgram(), QStringList{command} + arguments, 1);
        report(QString("    coregulon-cli %1 (%2 s)").arg(command).arg(cost.seconds, 0, 'f', 2), cost.megabytes, "MB",
               4000);
    };
    const auto flagsBut = [&](const QString& unwanted) {
        QStringList flags{"--out", out.path()};
        for (const auto& [flag, path] : study.files)
            if (flag != unwanted)
                flags << "--" + flag << path;
        return flags;
    };
    time("inspect", {study.files[0].second});
    if (study.has("motifs") || study.has("library"))
        time("modules", flagsBut("regulators") << "--max-motifs" << QString::number(study.maxMotifs));
    if (study.has("regulators"))
        time("network", flagsBut({}));
    time("export", {out.filePath("project.coregulon"), "--out", out.filePath("figures")});
}

void tour(const Study& study) {
    QTextStream(stdout) << study.name << Qt::endl;
    tourWindow(study);
    // Linux alone tells its peak, and forgets it on request.
    static const QRegularExpression peak(R"(VmHWM:\s*(\d+))");
    report("    the window's peak memory", peak.match(contentsOf("/proc/self/status")).captured(1).toDouble() / 1000,
           "MB", 4000);
    if (QFile reset("/proc/self/clear_refs"); reset.open(QIODevice::WriteOnly))
        reset.write("5");
    tourCommands(study);
}

} // namespace

void benchmarkSmall() {
    report("From the start of a process to a painted window",
           measureProcess(QCoreApplication::applicationFilePath(), {"-platform", "offscreen", "empty-window"}).seconds,
           "s", 1);
    const Scratch example;
    runCli({"example", "--out", example.path()});
    const auto file = [&](const QString& name) { return example.filePath("simulated_" + name); };
    tour({.name = "The example",
          .files = {{"expression", file("expression.tsv")},
                    {"promoters", file("promoters.fa")},
                    {"library", file("library.tsv")},
                    {"regulators", file("regulators.txt")},
                    {"binding", file("binding.gmt")}},
          .crossValidates = true});
}

void benchmarkYeast() {
    const auto file = [](const QString& path) { return realData("data/" + path); };
    tour({"Yeast cell cycle",
          {{"expression", file("yeast/cho1998_raw.txt")},
           {"genome", file("yeast/genome.fa.gz")},
           {"annotation", file("yeast/genes.gtf.gz")},
           {"library", file("motifs/jaspar2024_fungi.transfac")},
           {"ontology", file("evidence/go.obo.gz")},
           {"annotations", file("evidence/sgd.gaf.gz")},
           {"binding", file("evidence/harbison2004_p005.txt.gz")}}});
    tour({"Yeast stress",
          {{"expression", file("yeast/gasch2000.tsv.gz")},
           {"regulators", file("clean/regulators.txt")},
           {"names", file("yeast/SGD_features.tab.gz")},
           {"known", file("evidence/yeastract2013.tsv.gz")},
           {"interactions", file("evidence/biogrid_pairs.tsv.gz")}}});
}

void benchmarkHumanCourse() {
    tour({"Human time course",
          {{"expression", humanData("course.tsv")},
           {"motifs", humanData("motifs.gmt")},
           {"binding", humanData("binding.gmt")}},
          2});
}

void benchmarkHumanTissues() {
    tour({"Human tissues",
          {{"expression", humanData("tissues.tsv")},
           {"regulators", humanData("regulators.txt")},
           {"known", humanData("known.gmt")}}});
}

} // namespace coregulon::tests
