#include "tests/driver/driver.h"

#include <QTest>

namespace coregulon::tests {

namespace {

/// The pictures of the manual, on the yeast data.
void takeScreenshots(const QDir& folder) {
    Driver user({1280, 780});
    const auto shoot = [&](const QString& name) {
        QTest::qWait(1000);
        if (!user.front()->grab().save(folder.filePath(name + ".png"), nullptr, 0))
            qFatal("Cannot write %s", qPrintable(folder.filePath(name)));
    };
    user.dropFiles({realData("data/clean/cho_log2.tsv"), realData("data/yeast/genome.fa.gz"),
                    realData("data/yeast/genes.gtf.gz"), realData("data/motifs/jaspar2024_fungi.transfac"),
                    realData("data/yeast/SGD_features.tab.gz")});
    shoot("wizard");
    user.finishWizard();
    user.waitForText("give none");
    auto* rules = user.find<TableView>("Rules");
    clickRow(rules, 0);
    user.openTab("Promoters");
    shoot("rules");

    user.document().select({}, gui::Document::Reveal::No);
    user.goTo("Windows");
    shoot("windows");
    user.goTo("Data");
    shoot("data");

    user.dropFiles({realData("data/evidence/harbison2004_p005.txt.gz"), realData("data/evidence/go.obo.gz"),
                    realData("data/evidence/sgd.gaf.gz"), realData("data/evidence/hvidsten2005_modules.gmt")});
    user.finishWizard();
    user.goTo("Evidence");
    auto* scores = user.find<TableView>("Scores");
    waitUntil([&] { return scores->model()->rowCount() > 5; }, "the scores");
    shoot("evidence");
    user.goTo("Figures");
    user.press("Make a ready figure");
    user.waitForJobs();
    shoot("figures");

    user.load({});
    user.dropFiles({realData("data/yeast/gasch2000.tsv.gz"), realData("data/clean/regulators.txt"),
                    realData("data/yeast/SGD_features.tab.gz"), realData("data/evidence/yeastract2013.tsv.gz")});
    user.finishWizard();
    user.waitForText("are shown");
    shoot("network");
}

} // namespace

} // namespace coregulon::tests

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const coregulon::tests::PrivateHome home;
    if (argc != 2 || !coregulon::tests::hasRealData()) {
        qCritical("Give the folder to write to, and set COREGULON_TEST_DATA to that of the public data sets.");
        return 2;
    }
    QApplication::setFont(QFont("Inter", 9));
    QDir().mkpath(argv[1]);
    coregulon::tests::takeScreenshots(QDir(argv[1]));
    return 0;
}
