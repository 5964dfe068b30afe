#include "core/io/numbers.h"

#include "core/data/matrix.h"
#include "core/io/source.h"

#include <QRegularExpression>
#include <QSet>

#include <fast_float/fast_float.h>
#include <memory>

namespace coregulon {

namespace {

std::optional<double> parsePlain(std::string_view cell, char mark) {
    double value = 0;
    const char* start = std::to_address(cell.begin());
    const char* end = start + cell.size();
    const auto result =
        fast_float::from_chars_advanced(start, end, value, fast_float::parse_options(fast_float::general, mark));
    // Without the check on the end, NANOG would be a number.
    if (result.ec != std::errc() || result.ptr != end)
        return {};
    return std::isfinite(value) ? value : kMissing;
}

/// The rarer spellings: a plus, a typographic minus, groups of thousands, stray spaces.
std::optional<double> parseDressed(std::string_view cell, char mark) {
    QString text = toText(cell).trimmed();
    if (isMissingCell(text))
        return kMissing;
    if (text.startsWith('+') || text.startsWith('\''))
        text.remove(0, 1);
    text.replace(u'−', '-').replace(u'–', '-');
    static const QRegularExpression grouped(
        R"(^-?[1-9]\d{0,2}([.,'’ \x{A0}\x{202F}\x{2009}])\d{3}(?:\1\d{3})*(?!\1)(?:[.,]\d+)?$)");
    if (const auto match = grouped.match(text); match.hasMatch() && match.captured(1) != QChar(mark))
        text.remove(match.captured(1));
    return parsePlain(text.toUtf8().constData(), mark);
}

} // namespace

bool isMissingCell(const QString& cell) {
    static const QSet<QString> words{"",   "na", "n/a", "n.a.", "nan", "null", "none",    "nd",  "n.d.", "-",
                                     "--", "–",  "—",   ".",    "?",   "<na>", "missing", "\\n", "inf",  "-inf"};
    // Spreadsheet errors, in any language: #DIV/0!, #N/A, #WERT!
    return cell.startsWith('#') || words.contains(cell.toLower());
}

std::optional<double> parseCell(std::string_view cell, DecimalMark mark) {
    if (cell.empty() || cell == "NA")
        return kMissing;
    const char character = mark == DecimalMark::Comma ? ',' : '.';
    const std::optional<double> plain = parsePlain(cell, character);
    return plain ? plain : parseDressed(cell, character);
}

bool couldBeNumber(std::string_view cell) {
    const auto isLetter = [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'z' && (c | 32) != 'e'; };
    if (std::ranges::any_of(cell, isLetter))
        return false;
    return !isMissing(parseCell(cell, DecimalMark::Point).value_or(kMissing)) ||
           !isMissing(parseCell(cell, DecimalMark::Comma).value_or(kMissing));
}

bool couldBeNumber(const QString& cell) {
    return couldBeNumber(std::string_view(cell.toUtf8().constData()));
}

DecimalGuess guessDecimalMark(const QStringList& cells) {
    struct Votes {
        int certain = 0;
        int either = 0;
        QString example;
    };
    Votes point;
    Votes comma;
    int wholeNumbers = 0;
    for (const QString& cell : cells) {
        const QByteArray text = cell.toUtf8();
        const double withPoint = parseCell(text.constData(), DecimalMark::Point).value_or(kMissing);
        const double withComma = parseCell(text.constData(), DecimalMark::Comma).value_or(kMissing);
        if (isMissing(withPoint) != isMissing(withComma)) {
            ++(isMissing(withComma) ? point : comma).certain;
        } else if (withPoint == withComma) {
            wholeNumbers += int(std::abs(withPoint) >= 10);
        } else if (!isMissing(withPoint)) {
            Votes& votes = cell.contains(',') ? comma : point;
            ++votes.either;
            votes.example = cell;
        }
    }
    if (point.certain + comma.certain > 0)
        return {comma.certain > point.certain ? DecimalMark::Comma : DecimalMark::Point, {}};
    // Every mark has exactly three digits after it. Among many plain numbers such as 523 it groups thousands; among
    // none it is a decimal mark with three places.
    const bool mostlyWhole = wholeNumbers >= 5 && 5 * wholeNumbers >= point.either + comma.either;
    if (comma.either == 0)
        return {point.either >= 5 && mostlyWhole ? DecimalMark::Comma : DecimalMark::Point, {}};
    if (point.either == 0 && mostlyWhole)
        return {DecimalMark::Point, {}};
    if (point.either == 0 && wholeNumbers == 0 && comma.either >= 20)
        return {DecimalMark::Comma, {}};
    return {DecimalMark::Point, comma.example};
}

} // namespace coregulon
