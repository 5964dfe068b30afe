#pragma once

#include "core/modules/clusters.h"
#include "core/prepare/profiles.h"

namespace coregulon {

/// Each row less its mean, so that genes of any level share one axis.
Matrix centred(Matrix values);

/// A curve with a range around it, point by point.
struct ProfileBand {
    std::vector<double> low;
    std::vector<double> middle;
    std::vector<double> high;
};

std::vector<double> meanProfile(const Matrix& profiles, std::span<const int> rows);
/// The median and the middle 80% of the rows within a window, once each is scaled to the same spread there.
ProfileBand shapeOf(const Matrix& profiles, std::span<const int> rows, Window window);
/// A gene's values in a series, between its lowest and highest replicate, less `baseline`.
ProfileBand replicateSpread(const Profiles& profiles, int gene, const Series& series, double baseline = 0);

} // namespace coregulon
