#include "tests/support/ranking.h"

#include "tests/support/files.h"

#include <QSet>

#include <map>

namespace coregulon::tests {

double averagePrecisionOn(const QString& network) {
    const bool isDream = network.startsWith("net");
    const QString stem = realData(isDream ? "data/dream4/" + network + '_' : "data/" + network + '/');
    Scratch scratch;
    QByteArray everyGene;
    for (int gene = 1; gene <= 100; ++gene)
        everyGene += 'G' + QByteArray::number(gene) + '\n';
    const CliRun run = runCli({"network", "--expression", stem + (isDream ? "expression.tsv" : "expression.tsv.gz"),
                               "--regulators", isDream ? scratch.write("all.txt", everyGene) : stem + "regulators.txt",
                               "--targets", "all", "--permutations", "0", "--out", scratch.path()});
    if (run.exitCode != 0)
        qFatal("%s", qUtf8Printable(run.messages));

    QSet<QString> known;
    QSet<QString> regulators;
    QSet<QString> targets;
    for (const QString& line :
         QString::fromUtf8(contentsOf(stem + "known_edges.tsv")).split('\n', Qt::SkipEmptyParts)) {
        regulators << line.section('\t', 0, 0);
        targets << line.section('\t', 1, 1);
        if (line.section('\t', 0, 0) != line.section('\t', 1, 1))
            known << line.section('\t', 0, 1);
    }
    // By confidence: how many pairs have it, and how many of those are known.
    std::map<double, std::pair<int, int>, std::greater<>> levels;
    for (const Record& edge : recordsIn(scratch.filePath("edges.tsv"))) {
        if (isDream || (regulators.contains(edge["regulator"]) && targets.contains(edge["target"]))) {
            auto& [pairs, hits] = levels[edge["confidence"].toDouble()];
            ++pairs;
            hits += int(known.contains(edge["regulator"] + '\t' + edge["target"]));
        }
    }
    double pairs = 0;
    double hits = 0;
    double sum = 0;
    for (const auto& [confidence, counts] : levels) {
        pairs += counts.first;
        hits += counts.second;
        sum += counts.second * hits / pairs;
    }
    return sum / double(known.size());
}

} // namespace coregulon::tests
