#include "core/sequence/scan_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sequence/scan_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace coregulon::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void findSites(const std::int16_t* selectors, int starts, std::span<const ScoreColumn> columns, int least,
               std::vector<ScoredStart>& found) {
    const hn::CappedTag<std::int16_t, 32> tag;
    constexpr int width = int(hn::MaxLanes(tag));
    constexpr int together = 4;
    const auto tooLow = hn::Set(tag, std::int16_t(least - 1));
    for (int first = 0; first < starts; first += width * together) {
        hn::Vec<decltype(tag)> sums[together]; // NOLINT(*-c-arrays): on ARM, std::array cannot construct vectors.
        for (auto& sum : sums)
            sum = hn::Zero(tag);
        const std::int16_t* bases = selectors + first;
        for (const ScoreColumn& column : columns) {
#if HWY_TARGET == HWY_SCALAR
            for (int part = 0; part < together; ++part)
                sums[part] = hn::SaturatedAdd(sums[part], hn::Set(tag, column[bases[part] / 0x0202]));
#else
            const auto table = hn::LoadDup128(tag, column.data());
            for (int part = 0; part < together; ++part)
                sums[part] =
                    hn::SaturatedAdd(sums[part], hn::TableLookupBytes(table, hn::LoadU(tag, bases + part * width)));
#endif
            ++bases;
        }
        if (hn::AllFalse(tag, hn::Gt(hn::Max(hn::Max(sums[0], sums[1]), hn::Max(sums[2], sums[3])), tooLow)))
            continue;
        std::array<std::int16_t, size_t(width) * together> scores{};
        for (int part = 0; part < together; ++part)
            hn::StoreU(sums[part], tag, scores.data() + part * width);
        for (int lane = 0; lane < std::min(width * together, starts - first); ++lane)
            if (scores[lane] >= least)
                found.push_back({first + lane, scores[lane]});
    }
}

} // namespace coregulon::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace coregulon::kernels {

HWY_EXPORT(findSites);

void findSites(const std::int16_t* selectors, int starts, std::span<const ScoreColumn> columns, int least,
               std::vector<ScoredStart>& found) {
    HWY_DYNAMIC_DISPATCH(findSites)(selectors, starts, columns, least, found);
}

} // namespace coregulon::kernels
#endif
