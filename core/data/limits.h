#pragma once

#include <cstddef>
#include <cstdint>

/// Past these, input is refused at once.
namespace coregulon {

inline constexpr auto kOutOfMemory =
    "There is not enough memory for this. Close other programs, or leave out some genes or samples.";

inline constexpr int kMaxRows = 250'000;
inline constexpr int kMaxSamples = 5'000;
inline constexpr std::int64_t kMaxValues = 100'000'000;
inline constexpr int kMaxMotifs = 5'000;
inline constexpr int kMaxMotifWidth = 60;
inline constexpr int kMaxPromoterLength = 20'000;
inline constexpr std::int64_t kMaxPromoterBases = 300'000'000;
inline constexpr std::int64_t kMaxSites = 30'000'000;
inline constexpr int kMaxGeneSets = 100'000;
/// Larger p-values of binding are not kept.
inline constexpr double kLoosestBindingP = 0.05;
inline constexpr std::size_t kLongestLineBytes = 100'000'000;
inline constexpr std::int64_t kMaxFileBytes = 4'000'000'000;

} // namespace coregulon
