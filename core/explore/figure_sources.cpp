#include "core/explore/figure_sources.h"

namespace coregulon {

FigureSources gatherOverviewSources(const Project& project, JobControl& job) {
    job.beginPhase("Gathering the figures");
    FigureSources sources{resultsOf(project, job)};
    if (project.modules && project.modules->moduleCount() > 0) {
        const std::vector<SeriesModules>& series = project.modules->series;
        const auto richest =
            std::ranges::max_element(series, {}, [](const SeriesModules& part) { return part.result.modules.size(); });
        sources.rules =
            std::make_shared<const RuleCatalogue>(project.modules, int(richest - series.begin()), project.data);
        if (!sources.evidence)
            sources.selfChecks =
                std::make_shared<const SelfChecks>(checkOnOwnData(*project.modules, project.seed, job));
    }
    if (const auto& insights = sources.insights) {
        const std::vector<Edge> edges = filterEdges(project.network->result, *insights, {});
        GraphFocus focus;
        for (size_t rank = 0; rank < std::min<size_t>(10, insights->regulators.size()); ++rank) {
            focus.opened.push_back(insights->regulators[rank].gene);
            sources.mainRegulators.push_back(layOutNetwork(edges, *insights, focus));
        }
    }
    return sources;
}

FigureSources gatherFigureSources(const Project& project, JobControl& job) {
    FigureSources sources = gatherOverviewSources(project, job);
    sources.overview = std::make_shared<const SampleOverview>(overviewOf(project.data->profiles, job));
    if (project.network && !project.networkInputChanged)
        sources.activity = activityOf(networkValuesOf(project.data->profiles, project.network->settings).values,
                                      *sources.insights, job);
    return sources;
}

} // namespace coregulon
