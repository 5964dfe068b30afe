#pragma once

#include "core/data/inputs.h"
#include "core/io/table_layout.h"

namespace coregulon {

ExpressionTable readExpression(const TableLayout& layout, JobControl& job);

/// Sets tables side by side, matching their rows by id, as for HTSeq's one file for each sample.
ExpressionTable joinSamples(std::vector<ExpressionTable> tables);

} // namespace coregulon
