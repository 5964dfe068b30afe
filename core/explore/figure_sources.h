#pragma once

#include "core/explore/network_details.h"
#include "core/explore/rule_catalogue.h"
#include "core/explore/sample_overview.h"
#include "core/project/evidence.h"
#include "core/project/self_checks.h"

namespace coregulon {

/// The slow part of the standard figures, which any thread can work out. What the project lacks is empty.
struct FigureSources {
    Project project;
    std::shared_ptr<const SampleOverview> overview;
    std::shared_ptr<const RuleCatalogue> rules; ///< Of the series with the most modules.
    std::shared_ptr<const Evidence> evidence;
    std::shared_ptr<const SelfChecks> selfChecks; ///< Where there is no evidence.
    std::shared_ptr<const NetworkInsights> insights;
    Activity activity;
};

FigureSources gatherFigureSources(const Project& project, JobControl& job);

} // namespace coregulon
