#include "core/project/project.h"

#include "core/base/text.h"

namespace coregulon {

bool Project::modulesOutOfDate() const {
    return modules && (modulesInputChanged || modules->settings != moduleSettings);
}

bool Project::networkOutOfDate() const {
    return network && (networkInputChanged || network->settings != networkSettings || network->seed != seed);
}

void Project::setInputs(Inputs newInputs, PreparationSettings newPreparation, JobControl& job) {
    data = std::make_shared<const Dataset>(buildDataset(newInputs, newPreparation, job));
    const bool profilesChanged = newInputs.expression != inputs.expression || newInputs.design != inputs.design ||
                                 newInputs.names != inputs.names || newPreparation != preparation;
    modulesInputChanged = modulesInputChanged || profilesChanged || newInputs.motifs != inputs.motifs;
    networkInputChanged = networkInputChanged || profilesChanged || newInputs.regulators != inputs.regulators;
    inputs = std::move(newInputs);
    preparation = std::move(newPreparation);
}

void Project::runModules(JobControl& job) {
    modules = std::make_shared<const ModuleAnalysis>(analyseModules(*data, moduleSettings, job));
    modulesInputChanged = false;
}

void Project::runNetwork(JobControl& job) {
    network = std::make_shared<const NetworkAnalysis>(analyseNetwork(*data, networkSettings, seed, job));
    networkInputChanged = false;
}

QStringList Project::inputReport() const {
    QStringList report;
    const auto add = [&](const Origin& origin, const QString& contents, const std::optional<IdMatch>& match) {
        report << (QStringList{origin.file + ": " + contents + '.'} + origin.notes +
                   QStringList{match ? match->describe() : ""})
                      .join(' ')
                      .trimmed();
    };
    const ExpressionTable& table = *inputs.expression;
    add(table.origin, counted(table.ids.size(), "row") + " and " + counted(table.samples.size(), "sample"), {});
    report << data->profiles.notes;
    if (inputs.names)
        add(inputs.names->origin, "names for " + counted(qint64(inputs.names->genes.size()), "gene"), {});
    if (inputs.motifs)
        add(inputs.motifs->origin, counted(qint64(inputs.motifs->sets.size()), "motif"), data->motifMatch);
    if (inputs.regulators)
        add(inputs.regulators->origin, counted(inputs.regulators->genes.size(), "regulator"), data->regulatorMatch);
    return report;
}

Parameter seedParameter(int& seed) {
    return integerParameter({"seed", "Random seed", "The same seed gives the same result."}, seed, 0,
                            std::numeric_limits<int>::max());
}

} // namespace coregulon
