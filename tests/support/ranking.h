#pragma once

#include <QString>

#include <array>

namespace coregulon::tests {

/// From tests/benchmarks/genie3.py.
inline constexpr std::array<std::pair<const char*, double>, 4> kGenie3Precision{
    {{"net1", 0.161}, {"net2", 0.150}, {"net3", 0.228}, {"bsubtilis", 0.338}}};

/// How well the command line's confidence ranks the known edges, among the regulators and targets that have one.
double averagePrecisionOn(const QString& network);

} // namespace coregulon::tests
