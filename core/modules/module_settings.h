#pragma once

#include "core/base/parameter.h"

namespace coregulon {

/// The fewest genes in a cluster, a module or a rule.
inline constexpr int kMinGenes = 5;
/// A correlation over fewer points is always 1 or −1.
inline constexpr int kMinWindowLength = 3;
/// The default preset's limits: on a rule's p, a module's q, and the corrected p of a listed rule.
inline constexpr double kRuleP = 0.001;
inline constexpr double kModuleQ = 0.05;
inline constexpr double kListedRuleP = 0.01;

enum class Preset { Default, Paper };
enum class SharedPromoters { CountOnce, Exclude };

struct ModuleSettings {
    Preset preset = Preset::Default;
    bool wholeSeries = false;
    int minWindow = 4;
    int maxWindow = 8;
    std::vector<double> thresholds{0.6, 0.7, 0.75, 0.8, 0.9};
    int maxMotifs = 3;
    SharedPromoters sharedPromoters = SharedPromoters::CountOnce;

    Parameters parameters();
    bool operator==(const ModuleSettings&) const = default;
};

} // namespace coregulon
