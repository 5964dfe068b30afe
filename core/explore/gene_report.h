#pragma once

#include "core/project/project.h"

namespace coregulon {

/// What a gene without a profile should do, going by the strongest significant module that it carries.
struct PredictedPattern {
    Series series;
    Window window;
    std::vector<double> values;
    QString module;
};

/// All that a project knows of one gene.
struct GeneReport {
    QString label;
    QString description;
    QStringList remarks; ///< Why it was left out, of everything or of a series, and which values were bridged.
    QStringList motifs;
    QStringList modules;
    QStringList regulation;
    std::optional<PredictedPattern> prediction;
};

GeneReport reportOn(const Project& project, const QString& id);

/// The id of each gene that is left out of everything, or of some series' modules, with the reason.
std::vector<std::pair<QString, QString>> reasonsForLeavingOut(const Project& project);

/// Ids of the genes whose id or name is, starts with or contains the text, in that order.
QStringList searchGenes(const Dataset& data, const QString& text, int most);

/// "Activated by A and B, inhibited by C"
QString describeProgram(const NetworkAnalysis& analysis, const Program& program, const Dataset& data);

} // namespace coregulon
