#pragma once

#include "core/modules/module_search.h"
#include "core/network/cross_validation.h"
#include "core/network/network_search.h"
#include "core/prepare/dataset.h"

/// An analysis keeps the data that it saw, so it can still be shown and saved after the inputs have changed.
namespace coregulon {

struct SeriesModules {
    Series series;
    std::vector<int> genes; ///< For each gene of the search, its place in ModuleAnalysis::genes.
    ModuleInput input;
    ModuleResult result;
};

struct ModuleAnalysis {
    ModuleSettings settings;
    QStringList genes; ///< With or without expression data.
    QStringList motifs;
    std::vector<BitSet> carriers;
    std::vector<SeriesModules> series;
    QStringList notes;
    std::vector<Clash> clashes;

    [[nodiscard]] QStringList motifsOf(const Module& module) const;
    /// "MCB + SCB", with long family names cut short.
    [[nodiscard]] QString labelOf(const Module& module, const QString& joint = " + ") const;
    /// " in cdc15" if there are several series.
    [[nodiscard]] QString whereIs(const SeriesModules& part) const {
        return series.size() > 1 ? " in " + part.series.name : "";
    }
    [[nodiscard]] BitSet generalised(const Combination& combination) const {
        return carriersOf(carriers, clashes, combination);
    }
    [[nodiscard]] bool carries(int gene, const Module& module) const;
    [[nodiscard]] qint64 moduleCount() const;
};

struct NetworkAnalysis {
    NetworkSettings settings;
    int seed = 0;
    QStringList genes;
    QStringList samples;
    NetworkInput input;
    NetworkResult result;
    QStringList notes;
    std::optional<CrossValidation> crossValidation;
    /// For each regulator, the genes with its motif. Empty if no motifs were loaded.
    std::vector<BitSet> motifCarriers;

    [[nodiscard]] bool hasMotif(int regulator, int target) const {
        return !motifCarriers.empty() && input.regulatorIndex(regulator) >= 0 &&
               motifCarriers[input.regulatorIndex(regulator)].contains(target);
    }

    [[nodiscard]] QStringList idsOf(const Combination& team) const;
};

std::vector<int> genesToSearch(const Dataset& data, const Series& series, const ModuleSettings& settings);
/// With its input, and no result yet.
SeriesModules gatherSeries(const Dataset& data, const Series& series, const ModuleSettings& settings);

/// Why the analysis cannot run on these data, or nothing if it can.
QString obstacleInSeries(const Dataset& data, const Series& series, const ModuleSettings& settings);
QString obstacleToModules(const Dataset& data, const ModuleSettings& settings);
QString obstacleToNetwork(const Dataset& data, const NetworkSettings& settings);
/// Why the network would be of little worth although it can run, or nothing.
QString doubtAboutNetwork(const Dataset& data, const NetworkSettings& settings);

/// Both throw an InputError for an obstacle.
ModuleAnalysis analyseModules(const Dataset& data, const ModuleSettings& settings, JobControl& job);
NetworkAnalysis analyseNetwork(const Dataset& data, const NetworkSettings& settings, int seed, JobControl& job);

NetworkValues networkValuesOf(const Profiles& profiles, const NetworkSettings& settings);

/// From the genes down to the findings, with the step at which nothing was left.
QString describeOutcome(const ModuleAnalysis& analysis);
QString describeOutcome(const NetworkAnalysis& analysis);

} // namespace coregulon
