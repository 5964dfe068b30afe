#pragma once

#include "core/base/job_control.h"
#include "core/io/tables.h"

namespace coregulon {

/// A sheet for each table that `fill` writes. A table past Excel's million rows goes on in another sheet, and a text
/// past its 32,767 characters in further cells at the end of its row.
void writeWorkbook(QIODevice& out, const std::function<void(const TableSink&)>& fill, const JobControl& job);

} // namespace coregulon
