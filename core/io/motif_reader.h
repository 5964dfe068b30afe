#pragma once

#include "core/data/inputs.h"
#include "core/io/source.h"

namespace coregulon {

/// MEME, JASPAR, HOMER, TRANSFAC, or IUPAC words with or without a name before each.
MotifLibrary readMotifs(const Source& source, JobControl& job);

/// Rows of a motif’s name and one or more of its factors.
GeneSets readMotifLinks(const Source& source, JobControl& job);

/// From the first lines alone.
bool isMotifLibrary(const Source& source);

} // namespace coregulon
