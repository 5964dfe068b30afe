#include "core/project/project.h"

#include "core/base/text.h"
#include "core/project/motif_finding.h"
#include "core/sequence/site_tables.h"
#include "core/validation/evidence_source.h"

namespace coregulon {

namespace {

bool sameValues(const Project& a, const Project& b) {
    return a.inputs.expression == b.inputs.expression && a.inputs.design == b.inputs.design &&
           a.preparation == b.preparation;
}

// Names count only as far as they change which ids match.
bool sameProfiles(const Project& a, const Project& b) {
    return sameValues(a, b) && a.data && a.data->profiles.genes == b.data->profiles.genes;
}

bool sameModuleInputs(const Project& a, const Project& b) {
    return sameProfiles(a, b) && a.inputs.motifs == b.inputs.motifs &&
           a.data->motifTable.carriers == b.data->motifTable.carriers;
}

bool sameNetworkInputs(const Project& a, const Project& b) {
    const auto hasLinks = [](const Project& each) {
        return !std::ranges::all_of(each.data->factorsOfMotif, &std::vector<int>::empty);
    };
    return sameProfiles(a, b) && a.data->regulators == b.data->regulators &&
           ((!hasLinks(a) && !hasLinks(b)) ||
            (sameModuleInputs(a, b) && a.data->factorsOfMotif == b.data->factorsOfMotif));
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
    Profiles profiles = prepareProfiles(prepared.inputs, prepared.preparation, job);
    // Discovered motifs were learned from the profiles, and must not outlive them.
    if (prepared.inputs.scan && prepared.inputs.scan == inputs.scan && discoversMotifs(prepared.inputs) &&
        !sameValues(*this, prepared))
        prepared.inputs.dropMotifs();
    findMotifs(prepared.inputs, profiles, moduleSettings, job);
    prepared.data = std::make_shared<const Dataset>(matchInputs(std::move(profiles), prepared.inputs, job));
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
    if (inputs.promoters) {
        add(inputs.promoters->origin, describePromoters(*inputs.promoters), data->motifMatch);
        report << describeScan(*inputs.scan, *inputs.motifs);
    } else if (inputs.motifs) {
        add(inputs.motifs->origin, counted(qint64(inputs.motifs->sets.size()), "motif"), data->motifMatch);
    }
    if (inputs.library && !inputs.promoters)
        add(inputs.library->origin,
            counted(std::ssize(inputs.library->motifs), "motif") + ", of no use until a genome or promoters are added",
            {});
    if (inputs.motifLinks)
        add(inputs.motifLinks->origin, "the factors of " + counted(std::ssize(inputs.motifLinks->sets), "motif"), {});
    if (inputs.regulators)
        add(inputs.regulators->origin, counted(inputs.regulators->genes.size(), "regulator"), data->regulatorMatch);
    if (inputs.motifs && inputs.regulators) {
        const auto linked = std::ranges::count_if(data->factorsOfMotif, [&](const std::vector<int>& factors) {
            return std::ranges::find_first_of(factors, data->regulators) != factors.end();
        });
        report << (linked > 0 ? counted(linked, "motif belongs", "motifs belong") +
                                    " to a regulator, as evidence for the network."
                              : "No motif is named after a regulator, so the promoters add nothing to the network. "
                                "Gene names, or a table of motifs and their factors, would link them.");
    }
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
