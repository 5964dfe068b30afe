#pragma once

#include <QString>

/// What the words that people put into tables say about them.
namespace coregulon {

/// A heading for the column of gene ids: gene, ORF, ID_REF, Entrez…
bool headsIds(const QString& header);
/// A heading for readable gene names: symbol, gene name…
bool headsNames(const QString& header);
/// A heading for a column that lists samples: sample, time, condition…
bool headsSamples(const QString& header);
/// A heading for numbers that are not measurements: length, position, call, p-value…
bool headsAnnotation(const QString& header);
/// The label of a row that is no gene, such as HTSeq's __no_feature or a Total.
bool labelsSummary(const QString& id);
/// Has the shape of a systematic id of a common organism.
bool looksLikeGeneId(const QString& text);
/// Looks like a date, as a spreadsheet leaves SEPT2 or MARCH1.
bool looksLikeDate(const QString& id);

} // namespace coregulon
