#pragma once

#include "core/data/sequences.h"

#include <QStringList>

#include <memory>
#include <optional>

/// What the user brought, as it was read. Nothing here is merged, matched or transformed.
namespace coregulon {

struct ExpressionTable {
    Origin origin;
    QStringList ids;   ///< May repeat or be empty.
    QStringList names; ///< A second label for each row, or no entries at all.
    QStringList samples;
    Matrix values;
    std::vector<int> lines; ///< Where in the file each row stood.
};

/// Where a sample belongs. Samples that agree in series and in time, or without a time in condition, are replicates.
struct SamplePlace {
    QString series;
    std::optional<double> time;
    QString condition;
    int replicate = 1;
    bool included = true;

    bool operator==(const SamplePlace&) const = default;
};

struct Design {
    std::vector<SamplePlace> samples;
    QString timeUnit;

    bool operator==(const Design&) const = default;
};

struct GeneSet {
    QString name;
    std::vector<int> members; ///< Positions in GeneSets::genes.
    std::vector<double> p;    ///< For each member, where the cut is still to be chosen.

    bool operator==(const GeneSet&) const = default;
};

struct GeneSets {
    Origin origin;
    QStringList genes;
    std::vector<GeneSet> sets; ///< In the order of their names.
    /// A matrix speaks only for the genes it has a row for. In a list, a gene that is not named is in no set.
    bool limitsGenes = false;
};

struct GeneList {
    Origin origin;
    QStringList genes;
};

struct GeneName {
    QString id;
    QString name;
    QStringList aliases;
    QString description;
};

struct NameTable {
    Origin origin;
    std::vector<GeneName> genes;
};

enum class Aspect : std::int8_t { Other, Process, Function, Component };

struct Term {
    QString id;
    QString name;
    Aspect aspect = Aspect::Other;
    std::vector<int> parents;
    QStringList otherIds;
    bool isObsolete = false;
};

struct Ontology {
    Origin origin;
    std::vector<Term> terms;
};

/// The terms to which an ontology is narrowed.
struct Slim {
    Origin origin;
    QStringList terms;
};

/// Positions in the lists of Annotations.
struct Annotation {
    int gene = 0;
    int term = 0;
    int code = 0;
};

struct Annotations {
    Origin origin;
    std::shared_ptr<const NameTable> genes;
    QStringList terms;
    std::vector<Aspect> aspects; ///< For each term, as far as the file tells.
    QStringList codes;
    std::vector<Annotation> links;
    QString taxon;
};

/// For judging results. None of it is ever an input to a search.
struct EvidenceInputs {
    std::shared_ptr<const GeneSets> binding;
    std::shared_ptr<const Ontology> ontology;
    std::shared_ptr<const Slim> slim;
    std::shared_ptr<const Annotations> annotations;
    std::vector<std::shared_ptr<const GeneSets>> otherSets;
    std::vector<std::shared_ptr<const GeneSets>> rivals; ///< Other methods' groups.
    std::shared_ptr<const GeneSets> known;               ///< Each regulator's documented targets.
    std::shared_ptr<const GeneSets> interactions;        ///< Each protein's partners.

    [[nodiscard]] bool hasSource() const { return binding || annotations || !otherSets.empty(); }
    [[nodiscard]] QStringList files() const;
    void remove(const QString& file);
    bool operator==(const EvidenceInputs&) const = default;
};

/// The parts are shared and never change, so copies for jobs and for undo cost nothing.
struct Inputs {
    std::shared_ptr<const ExpressionTable> expression;
    Design design;
    std::shared_ptr<const GeneSets> motifs;
    std::shared_ptr<const GeneList> regulators;
    std::shared_ptr<const NameTable> names;
    bool simulated = false;
    EvidenceInputs evidence;

    PromoterSettings promoterSettings; ///< For the next genome.
    ScanSettings scanSettings;
    std::shared_ptr<const Promoters> promoters;
    std::shared_ptr<const MotifLibrary> library;
    /// With promoters, `motifs` is made from this and has a gene for each of them. Both are null until it is run.
    std::shared_ptr<const MotifScan> scan;
    std::shared_ptr<const GeneSets> motifLinks; ///< Each motif's factors.

    void dropMotifs() {
        motifs.reset();
        scan.reset();
    }

    /// A GAF names its genes too. That serves for labels and for other evidence, but must not change a search.
    [[nodiscard]] std::shared_ptr<const NameTable> evidenceNames() const {
        return names || !evidence.annotations ? names : evidence.annotations->genes;
    }
    bool operator==(const Inputs&) const = default;
};

} // namespace coregulon
