#pragma once

#include "core/base/parameter.h"

#include <optional>

namespace coregulon {

inline constexpr double kProgramQ = 0.05;
inline constexpr int kFirstDraws = 1'000;
/// With fewer samples than this, many genes of pure noise fit some program exactly.
inline constexpr int kMinNetworkSamples = 10;

enum class Discretisation { Balanced, Threshold, Differences, None };
enum class Centring { Automatic, GeneMean, None };
enum class TargetChoice { Others, All };
enum class NullModel { Ordered, Permutation };

struct NetworkSettings {
    Discretisation discretisation = Discretisation::Balanced;
    double cut = 1;
    Centring centring = Centring::Automatic;
    QString referenceSamples;
    TargetChoice targets = TargetChoice::Others;
    double minSupport = 0.2;
    double minOverlap = 0.5;
    int maxSetSize = 2;
    std::optional<int> permutations; ///< Without a number, as many as it takes.
    NullModel nullModel = NullModel::Ordered;
    bool scoresConfidence = true;

    Parameters parameters();
    bool operator==(const NetworkSettings&) const = default;
};

} // namespace coregulon
