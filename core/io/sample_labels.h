#pragma once

#include "core/data/inputs.h"

namespace coregulon {

struct Duration {
    double value = 0;
    QString unit; ///< "s", "min", "h", "d", "weeks", or empty.
};

/// A whole text such as "15", "0.5 h" or "day 3".
std::optional<Duration> parseDuration(const QString& text);
/// The unit that a word such as "minutes" or a heading such as "Time (h)" names, or empty.
QString unitNamedIn(const QString& text);
/// Without both units the value stays as it is.
double convertDuration(const Duration& duration, const QString& unit);
QString finestUnit(const std::vector<std::optional<Duration>>& durations);

/// A time without a unit takes that of the one before it in its series or, failing that, after it.
void lendUnits(std::vector<std::optional<Duration>>& times, const QStringList& series);

/// Has a time with its unit, or a replicate's mark, or is plainly a sample's number.
bool looksLikeSampleLabel(const QString& label);

/// Reads series, time and replicate from labels such as wt_15_r1, 0.5h, cdc28_10 or E10.5. Labels that say nothing
/// stay separate samples, in the order given.
Design designFromLabels(const QStringList& labels);

/// Keeps the places of the first samples, and reads those of the rest from their labels.
Design extendDesign(Design design, const QStringList& labels);
/// Every sample on its own, as one series in the order given.
Design plainDesign(const QStringList& labels);

/// Gives each replicate of a point its own number, keeping those that are already distinct.
void numberReplicates(Design& design);

} // namespace coregulon
