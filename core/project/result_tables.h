#pragma once

#include "core/io/output_files.h"
#include "core/project/project.h"

#include <QDir>
#include <QJsonObject>

namespace coregulon {

/// Adds the tables of whichever analyses the project has, and summary.json.
void addResultTables(const Project& project, bool allRules, const QDir& folder, OutputFiles& files, JobControl& job);
/// motifs.gmt, sites.bed and, for discovered motifs, words.tsv.
void addMotifTables(const Inputs& inputs, const QDir& folder, OutputFiles& files);
void addSummary(QJsonObject summary, const QDir& folder, OutputFiles& files);

} // namespace coregulon
