#pragma once

#include "core/data/inputs.h"
#include "core/io/source.h"

namespace coregulon {

/// A table with a row for each sample. Samples that it does not list are left out of the analysis.
Design readSampleSheet(const Source& source, const QStringList& samples);

} // namespace coregulon
