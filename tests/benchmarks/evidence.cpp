#include "core/project/evidence.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/files.h"

namespace coregulon::tests {

void benchmarkEvidence() {
    JobControl job;
    Project project = choProject();
    Inputs inputs;
    const std::vector files{realFile("evidence/go.obo.gz", FileKind::Ontology),
                            realFile("evidence/sgd.gaf.gz", FileKind::Annotations)};
    report("Loading the full GO with its annotations",
           millisecondsOf([&] { inputs = importFiles(files, project.inputs, job); }) / 1000, "s", 2);
    project.setInputs(
        importFiles(std::vector{realFile("evidence/harbison2004_p005.txt.gz", FileKind::Binding)}, inputs, job), {},
        job);
    const auto seconds = [&] {
        project.runModules(job);
        return millisecondsOf([&] { assessModules(project, job); }) / 1000;
    };
    report("Scoring 37 modules against four sources, with all controls", seconds(), "s", 0.5);
    project.moduleSettings.preset = Preset::Paper;
    const double paper = seconds();
    report(QString("The same for 27,362 modules (%1 s)").arg(paper, 0, 'f', 1), paper / yardstick(), "yardsticks", 1);
}

} // namespace coregulon::tests
