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

/// Activators are packed eight at a time: a Lanes for each word of their states.
inline constexpr int kPackWidth = kLaneWords;

struct Fit {
    int position = 0;
    int errors = 0;
};

/// Tries one inhibitor with the packed activators from `first` (a multiple of kPackWidth) up to `last`. Writes those
/// with at most `limit` errors to `out`, and returns how many there are.
int fitActivators(const Lanes* packed, int first, int last, const Word* inhibitor, int words, const Target& target,
                  int limit, Fit* out);

} // namespace coregulon::kernels
