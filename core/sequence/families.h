#pragma once

#include "core/base/job_control.h"
#include "core/data/sequences.h"

namespace coregulon {

/// Up to 1: the cosine between two motifs' departures from equal shares, at their best alignment on either strand.
/// Positions that contradict each other count four times.
double similarityOf(const Matrix& first, const Matrix& second);

/// In the order of their names, which are distinct. Without `merges`, each motif is a family of its own.
std::vector<MotifFamily> familiesOf(std::vector<Motif> motifs, bool merges, JobControl& job);

/// The factors that a motif's name speaks of: MBP1 and SWI6 for “MBP1/MBP1::SWI6”.
QStringList factorsIn(const QString& motifName);

/// For labels, where a long name would not fit: “GAT1/GLN3/3 more”, “CGATGAG (PAC)”.
QString shortMotifName(const QString& motifName);

} // namespace coregulon
