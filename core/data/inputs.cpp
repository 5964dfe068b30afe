#include "core/data/inputs.h"

namespace coregulon {

namespace {

template <class Evidence, class Visit>
void forEachPart(Evidence& evidence, Visit visit) {
    visit(evidence.binding);
    visit(evidence.annotations);
    visit(evidence.ontology);
    visit(evidence.slim);
    visit(evidence.known);
    visit(evidence.interactions);
    for (auto* list : {&evidence.otherSets, &evidence.rivals})
        for (auto& sets : *list)
            visit(sets);
}

} // namespace

QStringList EvidenceInputs::files() const {
    QStringList names;
    forEachPart(*this, [&](const auto& part) {
        if (part)
            names << part->origin.file;
    });
    return names;
}

void EvidenceInputs::remove(const QString& file) {
    forEachPart(*this, [&](auto& part) {
        if (part && part->origin.file == file)
            part.reset();
    });
    std::erase(otherSets, nullptr);
    std::erase(rivals, nullptr);
}

} // namespace coregulon
