#pragma once

#include "core/data/matrix.h"
#include "core/data/origin.h"
#include "core/data/sequence_settings.h"

#include <optional>

namespace coregulon {

/// Where a gene lies. Positions count from 0, and `end` is the first that is not part of it.
struct GeneModel {
    struct Span {
        qint64 begin = std::numeric_limits<qint64>::max();
        qint64 end = 0;

        [[nodiscard]] bool isEmpty() const { return end <= begin; }
        void include(Span other) { *this = {std::min(begin, other.begin), std::max(end, other.end)}; }
    };

    QString id;
    QString contig;
    int strand = 0; ///< +1, −1, or 0 if it is not known.
    Span whole;
    Span transcript; ///< The canonical one or, where none is marked, all of them together.
    Span coding;
};

struct Promoter {
    QString gene;
    /// A, C, G, T and N, on the gene's own strand, so that the gene follows the last base.
    QByteArray bases;
    QString contig; ///< Empty unless it was cut from a genome.
    qint64 begin = 0;
    int strand = 1;

    [[nodiscard]] int length() const { return int(bases.size()); }
};

/// Two promoters that are in part the same DNA, as those of divergent genes are.
struct SharedPromoter {
    int first = 0;
    int second = 0;

    auto operator<=>(const SharedPromoter&) const = default;
};

struct Promoters {
    Origin origin;
    std::optional<PromoterSettings> cutWith;
    std::vector<Promoter> all; ///< In the order of their genes' ids.
    std::vector<SharedPromoter> shared;
};

struct Motif {
    QString name;
    QString source;
    Matrix frequencies;  ///< A row for each position, with the shares of A, C, G and T.
    bool isWord = false; ///< Its sites spell it exactly, instead of scoring well.

    [[nodiscard]] int width() const { return frequencies.rows(); }
};

struct MotifLibrary {
    Origin origin;
    std::vector<Motif> motifs;
};

struct MotifFamily {
    QString name;
    std::vector<Motif> members; ///< The one for the logo first.
    double q = 0;               ///< Of a discovered motif's best word.
};

inline constexpr int kScorePerBit = 100;

struct Site {
    int promoter = 0;
    int family = 0;
    int start = 0; ///< Within the promoter.
    std::int16_t length = 0;
    std::int16_t strand = 1; ///< Relative to the gene.
    std::int16_t score = 0;

    [[nodiscard]] int end() const { return start + length; }
    [[nodiscard]] bool overlaps(const Site& other) const { return start < other.end() && other.start < end(); }
    auto operator<=>(const Site&) const = default;
};

struct DiscoveredWord {
    QString word;
    double q = 1;
    int family = 0;
};

struct MotifScan {
    ScanSettings settings;
    QString library;                   ///< The one that was scanned, or that named the discovered motifs.
    std::vector<MotifFamily> families; ///< In the order of their names.
    std::vector<Site> sites;           ///< In order.
    std::vector<DiscoveredWord> words; ///< Best first.
    int wordsTried = 0;

    [[nodiscard]] bool isDiscovered() const { return wordsTried > 0; }
    [[nodiscard]] std::span<const Site> sitesIn(int promoter) const {
        const auto found = std::ranges::equal_range(sites, promoter, {}, &Site::promoter);
        return {found.begin(), found.end()};
    }
};

} // namespace coregulon
