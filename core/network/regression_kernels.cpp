#include "core/network/regression_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/network/regression_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace coregulon::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, 16>;
constexpr int kWidth = int(hn::MaxLanes(FloatTag()));

void multiplyPanels(const float* panels, int rows, int depth, const float* columns, int count, float* products) {
    const FloatTag tag;
    constexpr int vectors = 3;
    for (int row = 0; row < rows; row += vectors * kWidth) {
        const float* panel = panels + size_t(row / kPanelRows) * kPanelRows * depth + row % kPanelRows;
        for (size_t first = 0; first < size_t(count); first += kColumnGroup) {
            hn::Vec<FloatTag> sums[kColumnGroup * vectors]; // NOLINT(*-c-arrays): as in the other kernels, for ARM.
            for (auto& sum : sums)
                sum = hn::Zero(tag);
            for (size_t step = 0; step < size_t(depth); ++step) {
                HWY_UNROLL(12)
                for (int part = 0; part < kColumnGroup * vectors; ++part)
                    sums[part] = hn::Add(sums[part],
                                         hn::Mul(hn::Set(tag, columns[(first + part / vectors) * depth + step]),
                                                 hn::LoadU(tag, panel + step * kPanelRows + part % vectors * kWidth)));
            }
            HWY_UNROLL(12)
            for (int part = 0; part < kColumnGroup * vectors; ++part)
                hn::StoreU(sums[part], tag, products + (first + part / vectors) * rows + row + part % vectors * kWidth);
        }
    }
}

float weighRegulators(const float* residual, const float* variance, const float* handicaps, std::span<float> merits) {
    const FloatTag tag;
    const auto least = hn::Set(tag, kLeastVariance);
    const auto one = hn::Set(tag, 1);
    auto most = hn::Zero(tag);
    for (size_t at = 0; at < merits.size(); at += kWidth) {
        const auto left = hn::LoadU(tag, variance + at);
        const auto shared = hn::LoadU(tag, residual + at);
        // Dividing by a floor, and fading out below it, keeps the loop free of branches.
        const auto fade =
            hn::Max(hn::Min(hn::Sub(hn::Mul(left, hn::Set(tag, 1 / kLeastVariance)), one), one), hn::Zero(tag));
        const auto merit = hn::Div(hn::Mul(hn::Mul(hn::Mul(shared, shared), hn::LoadU(tag, handicaps + at)), fade),
                                   hn::Max(left, least));
        hn::StoreU(merit, tag, &merits[at]);
        most = hn::Max(most, merit);
    }
    return hn::GetLane(hn::MaxOfLanes(tag, most));
}

void subtractScaled(std::span<float> values, const float* other, float factor) {
    for (size_t at = 0; at < values.size(); ++at)
        values[at] -= other[at] * factor;
}

void subtractSquares(std::span<float> values, const float* other) {
    for (size_t at = 0; at < values.size(); ++at)
        values[at] -= other[at] * other[at];
}

} // namespace coregulon::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace coregulon::kernels {

HWY_EXPORT(multiplyPanels);
HWY_EXPORT(weighRegulators);
HWY_EXPORT(subtractScaled);
HWY_EXPORT(subtractSquares);

void multiplyPanels(const float* panels, int rows, int depth, const float* columns, int count, float* products) {
    HWY_DYNAMIC_DISPATCH(multiplyPanels)(panels, rows, depth, columns, count, products);
}

float weighRegulators(const float* residual, const float* variance, const float* handicaps, std::span<float> merits) {
    return HWY_DYNAMIC_DISPATCH(weighRegulators)(residual, variance, handicaps, merits);
}

void subtractScaled(std::span<float> values, const float* other, float factor) {
    HWY_DYNAMIC_DISPATCH(subtractScaled)(values, other, factor);
}

void subtractSquares(std::span<float> values, const float* other) {
    HWY_DYNAMIC_DISPATCH(subtractSquares)(values, other);
}

} // namespace coregulon::kernels
#endif
