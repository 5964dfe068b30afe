#include "core/sequence/scanner.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/limits.h"
#include "core/sequence/families.h"

#include <map>

namespace coregulon {

namespace {

constexpr std::int16_t kRuledOut = std::numeric_limits<std::int16_t>::min();
/// A base that was never seen at a position costs 6.6 bits, whichever format the motif came in.
constexpr double kBackgroundWeight = 0.01;
/// In a handful of promoters, a common motif is more likely a finding than noise.
constexpr size_t kFewestCapped = 50;

/// About that of six given bases.
constexpr double kSpecificMatch = 2.5e-4;

/// The lowest score that random sequence reaches with a chance of at most `siteP`, exactly, or else the best.
int scoreOfChance(const ScoreMatrix& matrix, const Background& background, double siteP) {
    // By how much a score falls short of the best. A site's is positive, so larger losses need not be followed.
    std::vector<double> chanceOfLoss(std::max(1, matrix.best));
    chanceOfLoss[0] = 1;
    for (const kernels::ScoreColumn& column : matrix.columns) {
        std::vector<double> next(chanceOfLoss.size());
        for (int base = 0; base < kBases; ++base) {
            const size_t loss = std::ranges::max(std::span(column).first(kBases)) - column[base];
            for (size_t sum = loss; sum < next.size(); ++sum)
                next[sum] += chanceOfLoss[sum - loss] * background[base];
        }
        chanceOfLoss = std::move(next);
    }
    int loss = 0;
    for (double chance = chanceOfLoss[0]; loss + 1 < matrix.best && (chance += chanceOfLoss[loss + 1]) <= siteP;)
        ++loss;
    return matrix.best - loss;
}

/// Promoters rank by their best score, and then by how many sites reach it, so a short motif needs several copies.
/// Sites that score `safe` always stay.
void keepBestPromoters(std::vector<Site>& sites, size_t most, int safe) {
    std::map<int, std::pair<int, int>> merits;
    for (const Site& site : sites) {
        auto& [score, copies] = merits[site.promoter];
        copies = site.score > score ? 1 : copies + int(site.score == score);
        score = std::max<int>(score, site.score);
    }
    if (merits.size() <= most)
        return;
    std::vector<std::pair<int, int>> ranked(merits.size());
    std::ranges::transform(merits, ranked.begin(), [](const auto& entry) { return entry.second; });
    std::ranges::nth_element(ranked, ranked.begin() + qsizetype(most), std::greater());
    const std::pair<int, int> tooLow = ranked[most];
    std::erase_if(sites, [&](const Site& site) {
        return site.score < safe && (site.score < tooLow.first || merits[site.promoter] <= tooLow);
    });
}

void dropOverlapped(std::vector<Site>& sites) {
    std::ranges::sort(sites, {}, [](const Site& site) {
        return std::tuple(site.promoter, -site.score, site.start, -site.strand, site.length);
    });
    std::vector<Site> kept;
    size_t firstOfPromoter = 0;
    for (const Site& site : sites) {
        if (!kept.empty() && kept.back().promoter != site.promoter)
            firstOfPromoter = kept.size();
        if (std::ranges::none_of(std::span(kept).subspan(firstOfPromoter),
                                 [&](const Site& better) { return better.overlaps(site); }))
            kept.push_back(site);
    }
    sites = std::move(kept);
}

void requireFewEnough(qint64 sites) {
    if (sites > kMaxSites)
        throw InputError(
            QString("The scan finds more than %1. Use shorter promoters, fewer or longer motifs, or lower %2.")
                .arg(counted(kMaxSites, "site"), mentionSetting<ScanSettings>("largest-share")));
}

} // namespace

ScoreMatrix::ScoreMatrix(const Motif& motif, const Background& background, double siteP) {
    for (int position = 0; position < motif.width(); ++position) {
        kernels::ScoreColumn& column = columns.emplace_back();
        column.fill(kRuledOut);
        const std::span<const double> shares = motif.frequencies.row(position);
        double allowed = 0;
        for (int base = 0; base < kBases; ++base)
            allowed += shares[base] > 0 ? background[base] : 0;
        for (int base = 0; base < kBases; ++base) {
            // Every spelling of a word is as good as any other.
            const double odds = motif.isWord
                                    ? 1 / allowed
                                    : (1 - kBackgroundWeight) * shares[base] / background[base] + kBackgroundWeight;
            if (!motif.isWord || shares[base] > 0)
                column[base] = std::int16_t(std::lround(kScorePerBit * std::log2(odds)));
        }
        const auto* top = std::ranges::max_element(column);
        best += *top;
        chanceOfBest *= background[top - column.data()];
    }
    least = std::max(1, motif.isWord ? best : scoreOfChance(*this, background, siteP));
}

Scanner::Scanner(std::span<const Promoter> promoters) : m_background(backgroundOf(promoters)), m_starts{0} {
    // An N after each promoter keeps sites from spanning two.
    for (const Promoter& promoter : promoters)
        m_starts.push_back(m_starts.back() + promoter.length() + 1);
    m_selectors.assign(m_starts.back() + kernels::kScanStep + kMaxMotifWidth, kernels::selectorOf(kUnknownBase));
    for (size_t index = 0; index < promoters.size(); ++index)
        std::ranges::transform(promoters[index].bases, m_selectors.begin() + m_starts[index],
                               [](char base) { return kernels::selectorOf(codeOf(base)); });
}

std::vector<Site> Scanner::sitesOf(const ScoreMatrix& matrix) const {
    // Both strands are scanned while a stretch is in the cache.
    constexpr int kStretch = 8192;
    std::vector<kernels::ScoreColumn> reversed(matrix.columns.rbegin(), matrix.columns.rend());
    for (kernels::ScoreColumn& column : reversed)
        std::reverse(column.begin(), column.begin() + kBases);
    std::vector<Site> sites;
    std::vector<kernels::ScoredStart> found;
    for (int first = 0; first < m_starts.back(); first += kStretch) {
        for (const int strand : {1, -1}) {
            found.clear();
            kernels::findSites(&m_selectors[first], std::min(kStretch, m_starts.back() - first),
                               strand > 0 ? matrix.columns : reversed, matrix.least, found);
            for (const auto& [start, score] : found) {
                const auto promoter = std::ranges::upper_bound(m_starts, first + start) - 1;
                sites.push_back({int(promoter - m_starts.begin()), 0, first + start - *promoter,
                                 std::int16_t(reversed.size()), std::int16_t(strand), std::int16_t(score)});
            }
        }
        requireFewEnough(std::ssize(sites));
    }
    std::ranges::sort(sites);
    return sites;
}

std::vector<Site> Scanner::sitesOf(std::span<const MotifFamily> families, const ScanSettings& settings,
                                   JobControl& job) const {
    job.beginPhase("Scanning the promoters", std::ssize(families));
    const size_t most = std::max(kFewestCapped, size_t(settings.largestShare * double(m_starts.size() - 1)));
    std::vector<std::vector<Site>> byFamily(families.size());
    std::atomic<qint64> total = 0;
    job.parallelFor(families.size(), [&](size_t family, int) {
        std::vector<Site>& sites = byFamily[family];
        for (const Motif& member : families[family].members) {
            job.throwIfCancelled();
            const ScoreMatrix matrix(member, m_background, settings.siteP);
            std::vector<Site> own = sitesOf(matrix);
            dropOverlapped(own);
            // A specific motif that is common all the same is common for a reason.
            const bool isSpecific = member.isWord || matrix.chanceOfBest <= kSpecificMatch;
            keepBestPromoters(own, most, isSpecific ? matrix.best : matrix.best + 1);
            sites.insert(sites.end(), own.begin(), own.end());
            requireFewEnough(std::ssize(sites));
        }
        dropOverlapped(sites);
        for (Site& site : sites)
            site.family = int(family);
        total += std::ssize(sites);
        requireFewEnough(total);
        job.advance();
    });
    std::vector<Site> all;
    all.reserve(total);
    for (std::vector<Site>& sites : byFamily) {
        all.insert(all.end(), sites.begin(), sites.end());
        sites = std::vector<Site>();
    }
    std::ranges::sort(all);
    return all;
}

MotifScan scanLibrary(std::span<const Promoter> promoters, const MotifLibrary& library, const ScanSettings& settings,
                      JobControl& job) {
    MotifScan scan{settings, library.origin.file, familiesOf(library.motifs, settings.mergesFamilies, job)};
    scan.sites = Scanner(promoters).sitesOf(scan.families, settings, job);
    return scan;
}

} // namespace coregulon
