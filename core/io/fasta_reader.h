#pragma once

#include "core/data/sequences.h"
#include "core/io/source.h"

namespace coregulon {

struct FastaSink {
    /// Gets the header without its “>”, and returns false to stop reading.
    std::function<bool(const QString&)> beginRecord;
    /// Gets A, C, G, T and N only, in pieces of any length, and returns false to stop reading.
    std::function<bool(std::string_view)> addBases;
};

/// Streams DNA, so that no chromosome is ever held whole. Text before the first record, as in a GFF3 file, is passed
/// over. Throws an InputError for protein.
void readFasta(const Source& source, JobControl& job, const FastaSink& sink);

/// A record for each gene, whose id is the first word of its header.
std::vector<Promoter> readPromoters(const Source& source, JobControl& job);

} // namespace coregulon
