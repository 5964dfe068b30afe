#pragma once

#include <span>
#include <vector>

namespace coregulon {

/// q-values, in the order of `p`.
std::vector<double> benjaminiHochberg(std::span<const double> p);
/// The same, valid under any dependence between the tests.
std::vector<double> benjaminiYekutieli(std::span<const double> p);

} // namespace coregulon
