#pragma once

#include <QString>
#include <QStringList>

#include <functional>

namespace coregulon {

/// The shortest text that reads back as the same number.
QString exactNumber(double value);
/// "6,051"
QString groupedNumber(qint64 value);
/// "1 gene", "6,051 genes". The plural defaults to the singular with an s.
QString counted(qint64 count, const QString& singular, const QString& plural = {});
/// "a, b and c"
QString joinInWords(const QStringList& items, const QString& conjunction = "and");
/// The first few items, with "…" if there are more.
QString examplesOf(const QStringList& items, int most = 3);
/// Six digits for tables. It takes the natural logarithm so that values below the range of a double keep their digits.
QString tableProbability(double logP);
/// "0.03", "3×10⁻¹²"
QString readableProbability(double logP);

/// `plain` if it is free. Otherwise it gets the first number from 2 that makes it so, written as in `numbering`: "
/// (%1)".
QString freeName(const QString& plain, const QString& numbering, const std::function<bool(const QString&)>& isTaken);

/// With spaces for control characters, which XML cannot hold and SIF cannot quote.
QString printable(QString text);

} // namespace coregulon
