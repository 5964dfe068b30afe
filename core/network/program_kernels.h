#pragma once

#include "core/network/dealing.h"

namespace coregulon::kernels {

/// Bounds are counted in these parts of one error.
inline constexpr int kBoundScale = 8;

/// What each sample adds to a team's bound: by the team's state (up, down), then the target's (up, down, unchanged).
using BoundWeights = std::array<std::array<int, 3>, 2>;

struct Candidate {
    int team = 0;
    int bound = 0;
};

/// Writes the empty team and every marked one to `out`, and returns how many there are and their least bound.
std::pair<int, int> listCandidates(const Lattice& lattice, const Target& target, std::array<const Word*, 2> marks,
                                   const BoundWeights& weights, Candidate* out);

/// The errors of one program.
int countErrors(const Word* activators, const Word* inhibitors, int words, const Target& target);

} // namespace coregulon::kernels
