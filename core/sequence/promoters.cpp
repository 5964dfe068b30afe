#include "core/sequence/promoters.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/bases.h"
#include "core/data/limits.h"
#include "core/io/fasta_reader.h"

#include <QRegularExpression>

#include <map>
#include <unordered_map>

namespace coregulon {

namespace {

using Stretch = GeneModel::Span;

/// chrI and I are one chromosome, and so are chrM, MT and Mito.
QString contigKey(const QString& name) {
    static const QRegularExpression prefix("^(chromosome|chrom|chr)?[_ .-]?0*(?=.)");
    static const QRegularExpression mitochondrion("^(mt?|mito.*)$");
    return name.toLower().remove(prefix).replace(mitochondrion, "m");
}

Stretch bodyOf(const GeneModel& gene, PromoterEnd end) {
    const auto [wanted, other] = end == PromoterEnd::StartCodon ? std::pair(gene.coding, gene.transcript)
                                                                : std::pair(gene.transcript, gene.coding);
    return !wanted.isEmpty() ? wanted : !other.isEmpty() ? other : gene.whole;
}

struct Wanted {
    Stretch stretch;
    Promoter promoter;
};

struct Contig {
    QString name;
    std::vector<const GeneModel*> genes;
    std::vector<Wanted> wanted; ///< By their beginnings.
    qint64 length = -1;
};

/// A gene that overlaps the start, as many dubious ones do, is no neighbour: it would leave no promoter at all.
void planPromoters(Contig& contig, const PromoterSettings& settings) {
    std::vector<qint64> begins{std::numeric_limits<qint64>::max()};
    std::vector<qint64> ends{0};
    for (const GeneModel* gene : settings.stopsAtNeighbour ? contig.genes : std::vector<const GeneModel*>()) {
        begins.push_back(gene->whole.begin);
        ends.push_back(gene->whole.end);
    }
    std::ranges::sort(begins);
    std::ranges::sort(ends);
    for (const GeneModel* gene : contig.genes) {
        const Stretch body = bodyOf(*gene, settings.end);
        const Stretch stretch =
            gene->strand > 0
                ? Stretch{std::max(body.begin - settings.length, *(std::ranges::upper_bound(ends, body.begin) - 1)),
                          body.begin}
                : Stretch{body.end, std::min(body.end + settings.length, *std::ranges::lower_bound(begins, body.end))};
        contig.wanted.push_back({stretch, {gene->id, {}, contig.name, stretch.begin, gene->strand}});
    }
    std::ranges::stable_sort(contig.wanted, {}, [](const Wanted& each) { return each.stretch.begin; });
}

/// Copies each promoter out of the genome as it streams past.
class PromoterCutter {
public:
    PromoterCutter(std::span<const GeneModel> genes, const PromoterSettings& settings) : m_length(settings.length) {
        for (const GeneModel& gene : genes)
            if (gene.strand != 0)
                m_contigs[gene.contig].genes.push_back(&gene);
        for (auto& [name, contig] : m_contigs) {
            contig.name = name;
            planPromoters(contig, settings);
            m_byKey.emplace(contigKey(name), &contig);
        }
    }

    bool beginRecord(const QString& header) {
        // SGD names its records by accession, with the chromosome in brackets.
        static const QRegularExpression tagged(R"(\[(?:chromosome|location)=(\w+)\])");
        const QString name = header.simplified().section(' ', 0, 0);
        if (m_recordNames.size() < 4)
            m_recordNames << name;
        m_current = m_contigs.contains(name) ? &m_contigs[name] : nullptr;
        for (const QString& spelling : {name, tagged.match(header).captured(1)})
            if (const auto found = m_byKey.find(contigKey(spelling));
                m_current == nullptr && found != m_byKey.end() && found->second->length < 0)
                m_current = found->second;
        if (m_current != nullptr) {
            m_current->length = 0;
            for (Wanted& each : m_current->wanted) {
                each.promoter.bases.clear();
                each.promoter.contig = name;
            }
        }
        return true;
    }

