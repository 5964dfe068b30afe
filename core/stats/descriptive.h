#pragma once

#include <span>
#include <vector>

/// Summaries that pass over missing values, and are missing themselves where too few are left.
namespace coregulon {

double meanOf(std::span<const double> values);
double standardDeviationOf(std::span<const double> values);
/// Interpolates between neighbouring ranks.
double quantileOf(std::span<const double> values, double share);
inline double medianOf(std::span<const double> values) {
    return quantileOf(values, 0.5);
}
/// Pearson's r over the positions where both have a value; 0 if either is flat there.
double correlationOf(std::span<const double> first, std::span<const double> second);
/// How often two profiles of pure noise, `points` long, correlate above `threshold`.
double chanceOfCorrelation(int points, double threshold);

} // namespace coregulon
