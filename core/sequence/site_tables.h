#pragma once

#include "core/data/inputs.h"
#include "core/io/tables.h"

namespace coregulon {

/// Which promoters have which family. Its genes are the promoters, in their order.
GeneSets motifTableOf(const Promoters& promoters, const MotifScan& scan);

/// In the genome's coordinates or, for promoters that came without any, in each promoter's.
void writeBed(const Promoters& promoters, const MotifScan& scan, std::span<const Site> sites, QIODevice& out);
/// Each site in capitals, between 20 bases on either side, on the strand of its gene.
void writeSiteFasta(const Promoters& promoters, const MotifScan& scan, std::span<const Site> sites, QIODevice& out);
void writeWords(const MotifScan& scan, const TableStart& start);

/// "6,600 promoters of up to 500 bases, with 1,400 pairs that share DNA"
QString describePromoters(const Promoters& promoters);
/// Where the motifs came from, and how dense they are.
QString describeScan(const MotifScan& scan, const GeneSets& table);

} // namespace coregulon
