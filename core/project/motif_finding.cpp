#include "core/project/motif_finding.h"

#include "core/sequence/discovery.h"
#include "core/sequence/scanner.h"
#include "core/sequence/site_tables.h"
#include "core/sequence/starter_library.h"

namespace coregulon {

namespace {

std::vector<WordSearch> wordSearchesOf(Inputs inputs, const Profiles& profiles, const ModuleSettings& settings,
                                       JobControl& job) {
    inputs.scan.reset();
    inputs.evidence = {};
    inputs.motifs = std::make_shared<const GeneSets>(motifTableOf(*inputs.promoters, {}));
    const Dataset data = matchInputs(profiles, inputs, job);
    std::vector<WordSearch> searches;
    for (const Series& series : profiles.orderedSeries()) {
        if (!data.motifMatch.value_or(IdMatch()).problem.isEmpty() ||
            !obstacleInSeries(data, series, settings).isEmpty())
            continue;
        SeriesModules part = gatherSeries(data, series, settings);
        WordSearch& search = searches.emplace_back(WordSearch{std::move(part.input), {}});
        for (const int gene : part.genes)
            search.promoters.push_back(data.motifTable.promoterOf(gene));
    }
    return searches;
}

/// Words are not discovered again when the user later shortens the windows to suit a short series.
ModuleSettings fittingWindows(ModuleSettings settings, const Profiles& profiles) {
    int longest = kMinWindowLength;
    for (const Series& series : profiles.series)
        longest = std::max(longest, series.size());
    settings.minWindow = std::min(settings.minWindow, longest);
    return settings;
}

} // namespace

bool discoversMotifs(const Inputs& inputs) {
    const MotifSource source = inputs.scanSettings.source;
    return source == MotifSource::Words || (source == MotifSource::Automatic && !inputs.library);
}

void findMotifs(Inputs& inputs, const Profiles& profiles, const ModuleSettings& moduleSettings, JobControl& job) {
    if (!inputs.promoters || (inputs.scan && inputs.scan->settings == inputs.scanSettings))
        return;
    const std::span<const Promoter> promoters = inputs.promoters->all;
    const ModuleSettings settings = fittingWindows(moduleSettings, profiles);
    const MotifLibrary library = inputs.library ? *inputs.library : starterLibrary();
    MotifScan scan =
        discoversMotifs(inputs)
            ? discoverMotifs(promoters, wordSearchesOf(inputs, profiles, settings, job), settings, library, job)
            : scanLibrary(promoters, library, inputs.scanSettings, job);
    scan.settings = inputs.scanSettings;
    inputs.motifs = std::make_shared<const GeneSets>(motifTableOf(*inputs.promoters, scan));
    inputs.scan = std::make_shared<const MotifScan>(std::move(scan));
}

} // namespace coregulon
