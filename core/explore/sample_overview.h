#pragma once

#include "core/base/job_control.h"
#include "core/prepare/profiles.h"

#include <array>

namespace coregulon {

struct Histogram {
    double low = 0;
    double high = 1;
    std::vector<int> counts;
};

/// Of a sample of the values and, if they are many, without the most extreme thousandth at each end.
Histogram histogramOf(const Matrix& values);

/// How the samples relate, over the genes that vary most, each centred on its mean. In the order of Profiles::samples.
struct SampleOverview {
    Histogram histogram;
    int genes = 0;
    Matrix correlations;
    Matrix components; ///< The first two principal components of each sample.
    std::array<double, 2> explained{};
};

SampleOverview overviewOf(const Profiles& profiles, const JobControl& job);

} // namespace coregulon
