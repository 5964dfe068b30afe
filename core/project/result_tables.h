#pragma once

#include "core/io/tables.h"
#include "core/project/results.h"

#include <QDir>
#include <QJsonObject>

namespace coregulon {

/// The tables of whichever analyses the project has. Returns their summary.
QJsonObject writeResultTables(const Results& results, bool allRules, const TableSink& tables);
/// The same as TSV files, with summary.json and the files for other programs.
void addResultTables(const Results& results, bool allRules, const QDir& folder, OutputFiles& files);
/// Each gene’s id and name, to read the other tables by.
void writeGeneTable(const Dataset& data, const TableStart& start);
/// motifs.gmt and sites.bed.
void addMotifTables(const Inputs& inputs, const QDir& folder, OutputFiles& files);
void addSummary(QJsonObject summary, const QDir& folder, OutputFiles& files);

} // namespace coregulon
