#include "core/data/bases.h"

#include <QRegularExpression>

#include <bit>

namespace coregulon {

namespace {

/// Bit b of a code's position says whether it allows base b.
constexpr QStringView kIupacCodes = u"-ACMGRSVTWYHKDBN";

} // namespace

QByteArray reverseComplement(QByteArray bases) {
    std::ranges::reverse(bases);
    for (char& base : bases)
        base = std::string_view("TGCAN")[codeOf(base)];
    return bases;
}

Matrix reverseComplement(const Matrix& frequencies) {
    Matrix reversed = frequencies;
    std::ranges::reverse(reversed.values());
    return reversed;
}

std::optional<Matrix> frequenciesOfWord(const QString& word) {
    const QString letters = word.toUpper().replace('U', 'T');
    Matrix frequencies(int(letters.size()), kBases, 0.0);
    for (int position = 0; position < letters.size(); ++position) {
        const qsizetype allowed = kIupacCodes.indexOf(letters[position]);
        if (allowed <= 0)
            return std::nullopt;
        for (int base = 0; base < kBases; ++base)
            frequencies(position, base) = double(allowed >> base & 1) / std::popcount(size_t(allowed));
    }
    return frequencies;
}

QString consensusOf(const Matrix& frequencies) {
    QString word;
    for (int position = 0; position < frequencies.rows(); ++position) {
        const double most = std::ranges::max(frequencies.row(position));
        unsigned allowed = 0;
        for (int base = 0; base < kBases; ++base)
            allowed |= unsigned(frequencies(position, base) > 0.4 * most) << base;
        word += bitsOf(frequencies.row(position)) < 0.3 ? QChar('N') : kIupacCodes[allowed];
    }
    static const QRegularExpression ends("^N+|N+$");
    return word.remove(ends);
}

double bitsOf(std::span<const double> shares) {
    double bits = 2;
    for (const double share : shares)
        bits += share > 0 ? share * std::log2(share) : 0;
    return bits;
}

Background backgroundOf(std::span<const Promoter> promoters) {
    std::array<qint64, kBases + 1> counts{1, 1, 1, 1};
    for (const Promoter& promoter : promoters)
        for (const char base : promoter.bases)
            ++counts[codeOf(base)];
    const double strong = double(counts[1] + counts[2]) / double(counts[0] + counts[1] + counts[2] + counts[3]);
    // The limits keep every score within 16 bits.
    const double share = std::clamp(strong / 2, 0.05, 0.45);
    return {0.5 - share, share, share, 0.5 - share};
}

} // namespace coregulon
