#pragma once

#include "core/modules/module_result.h"

namespace coregulon {

/// One series: a complete profile for each gene, and the genes of each motif. Both are in the order of their ids.
struct ModuleInput {
    Matrix profiles;
    std::vector<BitSet> motifs;
};

/// Throws an InputError, which names the setting to change, if the search is too large.
void requireModuleSearchFits(const ModuleInput& input, const ModuleSettings& settings);

ModuleResult findModules(const ModuleInput& input, const ModuleSettings& settings, JobControl& job);

} // namespace coregulon
