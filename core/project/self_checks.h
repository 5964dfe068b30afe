#pragma once

#include "core/project/analyses.h"
#include "core/validation/strength.h"

namespace coregulon {

/// A module that was found on half of the genes, tried on the other half.
struct HeldOutModule {
    QString name;
    int matching = 0;
    int hits = 0;
    double expected = 0;
    double logP = 0; ///< Times the number of modules tried.

    [[nodiscard]] bool holds() const { return logP <= std::log(kModuleQ); }
};

/// What can be said of modules with no evidence from outside.
struct SelfChecks {
    /// From the modules' own p-values, corrected for every cluster and combination of the search. The control has the
    /// equally many strongest modules of shuffled promoters, significant or not.
    bool usedAllGenesForMotifs = false;
    StrengthCurve own;
    StrengthCurve shuffled;
    std::vector<HeldOutModule> heldOut;
};

SelfChecks checkOnOwnData(const ModuleAnalysis& analysis, int seed, JobControl& job);

/// The same input with the promoters dealt out among the genes at random, so that all it holds is chance.
ModuleInput withShuffledPromoters(const ModuleInput& input, int seed, int series);

} // namespace coregulon
