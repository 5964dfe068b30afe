#pragma once

#include "core/modules/module_input.h"
#include "core/modules/module_result.h"

namespace coregulon {

/// Throws an InputError, which names the setting to change, if the search is too large.
void requireModuleSearchFits(const ModuleInput& input, const ModuleSettings& settings);

ModuleResult findModules(const ModuleInput& input, const ModuleSettings& settings, JobControl& job);

/// The `count` candidates with the strongest best rules, whether or not they pass any test. They have no q.
ModuleResult strongestModules(const ModuleInput& input, const ModuleSettings& settings, size_t count, JobControl& job);

} // namespace coregulon
