#include "app/cli/export_command.h"

#include "app/cli/console.h"
#include "app/cli/run.h"
#include "core/base/text.h"
#include "core/project/project_file.h"
#include "widgets/figures/report.h"
#include "widgets/figures/standard_figures.h"

namespace coregulon::cli {

void runExport(Arguments& arguments) {
    const Run run(arguments);
    PageSettings page;
    arguments.add(without(page.parameters(), {"height"}));
    arguments.addPositional("PROJECT", "A .coregulon file. The figures that were composed in it keep their own sizes.");
    run.addOut();
    arguments.parse();
    const QDir folder = run.out();
    ConsoleJob job(run.threads);
    const Project project = loadProject(arguments.positionals()[0], job);
    const FigureSources sources = gatherFigureSources(project, job);
    std::vector<DrawnFigure> figures;
    for (const Figure& figure : allFigures(sources, page))
        figures.push_back(drawFigure(figure, captionOf(project), Extras::LegendAndData));
    OutputFiles files;
    addReportFiles(sources, figures, folder, files, job);
    files.commit();
    printMessages({counted(std::ssize(figures), "figure") + ", results.xlsx, methods.txt and report.html are in " +
                   QDir::toNativeSeparators(folder.path())});
}

} // namespace coregulon::cli
