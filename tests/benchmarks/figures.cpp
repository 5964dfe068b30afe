#include "core/project/project_file.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/files.h"
#include "widgets/figures/figure_files.h"
#include "widgets/figures/standard_figures.h"

namespace coregulon::tests {

void benchmarkFigures() {
    const Scratch scratch;
    JobControl job;
    Project project = projectOf({realFile("yeast/cho1998_raw.txt"), realFile("yeast/genome.fa.gz", FileKind::Genome),
                                 realFile("yeast/genes.gtf.gz", FileKind::GeneModels),
                                 realFile("motifs/jaspar2024_fungi.transfac", FileKind::Library),
                                 realFile("clean/regulators.txt", FileKind::Regulators),
                                 realFile("evidence/harbison2004_p005.txt.gz", FileKind::Binding)});
    project.networkSettings.permutations = 0;
    project.runModules(job);
    project.runNetwork(job);
    saveProject(project, scratch.filePath("cho.coregulon"));
    const FigureSources sources = gatherFigureSources(project, job);
    double longestDrawing = 0;
    for (const FigureFormat format : {FigureFormat::Pdf, FigureFormat::Svg, FigureFormat::Png, FigureFormat::Tiff}) {
        const PageSettings page{.format = format};
        double slowest = 0;
        for (const Figure& figure : allFigures(sources, page)) {
            DrawnFigure drawn;
            const double drawing = millisecondsOf([&] { drawn = drawFigure(figure, {}, Extras::LegendAndData); });
            longestDrawing = std::max(longestDrawing, drawing);
            slowest = std::max(slowest, drawing + millisecondsOf([&] {
                                            OutputFiles files;
                                            addFigureFiles(drawn, scratch.filePath("figure"), files);
                                            files.commit();
                                        }));
        }
        report("The slowest figure as " + page.suffix(), slowest, "ms", 1000);
        report("    everything",
               measureProcess(cliProgram(),
                              {"export", scratch.filePath("cho.coregulon"), "--format", page.suffix(), "--out",
                               scratch.filePath("all")},
                              1)
                   .seconds,
               "s", 10);
    }
    report("The longest part of that on the GUI thread", longestDrawing, "ms", 100);
}

} // namespace coregulon::tests
