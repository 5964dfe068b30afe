#include "tests/benchmarks/measure.h"
#include "tests/support/files.h"

namespace coregulon::tests {

namespace {

/// 24 chromosomes of 125 million bases, with 60,000 genes. Returns the flags that name its files.
QStringList writeLargeGenome(Scratch& scratch) {
    Random random(1);
    QFile genome(scratch.filePath("genome.fa"));
    std::ignore = genome.open(QIODevice::WriteOnly);
    QByteArray pool = randomBases(random, 61'000'000);
    for (int end = 60; end < pool.size(); end += 61)
        pool[end] = '\n';
    QByteArray genes;
    for (int chromosome = 1; chromosome <= 24; ++chromosome) {
        genome.write(">chr" + QByteArray::number(chromosome) + '\n');
        for (int piece = 0; piece < 2084; ++piece)
            genome.write(pool.constData() + qsizetype(61) * random.below(999'000), 61'000);
        for (int gene = 1; gene <= 2500; ++gene)
            genes += QString("%1\tx\tgene\t%2\t%3\t.\t%4\t.\tID=g%1_%5\n")
                         .arg(chromosome)
                         .arg(gene * 49'000)
                         .arg(gene * 49'000 + 9000)
                         .arg(gene % 2 == 0 ? '+' : '-')
                         .arg(gene)
                         .toUtf8();
    }
    return {"--genome", genome.fileName(), "--annotation", scratch.write("genes.gff3", genes)};
}

} // namespace

void benchmarkSequence() {
    Scratch scratch;
    const QStringList out{"--out", scratch.filePath("out")};
    const QStringList yeast{"--genome", realData("data/yeast/genome.fa.gz"), "--annotation",
                            realData("data/yeast/genes.gtf.gz")};
    const QStringList library{"--library", realData("data/motifs/jaspar2024_fungi.transfac")};
    const QStringList cho{"--expression", realData("data/clean/cho_log2.tsv"), "--as-is"};
    report("From the yeast genome to a motif table",
           measureProcess(cliProgram(), QStringList{"scan"} + yeast + library + out).seconds, "s", 2);
    const double discovery = measureProcess(cliProgram(), QStringList{"discover"} + cho + yeast + out).seconds;
    report(QString("Discovering words, Cho (%1 s)").arg(discovery, 0, 'f', 2), discovery / yardstick(), "yardsticks",
           2);
    const ProcessCost large =
        measureProcess(cliProgram(), QStringList{"scan"} + writeLargeGenome(scratch) + library + out, 1);
    report(QString("Scanning a 3 GB genome with 60,000 genes (%1 s)").arg(large.seconds, 0, 'f', 1), large.megabytes,
           "MB", 1000);
}

} // namespace coregulon::tests
