#pragma once

#include "core/stats/bit_set.h"

#include <array>

/// The inner loops of both engines. Each picks AVX-512, AVX2 or NEON at run time, and gives the same bits on all.
namespace coregulon::kernels {

inline constexpr int kLanes = 512;
inline constexpr int kLaneWords = kLanes / kWordBits;
/// Enough bits to count the genes of the largest table.
inline constexpr int kMaxPlanes = 20;
/// addRows() takes its rows this many at a time.
inline constexpr int kRowGroup = 8;

/// One bit for each of 512 things. A stack of these, least significant first, is 512 counters side by side: adding a
/// row to all of them takes a few logic operations, where counting each on its own would take hundreds.
struct alignas(64) Lanes {
    std::array<Word, kLaneWords> words{};

    Lanes& operator|=(Lanes other) {
        for (int word = 0; word < kLaneWords; ++word)
            words[word] |= other.words[word];
        return *this;
    }
};

int countShared(const Word* left, const Word* right, int words);

/// Marks the genes whose dot product with `pattern` exceeds `cut`. `points` holds, for each word of `marks` in turn,
/// 64 values for each point of the pattern.
void markCorrelated(const double* points, std::span<const double> pattern, double cut, std::span<Word> marks);

/// Adds the chosen rows of `table` to the counters `start`, which have `planes` bits (at least 3), and writes them to
/// `sums`. The lanes that overflowed go to `sums[planes]`; returns whether there are any.
bool addRows(const Lanes* table, std::span<const std::uint32_t> rows, const Lanes* start, int planes, Lanes* sums);

struct Checkpoint {
    int rows;   ///< After this many rows,
    int needed; ///< mark the lanes that have counted at least this.
};

/// Counts the rows of `table` in the given order. Checkpoint i, by rising `rows`, writes `marks[i * markStride]`.
/// From one checkpoint to the next, `needed` never falls and rises no faster than `rows`.
void markRunningCounts(const Lanes* table, const int* order, std::span<const Checkpoint> checkpoints, Lanes* marks,
                       size_t markStride);

} // namespace coregulon::kernels
