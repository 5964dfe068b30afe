#pragma once

#include "core/prepare/motif_table.h"
#include "core/prepare/profiles.h"

#include <map>

namespace coregulon {

/// All inputs, prepared and matched with each other. Genes are numbered: first those of `profiles`, then those that it
/// left out, then those that only the motif table knows.
struct Dataset {
    Profiles profiles;
    QStringList ids;
    QStringList names; ///< Empty for a gene that has none.
    QHash<QString, int> geneOfId;
    GeneIndex index;
    MotifTable motifTable;
    std::optional<IdMatch> motifMatch;
    std::vector<int> regulators;
    std::optional<IdMatch> regulatorMatch;
    std::vector<std::vector<int>> factorsOfMotif; ///< The measured genes that bind it.
    std::map<QString, IdMatch> evidenceMatches;   ///< By file.

    [[nodiscard]] bool isMeasured(int gene) const { return gene >= 0 && gene < profiles.genes.size(); }
    /// The gene's name if it has one, and otherwise its id.
    [[nodiscard]] QString labelOf(const QString& id) const;
    [[nodiscard]] QStringList labelsOf(QStringList geneIds) const;
    /// The genes of a series that a module search can use.
    [[nodiscard]] std::vector<int> searchableGenes(const Series& series) const;
};

Dataset matchInputs(Profiles profiles, const Inputs& inputs, JobControl& job);
Dataset buildDataset(const Inputs& inputs, const PreparationSettings& settings, JobControl& job);

} // namespace coregulon
