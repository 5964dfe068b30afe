#pragma once

#include "core/prepare/gene_index.h"

namespace coregulon {

enum class RegulatorSource { None, Motifs, Go, Descriptions };

Parameter regulatorSourceParameter(RegulatorSource& source);

/// The genes that a motif stands for: by the table of links if that names the motif or a member of its family, and
/// otherwise by its name.
QStringList factorsOf(const QString& motif, const Inputs& inputs);

/// Ids of the expression table. Throws an InputError if there are none.
GeneList proposeRegulators(const Inputs& inputs, RegulatorSource source);

} // namespace coregulon
