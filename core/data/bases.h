#pragma once

#include "core/data/sequences.h"

#include <array>

namespace coregulon {

inline constexpr int kBases = 4;
inline constexpr int kUnknownBase = 4;
inline constexpr std::string_view kBaseLetters = "ACGTN";

/// A, C, G and T are 0 to 3, so that a base's complement is 3 less it.
constexpr int codeOf(char letter) {
    return letter == 'A' ? 0 : letter == 'C' ? 1 : letter == 'G' ? 2 : letter == 'T' ? 3 : kUnknownBase;
}

QByteArray reverseComplement(QByteArray bases);
Matrix reverseComplement(const Matrix& frequencies);

/// Nothing if a letter is no IUPAC code.
std::optional<Matrix> frequenciesOfWord(const QString& word);
/// The IUPAC spelling, without its uninformative ends.
QString consensusOf(const Matrix& frequencies);
/// How far a position's bases are from equal shares: 0 to 2.
double bitsOf(std::span<const double> shares);

using Background = std::array<double, kBases>;
/// The same for both strands.
Background backgroundOf(std::span<const Promoter> promoters);

/// Calls `visit(start, code)` for each run of `length` known bases, at most 32. The code has two bits for each base,
/// and is that of the strand on which it is smaller.
template <class Visit>
void forEachWord(QByteArrayView bases, int length, Visit visit) {
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - 2 * length);
    std::uint64_t forward = 0;
    std::uint64_t backward = 0;
    for (int position = 0, known = 0; position < bases.size(); ++position) {
        const int code = codeOf(bases[position]);
        known = code == kUnknownBase ? 0 : known + 1;
        forward = (forward << 2 | (code & 3)) & mask;
        backward = backward >> 2 | std::uint64_t(~code & 3) << (2 * length - 2);
        if (known >= length)
            visit(position + 1 - length, std::min(forward, backward));
    }
}

} // namespace coregulon
