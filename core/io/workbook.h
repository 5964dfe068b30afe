#pragma once

#include "core/io/rows.h"

#include <QDate>
#include <QLocale>

/// Excel workbooks. Numbers arrive as text with a decimal point, and dates as Excel shows a gene that it mangled.
namespace coregulon {

QStringList xlsxSheets(const Source& source);
void readXlsx(const Source& source, int sheet, JobControl& job, const RowSink& take);

QStringList xlsSheets(const Source& source);
void readXls(const Source& source, int sheet, JobControl& job, const RowSink& take);

inline std::string dateCell(QDate date) {
    return QLocale::c().toString(date, "d-MMM").toUtf8().constData();
}

inline bool deliverCells(const std::vector<std::string>& cells, int line, const RowSink& take) {
    const std::vector<std::string_view> views(cells.begin(), cells.end());
    return take({line, views});
}

} // namespace coregulon
