#pragma once

#include "core/base/work_estimate.h"
#include "core/network/network_result.h"

namespace coregulon {

/// Genes are in the order of their ids, and `regulators` lists some of them in rising order.
struct NetworkInput {
    StateTable states;
    std::vector<int> regulators;

    /// Where a gene stands among the regulators, or −1.
    [[nodiscard]] int regulatorIndex(int gene) const { return positionIn(regulators, gene); }
};

/// Throws an InputError, which names the setting to change, if the search is too large.
NetworkResult inferNetwork(const NetworkInput& input, const NetworkSettings& settings, int seed, JobControl& job,
                           int firstDraws = kFirstDraws);

std::vector<int> targetsOf(const NetworkInput& input, const NetworkSettings& settings);
WorkEstimate estimateNetwork(const NetworkInput& input, const NetworkSettings& settings);
/// One target's programs, best first. They have no p.
std::vector<Program> bestPrograms(const NetworkInput& input, const NetworkSettings& settings, int target, size_t count,
                                  JobControl& job);

} // namespace coregulon
