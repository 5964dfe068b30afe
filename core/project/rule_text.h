#pragma once

#include "core/project/analyses.h"

namespace coregulon {

enum class Trend { Rises, Falls, Peaks, Dips };

Trend trendOf(std::span<const double> values);
/// What the cluster's representative does within its window.
Trend trendOf(const SeriesModules& part, const Cluster& cluster);
QString verbOf(Trend trend);

/// "rises from 10 to 40 min like CLN2"
QString describePattern(const ModuleAnalysis& analysis, const SeriesModules& part, const Cluster& cluster,
                        const Dataset& data);

/// "IF MCB AND SCB THEN rises from 10 to 40 min like CLN2 (41 of 60 genes, q = 3×10⁻¹²)"
QString describeRule(const ModuleAnalysis& analysis, const SeriesModules& part, const Module& module, const Rule& rule,
                     const Dataset& data);

} // namespace coregulon
