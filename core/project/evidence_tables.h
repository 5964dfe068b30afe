#pragma once

#include "core/io/output_files.h"
#include "core/project/evidence.h"

#include <QDir>
#include <QJsonObject>

namespace coregulon {

/// Adds enrichment.tsv and strength.tsv, and the scores to the summary.
void addEvidenceTables(const Evidence& evidence, const QDir& folder, OutputFiles& files, QJsonObject& summary);

/// "36 of 37 modules (97%) are enriched. With genes permuted, 0% are."
QString describeVerdict(const SourceVerdict& verdict, const QString& noun);

} // namespace coregulon
