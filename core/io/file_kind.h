#pragma once

#include "core/io/source.h"

#include <array>

namespace coregulon {

enum class FileKind { Expression, SampleSheet, Motifs, Regulators, Names };
inline constexpr std::array kFileKinds{FileKind::Expression, FileKind::SampleSheet, FileKind::Motifs,
                                       FileKind::Regulators, FileKind::Names};

/// From the first rows alone. Throws an InputError for a file that cannot be read at all.
FileKind recogniseKind(const Source& source);

} // namespace coregulon
