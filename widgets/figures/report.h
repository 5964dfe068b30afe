#pragma once

#include "core/project/results.h"
#include "widgets/figures/figure_files.h"

#include <QDir>

namespace coregulon {

/// Every figure with its legend and data, results.xlsx, methods.txt and report.html.
void addReportFiles(const Results& results, std::span<const DrawnFigure> figures, const QDir& folder,
                    OutputFiles& files, JobControl& job);

} // namespace coregulon
