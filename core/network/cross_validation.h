#pragma once

#include "core/network/network_search.h"

namespace coregulon {

inline constexpr int kFolds = 10;

enum class Folds { Blocks, Random };
enum class Method { Majority, Minreg, Licorn, LicornFdr };
inline constexpr int kMethods = 4;

struct CrossValidation {
    Folds folds = Folds::Blocks;
    /// Mean absolute error on the held-out samples, by method and fold. LicornFdr is judged on its significant targets
    /// only, and is missing in a fold that has none.
    Matrix errors;

    /// Two-sided, from a paired t-test over the folds.
    [[nodiscard]] double pOfDifference(Method first, Method second) const;
};

Parameter foldsParameter(Folds& folds);

/// Baselines, cuts, programs and their significance all come from the training samples alone.
CrossValidation crossValidate(const NetworkValues& values, const std::vector<int>& regulators,
                              const NetworkSettings& settings, Folds folds, int seed, JobControl& job);

} // namespace coregulon
