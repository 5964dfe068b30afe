#include "core/stats/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/kernels.cpp"
#include <hwy/foreach_target.h>

// After foreach_target.h, which includes this file again.
#include "core/stats/adders-inl.h"

HWY_BEFORE_NAMESPACE();
namespace coregulon::kernels::HWY_NAMESPACE {

int countShared(const Word* left, const Word* right, int words) {
    int count = 0;
    for (int index = 0; index < words; ++index)
        count += int(hwy::PopCount(left[index] & right[index]));
    return count;
}

void markCorrelated(const double* points, std::span<const double> pattern, double cut, std::span<Word> marks) {
    const hn::CappedTag<double, 8> tag;
    constexpr int width = int(hn::MaxLanes(tag));
    constexpr int together = 8;
    for (Word& mark : marks) {
        Word bits = 0;
        for (int first = 0; first < kWordBits; first += width * together) {
            hn::Vec<decltype(tag)> sums[together]; // NOLINT(*-c-arrays): on ARM, std::array cannot construct vectors.
            for (auto& sum : sums)
                sum = hn::Zero(tag);
            for (size_t point = 0; point < pattern.size(); ++point) {
                const auto weight = hn::Set(tag, pattern[point]);
                const double* values = points + point * kWordBits + first;
                // No fused multiply-add: it rounds differently, and not every instruction set has it.
                for (int part = 0; part < together; ++part)
                    sums[part] = hn::Add(sums[part], hn::Mul(weight, hn::LoadU(tag, values + part * width)));
            }
            for (int part = 0; part < together; ++part) {
                std::array<std::uint8_t, 8> passed{};
                hn::StoreMaskBits(tag, hn::Gt(sums[part], hn::Set(tag, cut)), passed.data());
                bits |= Word{passed[0]} << (first + part * width);
            }
        }
        mark = bits;
        points += pattern.size() * kWordBits;
    }
}

template <int Planes>
bool addRowsTo(const Lanes* table, std::span<const std::uint32_t> rows, const Lanes* start, Lanes* sums) {
    const WordTag tag;
    Words anyOverflow = hn::Zero(tag);
    for (size_t word = 0; word < kLaneWords; word += hn::Lanes(tag)) {
        Words bits[Planes]; // NOLINT(*-c-arrays)
        HWY_UNROLL(20)
        for (int plane = 0; plane < Planes; ++plane)
            bits[plane] = hn::Load(tag, &start[plane].words[word]);
        Words overflow = hn::Zero(tag);
        const auto rowAt = [&](size_t row) HWY_ATTR { return hn::Load(tag, &table[rows[row]].words[word]); };
        for (size_t first = 0; first < rows.size(); first += kRowGroup) {
            Words carry = addRowGroup<3>(bits, rowAt, first);
            HWY_UNROLL(20)
            for (int plane = 3; plane < Planes; ++plane)
                carry = addOne(bits[plane], carry);
            overflow = hn::Or(overflow, carry);
        }
        HWY_UNROLL(20)
        for (int plane = 0; plane < Planes; ++plane)
            hn::Store(bits[plane], tag, &sums[plane].words[word]);
        hn::Store(overflow, tag, &sums[Planes].words[word]);
        anyOverflow = hn::Or(anyOverflow, overflow);
    }
    return !hn::AllTrue(tag, hn::Eq(anyOverflow, hn::Zero(tag)));
}

/// A number of planes that is fixed at compile time keeps the counters in registers.
template <int Planes>
HWY_INLINE bool addRowsFrom(const Lanes* table, std::span<const std::uint32_t> rows, const Lanes* start, int planes,
                            Lanes* sums) {
    if constexpr (Planes < kMaxPlanes) {
        if (planes > Planes)
            return addRowsFrom<Planes + 1>(table, rows, start, planes, sums);
    }
    return addRowsTo<Planes>(table, rows, start, sums);
}

bool addRows(const Lanes* table, std::span<const std::uint32_t> rows, const Lanes* start, int planes, Lanes* sums) {
    return addRowsFrom<3>(table, rows, start, planes, sums);
}

/// The counters hold their count less the number needed, in two's complement, so the top plane is the answer.
template <int Planes>
void markRunningCountsWith(const Lanes* table, const int* order, std::span<const Checkpoint> checkpoints, Lanes* marks,
                           size_t markStride) {
    const WordTag tag;
    const Words everyLane = hn::Not(hn::Zero(tag));
    for (size_t word = 0; word < kLaneWords; word += hn::Lanes(tag)) {
        Words bits[Planes]; // NOLINT(*-c-arrays)
        for (Words& plane : bits)
            plane = hn::Zero(tag);
        int row = 0;
        int subtracted = 0;
        for (size_t index = 0; index < checkpoints.size(); ++index) {
            const Checkpoint checkpoint = checkpoints[index];
            while (row < checkpoint.rows) {
                // Subtracting one and adding a row is the same as subtracting the row's complement.
                const bool subtract = subtracted < checkpoint.needed;
                const Words flip = subtract ? everyLane : hn::Zero(tag);
                subtracted += int(subtract);
                Words carry = hn::Xor(hn::Load(tag, &table[order[row++]].words[word]), flip);
                HWY_UNROLL(20)
                for (int plane = 0; plane < Planes; ++plane) {
                    const Words next = hn::And(hn::Xor(bits[plane], flip), carry);
                    bits[plane] = hn::Xor(bits[plane], carry);
                    carry = next;
                }
            }
            hn::Store(hn::Not(bits[Planes - 1]), tag, &marks[index * markStride].words[word]);
        }
    }
}

void markRunningCounts(const Lanes* table, const int* order, std::span<const Checkpoint> checkpoints, Lanes* marks,
                       size_t markStride) {
    if (checkpoints.empty())
        return;
    const Checkpoint last = checkpoints.back();
    if (last.rows < 128)
        markRunningCountsWith<8>(table, order, checkpoints, marks, markStride);
    else if (last.rows < 512)
        markRunningCountsWith<10>(table, order, checkpoints, marks, markStride);
    else
        markRunningCountsWith<16>(table, order, checkpoints, marks, markStride);
}

} // namespace coregulon::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace coregulon::kernels {

HWY_EXPORT(countShared);
HWY_EXPORT(markCorrelated);
HWY_EXPORT(addRows);
HWY_EXPORT(markRunningCounts);

int countShared(const Word* left, const Word* right, int words) {
    return HWY_DYNAMIC_DISPATCH(countShared)(left, right, words);
}

void markCorrelated(const double* points, std::span<const double> pattern, double cut, std::span<Word> marks) {
    HWY_DYNAMIC_DISPATCH(markCorrelated)(points, pattern, cut, marks);
}

bool addRows(const Lanes* table, std::span<const std::uint32_t> rows, const Lanes* start, int planes, Lanes* sums) {
    return HWY_DYNAMIC_DISPATCH(addRows)(table, rows, start, planes, sums);
}

void markRunningCounts(const Lanes* table, const int* order, std::span<const Checkpoint> checkpoints, Lanes* marks,
                       size_t markStride) {
    HWY_DYNAMIC_DISPATCH(markRunningCounts)(table, order, checkpoints, marks, markStride);
}

} // namespace coregulon::kernels
#endif
