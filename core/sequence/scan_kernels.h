#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace coregulon::kernels {

/// The scores of A, C, G, T and N at one position of a motif, padded to the size of a shuffle table.
using ScoreColumn = std::array<std::int16_t, 8>;

/// A base as the two bytes that pick its score out of a column.
constexpr std::int16_t selectorOf(int code) {
    return std::int16_t(0x0202 * code + 0x0100);
}

/// findSites() takes its starts this many at a time.
inline constexpr int kScanStep = 128;

struct ScoredStart {
    int start = 0;
    int score = 0;
};

/// Appends the starts at which a motif scores at least `least`, which is positive. Sums saturate. `selectors` must go
/// on for kScanStep and the motif's width past `starts`.
void findSites(const std::int16_t* selectors, int starts, std::span<const ScoreColumn> columns, int least,
               std::vector<ScoredStart>& found);

} // namespace coregulon::kernels
