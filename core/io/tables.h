#pragma once

#include "core/io/output_files.h"

#include <QDir>

/// A table is written once, row by row, and the writer decides whether that is a TSV file or a sheet.
#include <span>

namespace coregulon {

struct Heading {
    Heading(const char* text) : name(text) {}
    Heading(QString text) : name(std::move(text)) {}

    QString name;
    /// Anything else is text, however much it looks like a number, a date or a formula.
    bool isNumber = false;
};

inline Heading numeric(const QString& name) {
    Heading heading(name);
    heading.isNumber = true;
    return heading;
}

using RowWriter = std::function<void(const QStringList&)>;
using TableStart = std::function<RowWriter(const std::vector<Heading>&)>;
/// Gives the start of the table with a name.
using TableSink = std::function<TableStart(const QString&)>;

/// Programs get the text as it is. For spreadsheets, what would run as a formula is defused.
enum class Reader { Program, Spreadsheet };

TableStart tsvTable(QIODevice& out, Reader reader = Reader::Program);
/// NAME.tsv for each table.
TableSink tsvTables(const QDir& folder, OutputFiles& files);

/// Six digits, or NaN.
QString tableNumber(double value);
QStringList tableNumbers(std::span<const double> values);

} // namespace coregulon
