#pragma once

#include "core/project/project.h"
#include "widgets/figures/figure_files.h"

#include <QDir>

namespace coregulon {

/// One web page that needs no other file: the findings, the figures and the methods.
QByteArray reportOf(const Project& project, std::span<const DrawnFigure> figures);

/// Every figure with its legend and data, results.xlsx, methods.txt and report.html.
void addReportFiles(const Project& project, std::span<const DrawnFigure> figures, const QDir& folder,
                    OutputFiles& files, JobControl& job);

} // namespace coregulon
