#include "widgets/figures/report.h"

#include "core/base/text.h"
#include "core/explore/gene_report.h"
#include "core/io/xlsx_writer.h"
#include "core/project/methods_text.h"
#include "core/project/result_tables.h"
#include "core/project/rule_text.h"
#include "widgets/figures/svg_writer.h"

#include <QRegularExpression>

namespace coregulon {

namespace {

constexpr qsizetype kMostListed = 100;
constexpr auto kReportStyle =
    "body{font:15px/1.5 'Liberation Sans',Arial,sans-serif;color:#1b1f27;background:#fff;max-width:52em;margin:2em "
    "auto;padding:0 1em}"
    "figure{margin:2em 0}svg{width:100%;max-height:90vh;height:auto}figcaption{color:#555;font-size:14px}"
    "h2{margin-top:2em}.scroll{max-height:24em;overflow:auto}@media "
    "print{.scroll{max-height:none}figure{break-inside:avoid}}";

QByteArray element(const QByteArray& tag, const QString& text) {
    return '<' + tag + '>' + printable(text).toHtmlEscaped().toUtf8() + "</" + tag + ">\n";
}

QByteArray findingsList(const QString& heading, const QString& outcome, const QStringList& findings, qint64 all) {
    QByteArray html =
        element("h2", heading) +
        element("p",
                outcome + (all > findings.size() ? QString(". The first %1 are listed.").arg(findings.size()) : ""));
    html += "<ol class=\"scroll\">";
    for (const QString& finding : findings)
        html += element("li", finding);
    return html + "</ol>\n";
}

QByteArray listModules(const ModuleAnalysis& analysis, const Dataset& data) {
    QStringList rules;
    for (const SeriesModules& part : analysis.series)
        for (const Module& module : part.result.modules)
            if (rules.size() < kMostListed)
                rules << describeRule(analysis, part, module, module.best, data) + analysis.whereIs(part);
    return findingsList("Modules", describeOutcome(analysis), rules, analysis.moduleCount());
}

QByteArray listPrograms(const NetworkAnalysis& analysis, const Dataset& data) {
    std::vector<Program> programs = analysis.result.programs;
    std::erase_if(programs, [&](const Program& program) { return !analysis.result.accepts(program); });
    std::ranges::stable_sort(programs, {}, [](const Program& program) { return std::pair(program.q, program.errors); });
    QStringList lines;
    for (const Program& program : std::span(programs).first(std::min<size_t>(programs.size(), kMostListed)))
        lines << data.labelOf(analysis.genes[program.target]) + ": " + describeProgram(analysis, program, data);
    return findingsList("Network", describeOutcome(analysis), lines, std::ssize(programs));
}

/// Safe on every system, and different from the others even where letter case does not count.
QStringList fileStemsOf(std::span<const DrawnFigure> figures) {
    static const QRegularExpression other(R"([^\p{L}\p{N}]+)");
    static const QRegularExpression reserved(R"(^(|con|prn|aux|nul|com\d|lpt\d)$)");
    QStringList stems;
    for (const DrawnFigure& figure : figures) {
        const QString plain =
            figure.name.left(60).toLower().split(other, Qt::SkipEmptyParts).join('-').replace(reserved, "figure");
        stems << freeName(plain, "-%1", [&](const QString& stem) { return stems.contains(stem); });
    }
    return stems;
}

/// One web page that needs no other file: the findings, the figures and the methods.
QByteArray reportOf(const Project& project, std::span<const DrawnFigure> figures, const QString& methods) {
    const QString title = "Coregulon report: " + project.inputs.expression->origin.file;
    QByteArray html = "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
                      "content=\"width=device-width\">" +
                      element("title", title) + "<style>" + embeddedFontRules(true) + kReportStyle +
                      "</style></head><body>\n" + element("h1", title);
    if (project.modulesOutOfDate() || project.networkOutOfDate())
        html += element(
            "p", "These results are out of date: the data or the settings have changed since they were computed.");
    if (project.modules)
        html += listModules(*project.modules, *project.data);
    if (project.network)
        html += listPrograms(*project.network, *project.data);
    html += element("h2", "Figures");
    for (size_t index = 0; index < figures.size(); ++index)
        html += "<figure>" + svgOf(figures[index].artwork, QString("figure%1").arg(index + 1)) +
                element("figcaption", figures[index].legend) + "</figure>\n";
    html += element("h2", "Methods");
    for (const QString& paragraph : methods.split('\n', Qt::SkipEmptyParts))
        html += element("p", paragraph);
    html += element("h2", "Inputs");
    for (const QString& line : project.inputReport())
        html += element("p", line);
    return html + "</body></html>\n";
}

} // namespace

void addReportFiles(const Results& results, std::span<const DrawnFigure> figures, const QDir& folder,
                    OutputFiles& files, JobControl& job) {
    const Project& project = results.project;
    job.beginPhase("Writing the figures and tables");
    QIODevice& workbook = files.add(folder.filePath("results.xlsx"));
    job.parallelFor(2, [&](size_t part, int) {
        if (part == 0) {
            const auto fill = [&](const TableSink& tables) {
                writeResultTables(results, true, tables);
                writeGeneTable(*project.data, tables("genes"));
            };
            writeWorkbook(workbook, fill, job);
            return;
        }
        const QStringList stems = fileStemsOf(figures);
        for (qsizetype index = 0; index < stems.size(); ++index) {
            job.throwIfCancelled();
            addFigureFiles(figures[index], folder.filePath(stems[index] + '.' + figures[index].page.suffix()), files);
        }
        const QString methods = methodsText(project);
        files.add(folder.filePath("methods.txt")).write(methods.toUtf8());
        files.add(folder.filePath("report.html")).write(reportOf(project, figures, methods));
    });
}

} // namespace coregulon
