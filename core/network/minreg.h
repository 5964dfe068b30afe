#pragma once

#include "core/base/job_control.h"
#include "core/network/network_search.h"

namespace coregulon {

/// Predicts a target as its most common state for each pair of states of up to two regulators.
struct StateRule {
    std::array<int, 2> parents{-1, -1};
    std::array<State, 9> predicted{};

    [[nodiscard]] State at(const StateTable& table, int sample) const;
};

/// With no parents this is the majority vote.
StateRule learnStateRule(const StateTable& table, int target, std::array<int, 2> parents = {-1, -1});

/// Minreg (Pe'er et al. 2002): a small pool of regulators is chosen greedily by mutual information, and each target
/// gets the best two of them.
std::vector<StateRule> learnMinreg(const NetworkInput& input, std::span<const int> targets, const JobControl& job);

} // namespace coregulon
