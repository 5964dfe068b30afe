#include "core/example/example.h"

#include "core/base/text.h"
#include "core/data/bases.h"
#include "core/io/gene_set_writer.h"

namespace coregulon {

namespace {

void writeExpression(const ExpressionTable& table, QIODevice& out) {
    out.write(tsvRow(QStringList{"gene"} + table.samples));
    for (int row = 0; row < table.ids.size(); ++row) {
        QStringList cells{table.ids[row]};
        for (const double value : table.values.row(row))
            cells << exactNumber(value);
        out.write(tsvRow(cells));
    }
}

} // namespace

Project analyseExample(const Organism& organism, int seed, JobControl& job) {
    Project project;
    project.seed = seed;
    project.setInputs(organism.inputs, {}, job);
    project.runModules(job);
    project.runNetwork(job);
    return project;
}

void addExampleFiles(const Organism& organism, const QDir& folder, OutputFiles& files) {
    const auto file = [&](const QString& name) -> QIODevice& {
        return files.add(folder.filePath("simulated_" + name));
    };
    const Inputs& inputs = organism.inputs;
    writeExpression(*inputs.expression, file("expression.tsv"));
    writeGmt(*inputs.motifs, "simulated", file("motifs.gmt"));
    QIODevice& library = file("library.tsv");
    for (const Motif& motif : inputs.library->motifs)
        library.write(tsvRow({motif.name, consensusOf(motif.frequencies)}));
    writeGmt(*inputs.evidence.binding, "simulated", file("binding.gmt"));
    writeGmt(*inputs.evidence.otherSets[0], "simulated", file("functions.gmt"));
    file("regulators.txt").write(inputs.regulators->genes.join('\n').toUtf8() + '\n');

    QIODevice& names = file("names.tsv");
    QIODevice& promoters = file("promoters.fa");
    for (int gene = 0; gene < std::ssize(inputs.promoters->all); ++gene) {
        const GeneName& entry = inputs.names->genes[gene];
        if (!entry.name.isEmpty())
            names.write(tsvRow({entry.id, entry.name, entry.description}));
        promoters.write(QString(">%1 simulated\n%2\n").arg(entry.id, inputs.promoters->all[gene].bases).toUtf8());
    }

    QIODevice& modules = file("true_modules.tsv");
    modules.write(tsvRow({"module", "start", "length", "genes"}));
    for (const PlantedModule& module : organism.modules)
        modules.write(tsvRow({module.motifs.join('&'), QString::number(module.window.start + 1),
                              QString::number(module.window.length), module.genes.join(',')}));
    QIODevice& programs = file("true_programs.tsv");
    programs.write(tsvRow({"activators", "inhibitors", "targets"}));
    for (const PlantedProgram& program : organism.programs)
        programs.write(tsvRow({program.activators.join('&'), program.inhibitors.join('&'), program.targets.join(',')}));
}

} // namespace coregulon
