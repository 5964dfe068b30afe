#pragma once

#include "core/data/sequences.h"
#include "core/modules/module_search.h"

namespace coregulon {

inline constexpr int kWordLength = 7;

/// One series to learn from. Its input has no motifs yet.
struct WordSearch {
    ModuleInput input;
    std::vector<int> promoters; ///< For each gene.
};

/// Puts every word through the module search, merges the significant ones that overlap into motifs, and names each
/// after the library's nearest motif. A word's q allows for all the words, windows and series tried.
MotifScan discoverMotifs(std::span<const Promoter> promoters, std::vector<WordSearch> searches, ModuleSettings settings,
                         const MotifLibrary& library, JobControl& job);

} // namespace coregulon
