#include "core/network/pair_kernels.h"

#include "core/data/limits.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/network/pair_kernels.cpp"
#include <hwy/foreach_target.h>

// After foreach_target.h, which includes this file again.
#include "core/stats/adders-inl.h"

// What the activators (A) add to the errors beyond what they add alone, where the inhibitors (I) are not idle:
//
//     target      I up                I down
//     up          +[A up] −[A down]   +[A up]
//     down        −[A up] +[A down]   −[A up]
//     unchanged   −[A not idle]       −[A not idle] −[A down]
//
// A sample's first row holds its first term and its second row the other. A negative term is stored as its complement.

HWY_BEFORE_NAMESPACE();
namespace coregulon::kernels::HWY_NAMESPACE {

constexpr int kGroupLevels = 4;
constexpr int kGroupRows = 1 << kGroupLevels;

HWY_INLINE Word unchangedIn(const Target& target, int word) {
    return target.present[word] & ~(target.up[word] | target.down[word]);
}

/// Masks of the first and the second rows that an inhibitor needs.
HWY_INLINE std::pair<Word, Word> rowsOf(const Word* inhibitor, int words, int word, const Target& target) {
    const Word up = inhibitor[word] & target.present[word];
    const Word down = inhibitor[words + word] & target.present[word];
    const Word unchanged = unchangedIn(target, word);
    return {up | down, (up & ~unchanged) | (down & unchanged)};
}

void findUsualRows(const Lattice& lattice, std::span<const Candidate> inhibitors, const Target& target, Word* usual) {
    // Counting to 31 in five planes, the top one tells the majority.
    constexpr size_t kAsked = 31;
    const int words = lattice.words();
    for (int word = 0; word < words; ++word) {
        std::array<std::array<Word, 5>, 2> counts{};
        for (size_t asked = 0; asked < kAsked; ++asked) {
            const auto [first, second] =
                rowsOf(lattice.states(inhibitors[(2 * asked + 1) * inhibitors.size() / (2 * kAsked)].team), words, word,
                       target);
            std::array carries{first, second};
            for (size_t side = 0; side < 2; ++side)
                for (Word& plane : counts[side])
                    carries[side] &= std::exchange(plane, plane ^ carries[side]);
        }
        usual[word] = counts[0].back();
        usual[words + word] = counts[1].back();
    }
}

/// Mirrors eight squares of 64 × 64 bits, one in each lane, by swapping ever smaller corners.
template <int Span = kWordBits / 2>
HWY_INLINE void transpose(Lanes* square) {
    const WordTag tag;
    const Words low = hn::Set(tag, ~Word{0} / ((Word{1} << Span) + 1));
    for (int row = 0; row < kWordBits; row = (row + Span + 1) & ~Span) {
        for (size_t word = 0; word < kLaneWords; word += hn::Lanes(tag)) {
            const Words upper = hn::Load(tag, &square[row].words[word]);
            const Words lower = hn::Load(tag, &square[row + Span].words[word]);
            const Words differing = hn::And(hn::Xor(hn::ShiftRight<Span>(upper), lower), low);
            hn::Store(hn::Xor(upper, hn::ShiftLeft<Span>(differing)), tag, &square[row].words[word]);
            hn::Store(hn::Xor(lower, differing), tag, &square[row + Span].words[word]);
        }
    }
    if constexpr (Span > 1)
        transpose<Span / 2>(square);
}

void tabulateActivators(const Lattice& lattice, std::span<const Candidate> activators, const Target& target,
                        const Word* usual, Lanes* table) {
    const WordTag tag;
    const int words = lattice.words();
    for (size_t position = 0; position < kLanes; ++position) {
        const Word* states = lattice.states(activators[std::min(position, activators.size() - 1)].team);
        for (int word = 0; word < 2 * words; ++word)
            table[word * kWordBits + position / kLaneWords].words[position % kLaneWords] = states[word];
    }
    Lanes* advance = table + 2 * words * kWordBits;
    std::fill_n(advance, kWordBits, Lanes{});
    for (int word = 0; word < words; ++word) {
        const Words targetUp = hn::Set(tag, target.up[word]);
        const Words targetDown = hn::Set(tag, target.down[word]);
        const Words present = hn::Set(tag, target.present[word]);
        const Words unchanged = hn::Set(tag, unchangedIn(target, word));
        const Words usualFirst = hn::Set(tag, usual[word]);
        const Words usualSecond = hn::Set(tag, usual[words + word]);
        for (int row = 0; row < kWordBits; ++row) {
            for (size_t lane = 0; lane < kLaneWords; lane += hn::Lanes(tag)) {
                Word* first = &table[word * kWordBits + row].words[lane];
                Word* second = &table[(words + word) * kWordBits + row].words[lane];
                const Words up = hn::Load(tag, first);
                const Words down = hn::Load(tag, second);
                const Words firstRows = hn::Not(hn::Xor(hn::OrAnd(up, down, unchanged), targetUp));
                const Words secondRows = hn::Not(hn::Xor(down, targetDown));
                Words sum = hn::Load(tag, &advance[row].words[lane]);
                sum = hn::Add(sum, hn::PopulationCount(hn::And(hn::Xor(up, targetUp), present)));
                sum = hn::Add(sum, hn::PopulationCount(hn::And(hn::Xor(down, targetDown), present)));
                sum = hn::Add(sum, hn::PopulationCount(hn::And(firstRows, usualFirst)));
                sum = hn::Add(sum, hn::PopulationCount(hn::And(secondRows, usualSecond)));
                hn::Store(sum, tag, &advance[row].words[lane]);
                // Adding a usual row's complement takes the row back out.
                hn::Store(hn::Xor(firstRows, usualFirst), tag, first);
                hn::Store(hn::Xor(secondRows, usualSecond), tag, second);
            }
        }
    }
    for (int square = 0; square <= 2 * words; ++square)
        transpose(table + square * kWordBits);
}

InhibitorRows listInhibitorRows(const Word* inhibitor, int words, const Target& target, const Word* usual,
                                std::uint16_t* room) {
    alignas(16) static constexpr auto kBitsOfByte = [] {
        std::array<std::array<std::uint16_t, 8>, 256> bits{};
        for (unsigned byte = 0; byte < bits.size(); ++byte)
            for (unsigned rest = byte, count = 0; rest != 0; rest &= rest - 1)
                bits[byte][count++] = std::uint16_t(std::countr_zero(rest));
        return bits;
    }();
    const hn::CappedTag<std::uint16_t, 8> tag;
    size_t count = 0;
    const auto list = [&](Word samples, int firstRow) HWY_ATTR {
        auto base = hn::Set(tag, std::uint16_t(firstRow));
        HWY_UNROLL(8)
        for (int byte = 0; byte < 8; ++byte, samples >>= 8, base = hn::Add(base, hn::Set(tag, 8))) {
            for (size_t lane = 0; lane < 8; lane += hn::Lanes(tag))
                hn::StoreU(hn::Add(base, hn::LoadU(tag, &kBitsOfByte[samples & 255][lane])), tag, room + count + lane);
            count += hwy::PopCount(samples & 255);
        }
    };
    int offset = -target.counts.up - target.counts.down;
    for (int word = 0; word < words; ++word) {
        const Word up = inhibitor[word] & target.present[word];
        const Word down = inhibitor[words + word] & target.present[word];
        const auto [first, second] = rowsOf(inhibitor, words, word, target);
        list(first ^ usual[word], word * kWordBits);
        list(second ^ usual[words + word], (words + word) * kWordBits);
        offset += int(hwy::PopCount(up ^ target.down[word]) + hwy::PopCount(down ^ target.up[word]));
        // Each complement adds one too many.
        offset -= int(hwy::PopCount((first & ~target.up[word]) | (~first & usual[word])) +
                      hwy::PopCount((second & ~target.down[word]) | (~second & usual[words + word])));
    }
    std::fill_n(room + count, kGroupRows, std::uint16_t(tableRows(words) - 1));
    return {{room, (count + kGroupRows - 1) / kGroupRows * kGroupRows}, offset};
}

/// A number of planes that is fixed at compile time keeps the counters in registers.
template <int Planes>
size_t findFitWith(const Lanes* table, int words, std::span<const InhibitorRows> inhibitors, int limit, Lanes& fits) {
    const WordTag tag;
    const Lanes* advance = table + 2 * words * kWordBits;
    for (size_t index = 0; index < inhibitors.size(); ++index) {
        const std::span<const std::uint16_t> rows = inhibitors[index].rows;
        // Adding this makes the counters of the activators that do not fit overflow.
        const int headStart = (1 << Planes) - 1 - std::min(limit - inhibitors[index].offset, (1 << Planes) - 1);
        if (headStart >= 1 << Planes)
            continue;
        bool anyFits = false;
        for (size_t word = 0; word < kLaneWords; word += hn::Lanes(tag)) {
            Words planes[Planes]; // NOLINT(*-c-arrays): on ARM, std::array cannot construct vectors.
            HWY_UNROLL(16)
            for (int plane = 0; plane < Planes; ++plane)
                planes[plane] = hn::Load(tag, &advance[plane].words[word]);
            const auto rowAt = [&](size_t row) HWY_ATTR { return hn::Load(tag, &table[rows[row]].words[word]); };
            for (size_t first = 0; first < rows.size(); first += kGroupRows) {
                Words carry = addRowGroup<kGroupLevels>(planes, rowAt, first);
                HWY_UNROLL(16)
                for (int plane = kGroupLevels; plane < Planes; ++plane)
                    carry = addOne(planes[plane], carry);
            }
            Words overflow = hn::Zero(tag);
            HWY_UNROLL(16)
            for (int plane = 0; plane < Planes; ++plane)
                overflow = hn::OrAnd(hn::And(planes[plane], overflow), hn::Or(planes[plane], overflow),
                                     hn::Set(tag, Word{0} - ((headStart >> plane) & 1)));
            const Words fitting = hn::Not(overflow);
            hn::Store(fitting, tag, &fits.words[word]);
            anyFits = anyFits || !hn::AllTrue(tag, hn::Eq(fitting, hn::Zero(tag)));
        }
        if (anyFits)
            return index;
    }
    return inhibitors.size();
}

size_t findFit(const Lanes* table, int words, std::span<const InhibitorRows> inhibitors, int limit, Lanes& fits) {
    // A counter reaches at most four for each sample.
    const int most = 4 * words * kWordBits;
    static_assert(4 * wordsFor(kMaxSamples) * kWordBits < 1 << 15);
    const auto find = most < 1 << 10 ? findFitWith<10> : most < 1 << 13 ? findFitWith<13> : findFitWith<15>;
    return find(table, words, inhibitors, limit, fits);
}

} // namespace coregulon::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace coregulon::kernels {

HWY_EXPORT(findUsualRows);
HWY_EXPORT(tabulateActivators);
HWY_EXPORT(listInhibitorRows);
HWY_EXPORT(findFit);

void findUsualRows(const Lattice& lattice, std::span<const Candidate> inhibitors, const Target& target, Word* usual) {
    HWY_DYNAMIC_DISPATCH(findUsualRows)(lattice, inhibitors, target, usual);
}

void tabulateActivators(const Lattice& lattice, std::span<const Candidate> activators, const Target& target,
                        const Word* usual, Lanes* table) {
    HWY_DYNAMIC_DISPATCH(tabulateActivators)(lattice, activators, target, usual, table);
}

InhibitorRows listInhibitorRows(const Word* inhibitor, int words, const Target& target, const Word* usual,
                                std::uint16_t* room) {
    return HWY_DYNAMIC_DISPATCH(listInhibitorRows)(inhibitor, words, target, usual, room);
}

size_t findFit(const Lanes* table, int words, std::span<const InhibitorRows> inhibitors, int limit, Lanes& fits) {
    return HWY_DYNAMIC_DISPATCH(findFit)(table, words, inhibitors, limit, fits);
}

} // namespace coregulon::kernels
#endif
