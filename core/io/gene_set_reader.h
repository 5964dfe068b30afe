#pragma once

#include "core/data/inputs.h"
#include "core/data/limits.h"
#include "core/io/source.h"

namespace coregulon {

/// Tells the genes from the names of sets, where a format does not say which side is which.
using KnownGene = std::function<bool(const QString&)>;

struct SetOptions {
    int mostSets = kMaxMotifs;
    /// Of a table of p-values, keep all that could ever count as binding, each with its p.
    bool keepsP = false;
    /// Where the sets are genes too, which genes are known cannot tell the sides apart.
    bool setsAreGenes = false;
};

/// GMT, ragged lists by row or column, two columns, a 0/1, count or p-value matrix, a FIMO table or SIF.
GeneSets readGeneSets(const Source& source, const KnownGene& isGene, JobControl& job, SetOptions options = {});

/// Ids in a column, a row or running text. Of several columns, the one with the most known genes is taken.
GeneList readGeneList(const Source& source, const KnownGene& isGene, JobControl& job);

} // namespace coregulon
