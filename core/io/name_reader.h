#pragma once

#include "core/data/inputs.h"
#include "core/io/source.h"

namespace coregulon {

enum class NameFormat { Annotation, Gaf, SgdFeatures, Columns };

NameFormat nameFormatOf(const QStringList& cells);

/// GFF3 or GTF attributes, GAF synonyms, SGD's features file, or columns of id, name and description.
NameTable readNames(const Source& source, JobControl& job);

} // namespace coregulon