    bool addBases(std::string_view bases) {
        if (m_current == nullptr)
            return true;
        const Stretch piece{m_current->length, m_current->length + qint64(bases.size())};
        m_current->length = piece.end;
        auto each = std::ranges::lower_bound(m_current->wanted, piece.begin - m_length, {},
                                             [](const Wanted& one) { return one.stretch.begin; });
        for (; each != m_current->wanted.end() && each->stretch.begin < piece.end; ++each)
            if (const Stretch part{std::max(piece.begin, each->stretch.begin), std::min(piece.end, each->stretch.end)};
                !part.isEmpty())
                each->promoter.bases.append(bases.data() + (part.begin - piece.begin), part.end - part.begin);
        return true;
    }

    std::vector<Promoter> finish(const QString& annotationFile, Origin& origin) {
        std::vector<Promoter> promoters;
        QStringList absent;
        qint64 onAbsent = 0;
        QStringList outside;
        for (auto& [name, contig] : m_contigs) {
            if (contig.length < 0) {
                absent << name;
                onAbsent += std::ssize(contig.genes);
                continue;
            }
            for (const GeneModel* gene : contig.genes)
                if (gene->whole.begin >= contig.length)
                    outside << gene->id;
            for (Wanted& each : contig.wanted) {
                if (each.promoter.strand < 0)
                    each.promoter.bases = reverseComplement(each.promoter.bases);
                promoters.push_back(std::move(each.promoter));
            }
        }
        if (promoters.empty())
            throw InputError(origin.file, 0,
                             QString("its sequences are named %1, but %2 has its genes on %3. Take both files from "
                                     "the same source and release.")
                                 .arg(examplesOf(m_recordNames), annotationFile,
                                      absent.isEmpty() ? "no strand" : examplesOf(absent)));
        if (!outside.isEmpty())
            throw InputError(origin.file, 0,
                             QString("%1 has %2 past the end of a sequence (%3). The genome is cut short, or the two "
                                     "files are of different assemblies.")
                                 .arg(annotationFile, counted(outside.size(), "gene"), examplesOf(outside)));
        if (!absent.isEmpty())
            origin.notes << QString("Left out: %1 on sequences that the genome lacks (%2).")
                                .arg(counted(onAbsent, "gene"), examplesOf(absent, 20));
        return promoters;
    }

private:
    int m_length;
    std::map<QString, Contig> m_contigs;
    std::map<QString, Contig*> m_byKey;
    Contig* m_current = nullptr;
    QStringList m_recordNames;
};

/// Whether the two are the same from end to end of their overlap, when `second` is laid at `offset` along `first`.
bool agreeThroughout(QByteArrayView first, QByteArrayView second, qsizetype offset) {
    first = first.sliced(std::max<qsizetype>(0, offset));
    second = second.sliced(std::max<qsizetype>(0, -offset));
    return first.startsWith(second) || second.startsWith(first);
}

/// Goes by sequence, so that it works without coordinates too, and takes in exact duplicates. Of two promoters that
/// overlap, one has an end inside the other.
std::vector<SharedPromoter> findShared(std::span<const Promoter> promoters, JobControl& job) {
    constexpr int kSeedLength = 24;
    constexpr size_t kMostPerSeed = 16;
    std::unordered_map<std::uint64_t, std::vector<std::pair<int, int>>> ends;
    // Nearly every word is no end, and this says so without a search.
    std::vector<bool> mayBeEnd(1 << 24);
    for (int index = 0; index < std::ssize(promoters); ++index) {
        const QByteArrayView bases = promoters[index].bases;
        for (const int start : {0, int(bases.size()) - kSeedLength})
            if (bases.size() >= kSeedLength)
                forEachWord(bases.sliced(start, kSeedLength), kSeedLength, [&](int, std::uint64_t code) {
                    mayBeEnd[code % mayBeEnd.size()] = true;
                    if (ends[code].size() < kMostPerSeed)
                        ends[code].emplace_back(index, start);
                });
    }
    std::vector<std::vector<SharedPromoter>> found(job.threads());
    job.parallelFor(promoters.size(), [&](size_t index, int worker) {
        const Promoter& host = promoters[index];
        forEachWord(host.bases, kSeedLength, [&](int at, std::uint64_t code) {
            const auto entry = mayBeEnd[code % mayBeEnd.size()] ? ends.find(code) : ends.end();
            if (entry == ends.end())
                return;
            for (const auto& [other, start] : entry->second) {
                const Promoter& guest = promoters[other];
                if (other != int(index) && (agreeThroughout(host.bases, guest.bases, at - start) ||
                                            agreeThroughout(host.bases, reverseComplement(guest.bases),
                                                            at - (guest.length() - kSeedLength - start))))
                    found[worker].push_back({std::min(other, int(index)), std::max(other, int(index))});
            }
        });
    });
    std::vector<SharedPromoter> shared;
    for (const auto& part : found)
        shared.insert(shared.end(), part.begin(), part.end());
    sortAndDropRepeats(shared);
    return shared;
}

} // namespace

Promoters cutPromoters(const Source& genome, std::span<const GeneModel> genes, const QString& annotationFile,
                       const PromoterSettings& settings, JobControl& job) {
    if (std::ssize(genes) * settings.length > kMaxPromoterBases)
        throw InputError(QString("The promoters of %1 would be past the limit of %2. Lower %3.")
                             .arg(counted(std::ssize(genes), "gene"), counted(kMaxPromoterBases, "base"),
                                  mentionSetting<PromoterSettings>("promoter-length")));
    PromoterCutter cutter(genes, settings);
    readFasta(
        genome, job,
        {std::bind_front(&PromoterCutter::beginRecord, &cutter), std::bind_front(&PromoterCutter::addBases, &cutter)});
    Origin origin{genome.name(), {}};
    std::vector<Promoter> cut = cutter.finish(annotationFile, origin);
    if (const auto unstranded = std::ranges::count(genes, 0, &GeneModel::strand); unstranded > 0)
        origin.notes << "Left out: " + counted(unstranded, "gene") + " with no strand.";
    Promoters promoters = assemblePromoters(origin, std::move(cut), job);
    promoters.cutWith = settings;
    return promoters;
}

Promoters assemblePromoters(Origin origin, std::vector<Promoter> promoters, JobControl& job) {
    job.beginPhase("Finding shared promoters");
    std::ranges::stable_sort(promoters, {}, [](const Promoter& each) { return each.gene.toUtf8(); });
    QStringList unknown;
    QStringList repeated;
    Promoters kept;
    for (Promoter& promoter : promoters) {
        // A promoter in which no site could be seen would pass for one without motifs.
        if (promoter.gene.isEmpty() || 2 * promoter.bases.count('N') >= promoter.length())
            unknown << promoter.gene;
        else if (!kept.all.empty() && kept.all.back().gene == promoter.gene)
            repeated << promoter.gene;
        else
            kept.all.push_back(std::move(promoter));
    }
    if (kept.all.empty())
        throw InputError(origin.file, 0, "every promoter is empty or mostly N. Use sequence that is not hard-masked.");
    if (!unknown.isEmpty())
        origin.notes << QString("Left out: %1 empty or mostly N (%2).")
                            .arg(counted(unknown.size(), "promoter that is", "promoters that are"),
                                 examplesOf(unknown));
    if (!repeated.isEmpty())
        origin.notes << QString("Of a gene with several promoters the first is used (%1).").arg(examplesOf(repeated));
    kept.origin = std::move(origin);
    kept.shared = findShared(kept.all, job);
    return kept;
}

} // namespace coregulon
