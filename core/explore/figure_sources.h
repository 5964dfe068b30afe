#pragma once

#include "core/explore/network_details.h"
#include "core/explore/network_graph.h"
#include "core/explore/rule_catalogue.h"
#include "core/explore/sample_overview.h"
#include "core/project/results.h"
#include "core/project/self_checks.h"

namespace coregulon {

/// The slow part of the standard figures, which any thread can work out. What the project lacks is empty.
struct FigureSources : Results {
    std::shared_ptr<const SampleOverview> overview;
    std::shared_ptr<const RuleCatalogue> rules; ///< Of the series with the most modules.

    std::shared_ptr<const SelfChecks> selfChecks; ///< Where there is no evidence.

    std::vector<NetworkGraph> mainRegulators; ///< Opened on the first one, the first two, and so on.
    Activity activity;
};

/// Enough for the overview figure: it leaves out the samples and the activity.
FigureSources gatherOverviewSources(const Project& project, JobControl& job);
FigureSources gatherFigureSources(const Project& project, JobControl& job);

} // namespace coregulon
