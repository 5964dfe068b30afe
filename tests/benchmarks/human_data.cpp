#include "tests/benchmarks/human_data.h"

#include "core/data/matrix.h"
#include "core/io/output_files.h"
#include "core/stats/random.h"

#include <QCoreApplication>
#include <QDir>

namespace coregulon::tests {

namespace {

QByteArray idOf(int gene) {
    return "ENSG" + QByteArray::number(gene).rightJustified(11, '0');
}

void writeRow(QIODevice& out, int gene, std::span<const double> values) {
    QByteArray line = idOf(gene);
    for (const double value : values)
        line += '\t' + QByteArray::number(8 + value, 'f', 3);
    out.write(line + '\n');
}

void writeSets(QIODevice& out, const std::vector<QByteArray>& members, const std::function<QByteArray(int)>& nameOf) {
    for (int set = 0; set < std::ssize(members); ++set)
        out.write(nameOf(set) + "\tsimulated" + members[set] + '\n');
}

/// As in an atlas of tissues, a few broad factors move most genes, so regulators are correlated and teams are many.
void writeTissues(const QDir& folder, OutputFiles& files) {
    constexpr int kGenes = 20'000;
    constexpr int kSamples = 1'000;
    constexpr int kRegulators = 1'600;
    constexpr int kFactors = 12;
    // Not the analyses’ seed, whose first rearrangement would be the first factor itself.
    Random random(101);
    Matrix factors(kFactors, kSamples);
    for (int factor = 0; factor < kFactors; ++factor)
        std::ranges::generate(factors.row(factor), [&] { return random.normal(); });
    QIODevice& table = files.add(folder.filePath("tissues.tsv"));
    QIODevice& list = files.add(folder.filePath("regulators.txt"));
    table.write("gene");
    for (int sample = 1; sample <= kSamples; ++sample)
        table.write("\ts" + QByteArray::number(sample));
    table.write("\n");
    Matrix regulators(kRegulators, kSamples);
    std::vector<QByteArray> targets(kRegulators);
    std::vector<double> values(kSamples);
    for (int gene = 0; gene < kGenes; ++gene) {
        const double noise = random.uniform(0.5, 1.5);
        std::ranges::generate(values, [&] { return noise * random.normal(); });
        for (int cause = 0; cause < 3; ++cause) {
            const int regulator = random.below(kRegulators);
            // The first factors are the broadest.
            const auto source = gene < kRegulators ? factors.row(int(kFactors * std::pow(random.uniform(), 2)))
                                                   : regulators.row(regulator);
            const double weight = (random.chance(0.7) ? 1 : -1) * std::pow(0.55, cause);
            for (int sample = 0; sample < kSamples; ++sample)
                values[sample] += weight * source[sample];
            targets[regulator] += gene < kRegulators ? "" : '\t' + idOf(gene);
        }
        const double spread = std::exp(0.5 * random.normal());
        if (gene < kRegulators) {
            std::ranges::copy(values, regulators.row(gene).begin());
            list.write(idOf(gene) + '\n');
        }
        std::ranges::for_each(values, [&](double& value) { value *= 0.5 * spread; });
        writeRow(table, gene, values);
    }
    writeSets(files.add(folder.filePath("known.gmt")), targets, idOf);
}

/// Each motif is in about one promoter in twenty. Ten pairs of them drive a pulse, each at its own time.
void writeCourse(const QDir& folder, OutputFiles& files) {
    constexpr int kGenes = 60'000;
    constexpr int kTimes = 12;
    constexpr int kMotifs = 800;
    Random random(102);
    QIODevice& table = files.add(folder.filePath("course.tsv"));
    table.write("gene");
    for (int column = 0; column < 3 * kTimes; ++column)
        table.write(QString("\t%1h_r%2").arg(column / 3 * 2).arg(column % 3 + 1).toUtf8());
    table.write("\n");
    std::vector<QByteArray> carriers(kMotifs);
    std::vector<QByteArray> bound(kMotifs);
    for (int gene = 0; gene < kGenes; ++gene) {
        const double density = 0.045 * std::exp(0.45 * random.normal());
        int pulse = -1;
        bool hadLast = false;
        for (int motif = 0; motif < kMotifs; ++motif) {
            const bool has = random.chance(density);
            pulse = has && hadLast && motif % 2 == 1 && motif < 20 ? motif / 2 + 1 : pulse;
            hadLast = has;
            if (has)
                carriers[motif] += '\t' + idOf(gene);
            if (has && random.chance(0.3))
                bound[motif] += '\t' + idOf(gene);
        }
        std::vector<double> values;
        double level = 0;
        for (int time = 0; time < kTimes; ++time) {
            level = 0.6 * level + 0.5 * random.normal();
            for (int replicate = 0; replicate < 3; ++replicate)
                values.push_back(level + 0.2 * random.normal() +
                                 (pulse < 0 ? 0 : 3 * std::exp(-std::pow(time - pulse, 2) / 2)));
        }
        writeRow(table, gene, values);
    }
    const auto nameOf = [](int motif) { return "TF" + QByteArray::number(motif + 1); };
    writeSets(files.add(folder.filePath("motifs.gmt")), carriers, nameOf);
    writeSets(files.add(folder.filePath("binding.gmt")), bound, nameOf);
}

} // namespace

QString humanData(const QString& name) {
    const QDir folder(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../human"));
    if (!folder.exists(name)) {
        OutputFiles files;
        writeTissues(folder, files);
        writeCourse(folder, files);
        files.commit();
    }
    return folder.filePath(name);
}

} // namespace coregulon::tests
