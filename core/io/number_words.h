#pragma once

#include <QStringList>

namespace coregulon {

/// “zero”, “ten”, … “one-twenty” as 0, 10, … 120. Labels that are not all such words, rising from zero, stay as they
/// are: “one”, “two”, “three” may well be replicates.
QStringList withTimesInDigits(const QStringList& labels);

} // namespace coregulon
