// Adders for bit-sliced counters. Highway includes this once for each instruction set, hence the odd guard.
#if defined(COREGULON_ADDERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef COREGULON_ADDERS_INL_H
#undef COREGULON_ADDERS_INL_H
#else
#define COREGULON_ADDERS_INL_H
#endif

#include "core/stats/kernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace coregulon::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using WordTag = hn::CappedTag<Word, kLaneWords>;
using Words = hn::Vec<WordTag>;

/// A full adder in every lane: `sum` keeps the low bit, and the carry is returned.
HWY_INLINE Words addTwo(Words& sum, Words first, Words second) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // Two instructions, which compilers do not find. The carry is told from the new sum, so that none needs a copy.
    sum = Words{_mm512_ternarylogic_epi64(sum.raw, first.raw, second.raw, 0x96)};
    return Words{_mm512_ternarylogic_epi64(first.raw, second.raw, sum.raw, 0xd4)};
#else
    const Words either = hn::Xor(first, second);
    const Words carry = hn::OrAnd(hn::And(first, second), either, sum);
    sum = hn::Xor(either, sum);
    return carry;
#endif
}

HWY_INLINE Words addOne(Words& sum, Words bit) {
    const Words carry = hn::And(sum, bit);
    sum = hn::Xor(sum, bit);
    return carry;
}

/// Adds 2^Levels rows, from `first` on, to the lowest Levels planes, and returns the carry into the next.
template <int Levels, class RowAt>
HWY_INLINE Words addRowGroup(Words* planes, const RowAt& rowAt, size_t first) {
    if constexpr (Levels == 0) {
        return rowAt(first);
    } else {
        const Words left = addRowGroup<Levels - 1>(planes, rowAt, first);
        const Words right = addRowGroup<Levels - 1>(planes, rowAt, first + (1 << (Levels - 1)));
        return addTwo(planes[Levels - 1], left, right);
    }
}

} // namespace coregulon::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
