#pragma once

#include "core/data/inputs.h"
#include "core/io/source.h"

namespace coregulon {

struct GenomeAnnotation {
    std::vector<GeneModel> genes;
    NameTable names;
    bool hasSequence = false; ///< A GFF3 file may end with its genome.
};

/// GFF3 or GTF.
GenomeAnnotation readGeneModels(const Source& source, JobControl& job);

} // namespace coregulon
