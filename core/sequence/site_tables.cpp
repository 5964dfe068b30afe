#include "core/sequence/site_tables.h"

#include "core/base/text.h"

namespace coregulon {

namespace {

QByteArray oneWord(const QString& name) {
    return name.simplified().replace(' ', '_').toUtf8();
}

} // namespace

GeneSets motifTableOf(const Promoters& promoters, const MotifScan& scan) {
    GeneSets table{{promoters.origin.file, {}}, {}, {}, true};
    for (const Promoter& promoter : promoters.all)
        table.genes << promoter.gene;
    for (const MotifFamily& family : scan.families)
        table.sets.push_back({family.name, {}});
    for (const Site& site : scan.sites)
        if (std::vector<int>& members = table.sets[site.family].members;
            members.empty() || members.back() != site.promoter)
            members.push_back(site.promoter);
    return table;
}

void writeBed(const Promoters& promoters, const MotifScan& scan, std::span<const Site> sites, QIODevice& out) {
    std::vector<QByteArray> names(scan.families.size());
    std::ranges::transform(scan.families, names.begin(), oneWord, &MotifFamily::name);
    for (const Site& site : sites) {
        const Promoter& promoter = promoters.all[site.promoter];
        const qint64 begin = promoter.begin + (promoter.strand > 0 ? site.start : promoter.length() - site.end());
        // BED's scores are whole numbers up to 1,000, so these are tenths of a bit.
        const int score = std::min(1000, site.score * 10 / kScorePerBit);
        out.write(QByteArrayList{(promoter.contig.isEmpty() ? promoter.gene : promoter.contig).toUtf8(),
                                 QByteArray::number(begin), QByteArray::number(begin + site.length), names[site.family],
                                 QByteArray::number(score), promoter.strand * site.strand > 0 ? "+" : "-",
                                 promoter.gene.toUtf8() + '\n'}
                      .join('\t'));
    }
}

void writeSiteFasta(const Promoters& promoters, const MotifScan& scan, std::span<const Site> sites, QIODevice& out) {
    constexpr int kFlank = 20;
    for (const Site& site : sites) {
        const Promoter& promoter = promoters.all[site.promoter];
        out.write('>' + oneWord(promoter.gene) + '|' + oneWord(scan.families[site.family].name) + '|' +
                  QByteArray::number(site.start - promoter.length()) + (site.strand > 0 ? "|+\n" : "|-\n"));
        out.write(promoter.bases.first(site.start).right(kFlank).toLower() +
                  promoter.bases.mid(site.start, site.length) + promoter.bases.mid(site.end(), kFlank).toLower() +
                  '\n');
    }
}

void writeWords(const MotifScan& scan, const TableStart& start) {
    const RowWriter write = start({"word", numeric("q"), "motif"});
    for (const DiscoveredWord& word : scan.words)
        write({word.word, QString::number(word.q), scan.families[word.family].name});
}

QString describePromoters(const Promoters& promoters) {
    return QString("%1 of up to %2, with %3 DNA")
        .arg(counted(std::ssize(promoters.all), "promoter"),
             counted(std::ranges::max_element(promoters.all, {}, &Promoter::length)->length(), "base"),
             counted(std::ssize(promoters.shared), "pair that shares", "pairs that share"));
}

QString describeScan(const MotifScan& scan, const GeneSets& table) {
    if (scan.families.empty() && !scan.isDiscovered())
        return "No words could be tested: that needs a series long enough for a window, and ids that match.";
    if (scan.families.empty())
        return QString("None of the %1 predicts co-expression better than chance.")
            .arg(counted(scan.wordsTried, "word"));
    qint64 members = 0;
    double presences = 0;
    for (size_t family = 0; family < scan.families.size(); ++family) {
        members += std::ssize(scan.families[family].members);
        presences += double(table.sets[family].members.size());
    }
    const qint64 families = std::ssize(scan.families);
    const QString found =
        scan.isDiscovered()
            ? QString("Of %1, %2 co-expression, and make %3.")
                  .arg(counted(scan.wordsTried, "word"), counted(std::ssize(scan.words), "predicts", "predict"),
                       counted(families, "motif"))
            : QString("%1 from %2, in %3.")
                  .arg(counted(members, "motif"), scan.library, counted(families, "family", "families"));
    const double perPromoter = presences / double(table.genes.size());
    return found + QString(" On average a promoter has %1 of them, and each is in %2% of the promoters.")
                       .arg(perPromoter, 0, 'f', 1)
                       .arg(100 * perPromoter / double(families), 0, 'f', 1);
}

} // namespace coregulon
