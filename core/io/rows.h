#pragma once

#include "core/io/source.h"

#include <QStringList>

#include <span>
#include <string>
#include <vector>

/// The one table reader: any file of rows and cells, whether delimited text or a workbook.
namespace coregulon {

/// The cells are valid only during the call that receives them.
struct Row {
    int line = 0;
    std::span<const std::string_view> cells;

    std::string_view operator[](int column) const { return size_t(column) < cells.size() ? cells[column] : ""; }
};

/// Returns false to stop reading.
using RowSink = std::function<bool(Row)>;

enum class Separator { Automatic, Tab, Comma, Semicolon, Space, Bar };

/// How a source splits into cells.
struct TableFormat {
    Container container = Container::Text;
    Separator separator = Separator::Tab;
    QStringList sheets;
    int sheet = 0;
};

/// Fills in what is not given. `sheet` is a name, a number from 1, or empty for the first sheet that holds a table.
TableFormat formatOf(const Source& source, Separator separator = Separator::Automatic, const QString& sheet = {});

/// Rows without any text are passed over.
void readRows(const Source& source, const TableFormat& format, JobControl& job, const RowSink& take);

struct TextRow {
    int line = 0;
    QStringList cells;

    static TextRow of(Row row);
    QString operator[](int column) const { return cells.value(column); }
};

/// The first rows, enough to guess the rest from.
std::vector<TextRow> readHead(const Source& source, const TableFormat& format);

/// Lines that start with #, ! or ^ describe a table and are no part of it.
bool isRemark(const QString& firstCell);

} // namespace coregulon
