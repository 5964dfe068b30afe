#pragma once

#include "core/project/project.h"
#include "core/validation/coregulation.h"
#include "core/validation/strength.h"

namespace coregulon {

struct Assessment {
    GroupFamily family;
    std::vector<SourceVerdict> verdicts; ///< For each source.
    std::optional<Coregulation> coregulation;
};

/// Groups of genes held against all the evidence there is. It follows quickly from a project, and is not saved.
struct Evidence {
    QStringList genes;
    std::vector<EvidenceSource> sources;
    Assessment own;
    std::vector<Assessment> rivals;

    /// Those of a group that are in one of a source's sets.
    [[nodiscard]] QStringList sharedGenes(int group, int source, int set) const;
    [[nodiscard]] QStringList idsOf(const std::vector<int>& numbers) const;
};

/// A group for each module, series after series.
GroupFamily groupsOf(const ModuleAnalysis& analysis, GroupGenes kind);
/// The module behind one of those groups.
std::pair<const SeriesModules*, const Module*> moduleOfGroup(const ModuleAnalysis& analysis, int group);

/// The project must have modules. Both throw an InputError where too few ids match.
Evidence assessModules(const Project& project, JobControl& job);
Evidence assessGroups(const GeneSets& groups, const Inputs& inputs, const EvidenceSettings& settings, int seed,
                      JobControl& job);

/// One row of the paper's tables: the search run again with other windows or one threshold.
struct ScoreRow {
    bool isWholeSeries = false;
    std::optional<double> threshold; ///< Without one, all together.
    int modules = 0;
    std::array<std::vector<double>, 3> scores; ///< By GroupGenes, then by source.
    std::array<double, 3> pcc{};
};

std::vector<ScoreRow> scoreTable(const ModuleAnalysis& analysis, const Evidence& evidence, JobControl& job);

} // namespace coregulon
