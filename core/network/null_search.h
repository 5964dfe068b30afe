#pragma once

#include "core/network/program_search.h"

namespace coregulon {

/// What one thread needs for searching. Aligned so that neighbouring workers do not share a cache line.
struct alignas(128) SearchWorker {
    const Lattice& lattice;
    Dealing dealing;
    ProgramSearch search;
};

struct Observed {
    int errors = 0;
    int program = 0;
};

/// Targets that have the same null distribution.
struct NullClass {
    StateCounts counts;
    int self = kNoRegulator;
    std::vector<Observed> observed; ///< By rising errors.
};

/// Deals each class's states along `ranking`, and sets `matched[program]` where some program fits that rearrangement
/// with no more than the observed errors.
void matchRearranged(std::span<const int> ranking, std::span<const NullClass> classes, SearchWorker& worker,
                     std::span<char> matched);

} // namespace coregulon
