#pragma once

#include "core/data/inputs.h"

namespace coregulon {

/// The table's ids, with gene names that a spreadsheet turned into dates restored where the loaded names leave one
/// reading. Adds a note on each kind.
QStringList restoreDateIds(const ExpressionTable& table, const std::shared_ptr<const NameTable>& names,
                           QStringList& notes);

} // namespace coregulon
