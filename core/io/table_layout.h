#pragma once

#include "core/base/parameter.h"
#include "core/io/numbers.h"
#include "core/io/rows.h"

#include <map>

namespace coregulon {

enum class Orientation { Automatic, GenesInRows, GenesInColumns };
enum class ColumnRole { Id, Name, Sample, Ignore };

/// The user's corrections to what the reader guesses.
struct ReadOptions {
    QString sheet;
    Separator separator = Separator::Automatic;
    DecimalMark decimalMark = DecimalMark::Automatic;
    Encoding encoding = Encoding::Unicode;
    std::optional<int> headerLine; ///< From 1, or 0 for a table without a header.
    Orientation orientation = Orientation::Automatic;
    std::map<int, ColumnRole> roles; ///< By column, from 0.
    bool wordsAreMissing = false;

    Parameters parameters();
    bool operator==(const ReadOptions&) const = default;
};

/// Where the table of numbers sits in a file, and what its columns are.
struct TableLayout {
    Source source;
    TableFormat format;
    std::vector<TextRow> head;
    DecimalGuess decimal;
    int headerLine = 0;
    int firstDataLine = 1;
    QStringList headers; ///< One for each column.
    std::vector<ColumnRole> roles;
    bool genesInColumns = false;
    bool wordsAreMissing = false;

    [[nodiscard]] std::vector<int> columnsWith(ColumnRole role) const;
    /// The guesses, in sentences.
    [[nodiscard]] QStringList describe() const;
};

/// Reads only the start of the file, so it is quick however large that is.
TableLayout guessLayout(Source source, const ReadOptions& options);

/// "A", "B", … "AA", as in a spreadsheet.
QString columnLetters(int column);

} // namespace coregulon
