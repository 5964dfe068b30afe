#pragma once

#include "core/project/evidence.h"
#include "core/project/network_insights.h"

namespace coregulon {

/// A project with what follows from its analyses and is not saved, worked out once for tables and figures alike.
struct Results {
    Project project;
    std::shared_ptr<const Evidence> evidence;        ///< With modules, and a source to judge them by.
    std::shared_ptr<const NetworkInsights> insights; ///< With a network.
};

Results resultsOf(const Project& project, JobControl& job);

} // namespace coregulon
