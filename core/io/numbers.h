#pragma once

#include <QStringList>

#include <optional>
#include <string_view>

namespace coregulon {

enum class DecimalMark { Automatic, Point, Comma };

/// Reads a whole cell as a number, with thousands separators in groups of three. A blank or a word such as NA gives
/// kMissing, and so does an infinity. Anything else gives nothing.
std::optional<double> parseCell(std::string_view cell, DecimalMark mark);

bool isMissingCell(const QString& cell);
/// With either decimal mark.
bool couldBeNumber(std::string_view cell);
bool couldBeNumber(const QString& cell);

struct DecimalGuess {
    DecimalMark mark = DecimalMark::Point;
    QString ambiguous; ///< A cell such as 1,046, if the others do not settle how to read it.
};

DecimalGuess guessDecimalMark(const QStringList& cells);

} // namespace coregulon
