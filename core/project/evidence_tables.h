#pragma once

#include "core/io/tables.h"
#include "core/project/evidence.h"

#include <QDir>
#include <QJsonObject>

namespace coregulon {

/// Adds the tables enrichment and strength, and the scores to the summary.
void addEvidenceTables(const Evidence& evidence, const TableSink& tables, QJsonObject& summary);

/// "36 of 37 modules (97%) are enriched. With genes permuted, 0% are."
QString describeVerdict(const SourceVerdict& verdict, const QString& noun);

} // namespace coregulon
