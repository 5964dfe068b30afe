#include "core/project/results.h"

namespace coregulon {

Results resultsOf(const Project& project, JobControl& job) {
    Results results{project};
    if (project.modules && project.inputs.evidence.hasSource())
        results.evidence = std::make_shared<const Evidence>(assessModules(project, job));
    if (project.network)
        results.insights = std::make_shared<const NetworkInsights>(insightsOf(project, job));
    return results;
}

} // namespace coregulon
