#pragma once

#include "core/network/network_search.h"
#include "core/network/null_search.h"

namespace coregulon {

inline constexpr int kMostDraws = 100'000;

/// Fills in each program's p and q, and the number of permutations. `workers` has one entry for each thread.
void testSignificance(const NetworkInput& input, const NetworkSettings& settings, int seed,
                      std::span<SearchWorker> workers, NetworkResult& result, JobControl& job, int firstDraws);

} // namespace coregulon
