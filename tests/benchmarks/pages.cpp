#include "core/stats/random.h"
#include "tests/benchmarks/measure.h"
#include "tests/driver/driver.h"
#include "widgets/plots/time_plot.h"

#include <QTest>

namespace coregulon::tests {

namespace {

/// Handles the queued redraws, and the painting that those ask for in turn.
void paintPending() {
    for (int round = 0; round < 3; ++round)
        QApplication::processEvents();
}

/// Ten noisy copies of each gene, with its motifs.
Project tenfold(const Project& project) {
    const ExpressionTable& original = *project.inputs.expression;
    ExpressionTable table{
        original.origin, {}, {}, original.samples, Matrix(10 * original.values.rows(), original.values.columns()), {}};
    Random random(1);
    for (int row = 0; row < table.values.rows(); ++row) {
        table.ids << original.ids[row / 10] + "/copy" + QString::number(row);
        table.lines.push_back(row + 2);
        std::ranges::transform(original.values.row(row / 10), table.values.row(row).begin(),
                               [&](double value) { return value + 0.1 * random.normal(); });
    }
    Project large;
    JobControl job;
    large.setInputs({std::make_shared<const ExpressionTable>(table), project.inputs.design}, {}, job);
    return large;
}

void timeDragging(Driver& user, const QString& what, double answerLimit) {
    user.goTo("Windows");
    auto* plot = user.find<TimePlot>("All profiles");
    user.waitForText("clusters");
    QTest::qWait(1500);
    int answers = 0;
    int replots = 0;
    const QObject listener;
    QObject::connect(plot, &QCustomPlot::afterReplot, &listener, [&] { ++replots; });
    for (TableView* view : user.window().findChildren<TableView*>())
        if (view->accessibleName() == "Rules in this window")
            QObject::connect(view->model(), &QAbstractItemModel::modelReset, &listener, [&] { ++answers; });

    std::vector<double> frames;
    std::vector<double> waits;
    std::vector<double> answerFrames;
    const auto at = [&](int point) { return QPoint(qRound(plot->pixelOfPoint(point)), 100); };
    for (int length = 4; length <= 8; ++length) {
        emit plot->windowMoved({0, length});
        QTest::qWait(300);
        QTest::mousePress(plot, Qt::LeftButton, {}, at(1));
        for (int point = 2; point + length - 1 <= plot->series().size(); ++point) {
            const int before = answers;
            QElapsedTimer sinceMove;
            sinceMove.start();
            frames.push_back(millisecondsOf([&] {
                QTest::mouseMove(plot, at(point));
                QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            }));
            // The answer may take several turns of the event loop. The hand waits for the longest.
            const int drawnBefore = replots;
            double longest = 0;
            for (int quiet = 0; quiet < 3; quiet += int(answers > before && replots > drawnBefore))
                longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
            answerFrames.push_back(longest);
            waits.push_back(double(sinceMove.nsecsElapsed()) / 1e6);
        }
        QTest::mouseRelease(plot, Qt::LeftButton);
    }
    const double frameLimit = plot->devicePixelRatio() > 1 ? 33 : 16;
    reportTimes(what + ": a frame of the drag", frames, frameLimit);
    reportTimes(what + ": the longest turn for its answer", answerFrames, answerLimit > 0 ? frameLimit : 0);
    reportTimes(what + ": until clusters and rules show", waits, answerLimit);
}

void timeRules(Driver& user) {
    auto* rules = user.find<TableView>("Rules");
    user.waitForText("228,769 rules");
    waitUntil([&] { return !user.text().contains("give…"); }, "the shuffled search");
    const auto painted = [](const std::function<void()>& action) {
        return millisecondsOf([&] {
            action();
            paintPending();
        });
    };
    std::vector<double> times;
    for (const Qt::SortOrder order : {Qt::DescendingOrder, Qt::AscendingOrder})
        for (int column = 0; column < rules->model()->columnCount(); ++column)
            times.push_back(painted([&] { rules->sortByColumn(column, order); }));
    reportTimes("Sorting 228,769 rules", times, 100);
    times.clear();
    for (const char* name : {"Highest q", "Least accuracy", "Fewest genes"})
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_End, Qt::Key_Home})
            times.push_back(painted([&] { QTest::keyClick(user.find<QSlider>(name), key); }));
    for (const char* text : {"s", "swi", "YPL256C", "mbp1 swi6", ""})
        times.push_back(painted([&] { user.find<QLineEdit>("Motif or gene")->setText(text); }));
    reportTimes("Filtering them", times, 100);
    times.clear();
    for (int row = 0; row < 10; ++row)
        times.push_back(painted([&] { clickRow(rules, row, row % 5 == 0 ? Qt::NoModifier : Qt::ControlModifier); }));
    reportTimes("Selecting one", times, 100);
}

} // namespace

void benchmarkPages() {
    Driver user({1400, 860});
    user.dropFiles({realData("data/clean/cho_log2.tsv"), realData("data/clean/motifs_conserved.gmt")});
    report("Cho, from dropping the files to the rules on screen", millisecondsOf([&] { user.finishWizard(); }) / 1000,
           "s");
    user.waitForText("give none");
    const Project cho = user.project();
    timeDragging(user, "Cho", 100);
    user.goTo("Rules");
    user.press("2006 paper");
    timeRules(user);
    user.load(tenfold(cho));
    timeDragging(user, "60,510 genes", 0);
}

} // namespace coregulon::tests
