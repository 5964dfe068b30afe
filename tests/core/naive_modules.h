#pragma once

#include "core/modules/module_search.h"

#include <map>

namespace coregulon::tests {

struct NaiveModule {
    Cluster cluster;
    int matching = 0;
    int hits = 0;
    double p = 1;
    double conditionalP = 1;
    double q = 1;
    int listedRules = 0;
};

struct NaiveModules {
    std::vector<Cluster> clusters;
    int candidates = 0;
    std::map<std::vector<int>, NaiveModule> reported;
};

/// The module search spelled out from its definition, with no shortcut and none of the engine's code.
NaiveModules findModulesNaively(const ModuleInput& input, const ModuleSettings& settings);

} // namespace coregulon::tests
