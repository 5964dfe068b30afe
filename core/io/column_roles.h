#pragma once

#include "core/io/table_layout.h"

namespace coregulon {

/// Given the header, decides from the first rows of data what each column holds, how its numbers are written and
/// which way round the table is.
void assignColumnRoles(std::span<const TextRow> data, const ReadOptions& options, TableLayout& layout);

} // namespace coregulon
