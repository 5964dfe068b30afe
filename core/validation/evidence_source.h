#pragma once

#include "core/base/job_control.h"
#include "core/prepare/id_matching.h"
#include "core/validation/evidence_settings.h"

namespace coregulon {

/// Sets of genes that are known to belong together. Genes are numbered as in the space that it was built for, and those
/// that only the source knows come after them.
struct EvidenceSource {
    QString key; ///< "binding", "process", "function", "component", or a file's name.
    QString title;
    QStringList setIds;
    QStringList setNames;
    std::vector<std::vector<int>> setsOfGene;
    std::vector<int> covered; ///< The genes that it speaks for, rising.

    [[nodiscard]] bool isBinding() const { return key == "binding"; }
};

/// Where several rows of the expression table measure one gene. A test takes the first, so that the gene counts once.
enum class Probes { First, All };

EvidenceSource sourceOf(const GeneSets& sets, const GeneSpace& space, Probes probes, double memberP = 1);
/// Binding, the aspects of GO and then the other sets. Throws an InputError where too few ids match.
std::vector<EvidenceSource> sourcesOf(const EvidenceInputs& inputs, const EvidenceSettings& settings,
                                      const GeneSpace& space, const JobControl& job);

/// Throws an InputError if the ontology lacks most of the annotations' terms. Returns how many annotations it lacks.
int requireKnownTerms(const Ontology& ontology, const Annotations& annotations);

} // namespace coregulon
