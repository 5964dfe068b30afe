#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/workbook.h"

#include <QFile>

#include <freexl.h>

namespace coregulon {

namespace {

using XlsHandle = std::unique_ptr<const void, int (*)(const void*)>;

void check(int status, const Source& source) {
    if (status != FREEXL_OK)
        throw InputError(
            source.name(), 0,
            "this is damaged, protected by a password, or not an Excel workbook. Save it again as .xlsx or CSV.");
}

XlsHandle openXls(const Source& source) {
    const void* opened = nullptr;
    const int status = freexl_open(QFile::encodeName(source.path).constData(), &opened);
    XlsHandle handle(opened, freexl_close);
    check(status, source);
    return handle;
}

// NOLINTBEGIN(*-union-access): FreeXL returns a tagged union.
std::string textOf(const FreeXL_CellValue& cell) {
    switch (cell.type) {
    case FREEXL_CELL_INT:
        return std::to_string(cell.value.int_value);
    case FREEXL_CELL_DOUBLE:
        return exactNumber(cell.value.double_value).toUtf8().constData();
    case FREEXL_CELL_DATE:
    case FREEXL_CELL_DATETIME:
        return dateCell(QDate::fromString(QString::fromUtf8(cell.value.text_value).left(10), Qt::ISODate));
    case FREEXL_CELL_TEXT:
    case FREEXL_CELL_SST_TEXT:
    case FREEXL_CELL_TIME:
        return cell.value.text_value != nullptr ? cell.value.text_value : "";
    default:
        return {};
    }
}
// NOLINTEND(*-union-access)

} // namespace

QStringList xlsSheets(const Source& source) {
    const XlsHandle handle = openXls(source);
    unsigned count = 0;
    check(freexl_get_info(handle.get(), FREEXL_BIFF_SHEET_COUNT, &count), source);
    QStringList names;
    for (unsigned sheet = 0; sheet < count; ++sheet) {
        const char* name = nullptr;
        check(freexl_get_worksheet_name(handle.get(), sheet, &name), source);
        names << QString::fromUtf8(name);
    }
    return names;
}

void readXls(const Source& source, int sheet, JobControl& job, const RowSink& take) {
    const XlsHandle handle = openXls(source);
    check(freexl_select_active_worksheet(handle.get(), sheet), source);
    unsigned rows = 0;
    unsigned short columns = 0;
    check(freexl_worksheet_dimensions(handle.get(), &rows, &columns), source);
    job.beginPhase("Reading " + source.name(), rows);
    std::vector<std::string> cells(columns);
    for (unsigned row = 0; row < rows; ++row) {
        for (unsigned short column = 0; column < columns; ++column) {
            FreeXL_CellValue cell{};
            check(freexl_get_cell_value(handle.get(), row, column, &cell), source);
            cells[column] = textOf(cell);
        }
        if (!deliverCells(cells, int(row) + 1, take))
            return;
        job.advance();
    }
}

} // namespace coregulon
