#include "core/project/project.h"

#include "core/base/text.h"
#include "core/validation/evidence_source.h"

namespace coregulon {

namespace {

// Names count only as far as they change which ids match.
bool sameProfiles(const Project& a, const Project& b) {
    return a.inputs.expression == b.inputs.expression && a.inputs.design == b.inputs.design &&
           a.preparation == b.preparation && a.data && a.data->profiles.genes == b.data->profiles.genes;
}

bool sameModuleInputs(const Project& a, const Project& b) {
    return sameProfiles(a, b) && a.inputs.motifs == b.inputs.motifs &&
           a.data->motifTable.carriers == b.data->motifTable.carriers;
}

bool sameNetworkInputs(const Project& a, const Project& b) {
    return sameProfiles(a, b) && a.data->regulators == b.data->regulators;
}

} // namespace

bool Project::modulesOutOfDate() const {
    return modules && (modulesInputChanged || modules->settings != moduleSettings);
}

bool Project::networkOutOfDate() const {
    return network && (networkInputChanged || network->settings != networkSettings || network->seed != seed);
}

void Project::setInputs(Inputs newInputs, PreparationSettings newPreparation, JobControl& job) {
    Project prepared{std::move(newInputs), std::move(newPreparation)};
    prepared.data = std::make_shared<const Dataset>(buildDataset(prepared.inputs, prepared.preparation, job));
    takeInputs(prepared);
}

void Project::takeInputs(const Project& other) {
    modulesInputChanged = modulesInputChanged || !sameModuleInputs(*this, other);
    networkInputChanged = networkInputChanged || !sameNetworkInputs(*this, other);
    inputs = other.inputs;
    preparation = other.preparation;
    data = other.data;
}

void Project::takeModules(const Project& earlier) {
    modules = earlier.modules;
    modulesInputChanged = !sameModuleInputs(*this, earlier);
}

void Project::takeNetwork(const Project& earlier) {
    network = earlier.network;
    networkInputChanged = !sameNetworkInputs(*this, earlier);
}

void Project::runModules(JobControl& job) {
    modules = std::make_shared<const ModuleAnalysis>(analyseModules(*data, moduleSettings, job));
    modulesInputChanged = false;
}

void Project::runNetwork(JobControl& job) {
    network = std::make_shared<const NetworkAnalysis>(analyseNetwork(*data, networkSettings, seed, job));
    networkInputChanged = false;
}

void Project::crossValidateNetwork(Folds folds, JobControl& job) {
    NetworkAnalysis validated = *network;
    validated.crossValidation = crossValidate(networkValuesOf(data->profiles, network->settings), data->regulators,
                                              network->settings, folds, network->seed, job);
    network = std::make_shared<const NetworkAnalysis>(std::move(validated));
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
        add(inputs.names->origin, counted(qint64(inputs.names->genes.size()), "entry", "entries"), {});
    if (inputs.motifs)
        add(inputs.motifs->origin, counted(qint64(inputs.motifs->sets.size()), "motif"), data->motifMatch);
    if (inputs.regulators)
        add(inputs.regulators->origin, counted(inputs.regulators->genes.size(), "regulator"), data->regulatorMatch);
    const EvidenceInputs& evidence = inputs.evidence;
    const auto addSets = [&](const std::shared_ptr<const GeneSets>& sets, const QString& noun) {
        if (sets)
            add(sets->origin, counted(std::ssize(sets->sets), noun), data->evidenceMatches.at(sets->origin.file));
    };
    addSets(evidence.binding, "binding factor");
    addSets(evidence.known, "documented regulator");
    addSets(evidence.interactions, "interacting protein");
    if (evidence.ontology)
        add(evidence.ontology->origin,
            counted(std::ssize(evidence.ontology->terms), "term") +
                (evidence.annotations ? "" : ", of no use until annotations are added"),
            {});
    if (evidence.slim)
        add(evidence.slim->origin, "GO is narrowed to its " + counted(evidence.slim->terms.size(), "term"), {});
    if (const auto& annotations = evidence.annotations) {
        const int unknown = evidence.ontology ? requireKnownTerms(*evidence.ontology, *annotations) : 0;
        const QString caveat =
            !evidence.ontology ? ". Without the ontology, terms have no names and do not count towards broader ones"
            : unknown > 0
                ? ", of which " + groupedNumber(unknown) + " name a term that the ontology lacks or has retired"
                : "";
        add(annotations->origin, counted(std::ssize(annotations->links), "annotation") + caveat,
            data->evidenceMatches.at(annotations->origin.file));
    }
    for (const auto& sets : evidence.otherSets)
        addSets(sets, "gene set");
    for (const auto& sets : evidence.rivals)
        addSets(sets, "group");
    return report;
}

Parameter seedParameter(int& seed) {
    return integerParameter({"seed", "Random seed", "The same seed gives the same result."}, seed, 0,
                            std::numeric_limits<int>::max());
}

} // namespace coregulon
