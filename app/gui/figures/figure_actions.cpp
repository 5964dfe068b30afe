#include "app/gui/figures/figure_actions.h"

#include "app/gui/figures/export_dialog.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/project/methods_text.h"
#include "core/project/result_tables.h"
#include "widgets/figures/panels.h"
#include "widgets/figures/report.h"
#include "widgets/figures/standard_figures.h"
#include "widgets/plots/plot.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QSettings>

namespace coregulon::gui {

namespace {

constexpr auto kJournalKey = "journal";

/// Plots are widgets, so the GUI thread draws them: one figure for each turn of the event loop, which keeps the window
/// alive. Each turn is a job of the lane, so that the user sees it and can cancel it.
void drawOneByOne(JobLane& lane, const std::vector<FigureRecipe>& recipes, const QString& caption,
                  const std::shared_ptr<std::vector<DrawnFigure>>& drawn, const std::function<void()>& finish) {
    if (recipes.empty()) {
        finish();
        return;
    }
    lane.start(
        [](JobControl& job) {
            job.beginPhase("Drawing the figures");
            return true;
        },
        [=, &lane](bool) {
            try {
                if (const Figure figure = recipes.front()(); !figure.panels.empty())
                    drawn->push_back(drawFigure(figure, caption, Extras::LegendAndData));
                drawOneByOne(lane, {recipes.begin() + 1, recipes.end()}, caption, drawn, finish);
            } catch (const InputError& error) {
                emit lane.failed(error.message());
            }
        });
}

} // namespace

FigureActions::FigureActions(Workbench& workbench, QWidget& window) : m_workbench(workbench), m_window(window) {
    connect(&m_copyLane, &JobLane::failed, &workbench, &Workbench::failed);
}

PageSettings FigureActions::preferredPage() {
    PageSettings page;
    named(page.parameters(), "preset").parse(QSettings().value(kJournalKey).toString());
    return page;
}

Figure FigureActions::figureOf(Plot& plot) {
    Figure figure{plot.subject(), preferredPage(), {panelOf(plot)}};
    figure.arrange(std::clamp(figure.page.width / figure.page.pixel() * plot.height() / plot.width(), 280.0, 440.0));
    return figure;
}

void FigureActions::copyPlot(Plot& plot) {
    copyFigure(figureOf(plot), captionOf(m_workbench.project()), m_copyLane,
               [this] { emit m_workbench.finished("The plot is on the clipboard"); });
}

void FigureActions::exportPlot(Plot& plot) {
    exportFigure(figureOf(plot), plot.window());
}

void FigureActions::exportFigure(const Figure& figure, QWidget* parent) {
    auto* dialog = new ExportDialog(parent, figure, captionOf(m_workbench.project()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::exported, this, [this, dialog](const QString& message) {
        QSettings().setValue(kJournalKey, named(PageSettings(dialog->page()).parameters(), "preset").text());
        emit m_workbench.finished(message);
    });
    dialog->open();
}

void FigureActions::addFigure(Figure figure, const QString& action) {
    const std::vector<Figure>& figures = m_workbench.project().figures;
    for (int number = 1; number == 1 || std::ranges::count(figures, figure.name, &Figure::name) > 0; ++number)
        figure.name = QString("Figure %1").arg(number);
    m_current = int(figures.size());
    m_workbench.document().change(action, [&](Project& changed) { changed.figures.push_back(figure); });
}

void FigureActions::addToFigure(Plot& plot) {
    if (m_workbench.document().isEmpty()) {
        emit m_workbench.failed("Finish the import first. Figures are kept in the project.");
        return;
    }
    if (current() < 0)
        addFigure(figureOf(plot), "add a panel");
    else
        m_workbench.document().change("add a panel",
                                      [&](Project& changed) { changed.figures[current()].add(panelOf(plot)); });
    const Figure& figure = m_workbench.project().figures[current()];
    emit m_workbench.finished(QString("Added to %1 on the Figures page, which now has %2")
                                  .arg(figure.name, counted(std::ssize(figure.panels), "panel")));
}

void FigureActions::addOverview() {
    m_workbench.figureLane().start(
        [project = m_workbench.project()](JobControl& job) { return gatherOverviewSources(project, job); },
        [this](const FigureSources& sources) {
            if (sources.project.inputs.expression == m_workbench.project().inputs.expression)
                addFigure(overviewFigure(sources, preferredPage()), "add the ready figure");
        });
}

void FigureActions::showMethods() {
    auto* text = new QPlainTextEdit(methodsText(m_workbench.project()));
    text->setAccessibleName("Methods");
    text->setReadOnly(true);
    QPushButton* close = makeButton("Close");
    QPushButton* copy = makeButton("Copy", ButtonRole::Primary);
    copy->setDefault(true);
    auto* dialog = new QDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Methods for your paper");
    dialog->setLayout(inColumn({text, inRow({{}, close, copy})}, 8, 14));
    dialog->resize(720, 520);
    connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(copy, &QPushButton::clicked, dialog, [=, this] {
        QApplication::clipboard()->setText(text->toPlainText());
        emit m_workbench.finished("The methods are on the clipboard");
        dialog->accept();
    });
    dialog->open();
}

void FigureActions::exportEverything() {
    const QString parent = QFileDialog::getExistingDirectory(&m_window, "Choose where to put a folder of results");
    if (parent.isEmpty())
        return;
    const QString folder = freeName(QDir(parent).filePath(m_workbench.document().title() + " results"), " %1",
                                    [](const QString& path) { return QFileInfo::exists(path); });
    const auto write = [this, folder](const Results& results, const std::shared_ptr<std::vector<DrawnFigure>>& drawn) {
        m_workbench.exportLane().start(
            [=](JobControl& job) {
                OutputFiles files;
                addReportFiles(results, *drawn, folder, files, job);
                addResultTables(results, true, QDir(folder).filePath("tables"), files);
                job.throwIfCancelled();
                files.commit();
                return "The figures, tables, methods and report are in " + QDir::toNativeSeparators(folder);
            },
            [this](const QString& message) { emit m_workbench.finished(message); });
    };
    m_workbench.exportLane().start(
        [project = m_workbench.project()](JobControl& job) { return gatherFigureSources(project, job); },
        [this, write](const FigureSources& sources) {
            const auto drawn = std::make_shared<std::vector<DrawnFigure>>();
            drawOneByOne(m_workbench.exportLane(), figureRecipes(sources, preferredPage()), captionOf(sources.project),
                         drawn, [write, drawn, results = Results(sources)] { write(results, drawn); });
        });
}

} // namespace coregulon::gui
