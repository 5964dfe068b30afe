#pragma once

#include "core/io/source.h"

namespace coregulon {

enum class FileKind {
    Expression,
    SampleSheet,
    Motifs,
    Regulators,
    Names,
    Genome,
    GeneModels,
    Promoters,
    Library,
    MotifLinks,
    Binding,
    Annotations,
    Ontology,
    Slim,
    OtherSets,
    Known,
    Interactions,
    Rivals
};
inline constexpr int kFileKinds = int(FileKind::Rivals) + 1;

inline bool isAboutSequence(FileKind kind) {
    return kind >= FileKind::Genome && kind <= FileKind::Library;
}

/// From the first rows alone. Throws an InputError for a file that cannot be read at all.
FileKind recogniseKind(const Source& source);

bool isOntology(const Source& source);
/// Nothing if it is no FASTA file.
std::optional<FileKind> kindOfSequence(const Source& source);

} // namespace coregulon
