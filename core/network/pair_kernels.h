#pragma once

#include "core/network/program_kernels.h"

/// Tries an inhibitor with 512 activators at once. A program's errors are those of its activators alone, plus a term
/// for its inhibitors alone, plus a count over the samples in which the inhibitors are up or down. That count is a sum
/// of rows, each of which has one bit for every activator.
namespace coregulon::kernels {

/// The rows of a table of activators: two for each sample, then the bits of their sums in advance, and then zeros.
constexpr int tableRows(int words) {
    return (2 * words + 1) * kWordBits;
}

/// The activator that a bit of a row stands for.
constexpr int activatorOfBit(int bit) {
    return bit % kWordBits * kLaneWords + bit / kWordBits;
}

/// Writes a mask of the rows that most of the inhibitors need, 2 × words long. Candidates are much alike, so those rows
/// are summed in advance, and each inhibitor lists only where it differs.
void findUsualRows(const Lattice& lattice, std::span<const Candidate> inhibitors, const Target& target, Word* usual);

/// Takes from 1 to kLanes activators. The last one fills the lanes that are left.
void tabulateActivators(const Lattice& lattice, std::span<const Candidate> activators, const Target& target,
                        const Word* usual, Lanes* table);

struct InhibitorRows {
    std::span<const std::uint16_t> rows;
    int offset = 0; ///< What to add to the table's sum for the errors.
};

/// The room that listInhibitorRows() may write to.
constexpr int mostInhibitorRows(int words) {
    return 2 * words * kWordBits + 16;
}
InhibitorRows listInhibitorRows(const Word* inhibitor, int words, const Target& target, const Word* usual,
                                std::uint16_t* room);

/// The first of the inhibitors, or their number, that makes at most `limit` errors with some activators of the table.
/// Those are marked in `fits`.
size_t findFit(const Lanes* table, int words, std::span<const InhibitorRows> inhibitors, int limit, Lanes& fits);

} // namespace coregulon::kernels
