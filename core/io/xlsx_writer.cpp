#include "core/io/xlsx_writer.h"

#include "core/base/errors.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <clocale>
#include <cmath>
#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace coregulon {

namespace {

/// libxlsxwriter prints numbers in the thread's locale, so that 1.5 would become 1,5. Its Windows build does not.
class PlainNumbers {
#ifndef Q_OS_WIN
public:
    PlainNumbers() = default;
    ~PlainNumbers() { freelocale(uselocale(m_before)); }
    Q_DISABLE_COPY_MOVE(PlainNumbers)

private:
    locale_t m_before = uselocale(newlocale(LC_ALL_MASK, "C", nullptr));
#endif
};

void check(lxw_error status) {
    if (status != LXW_NO_ERROR)
        throw InputError(
            QString("The workbook cannot be written. The disk may be full. (%1)").arg(lxw_strerror(status)));
}

class SheetWriter {
public:
    SheetWriter(lxw_workbook* book, QString name, std::vector<Heading> headings)
        : m_book(book), m_name(std::move(name)), m_headings(std::move(headings)) {
        beginSheet();
    }

    void write(const QStringList& cells) {
        if (++m_row == LXW_ROW_MAX) {
            beginSheet();
            ++m_row;
        }
        auto spare = lxw_col_t(cells.size());
        for (lxw_col_t column = 0; column < lxw_col_t(cells.size()); ++column) {
            const QString& cell = cells[column];
            bool isNumber = false;
            // A p too small for a double stays text, and so keeps its digits.
            const double value = m_headings[column].isNumber ? cell.toDouble(&isNumber) : 0;
            if (!isNumber)
                writeText(column, cell, spare);
            else if (std::isfinite(value))
                check(worksheet_write_number(m_sheet, m_row, column, value, nullptr));
        }
    }

private:
    void writeText(lxw_col_t column, const QString& text, lxw_col_t& spare) {
        constexpr qsizetype kLongest = 32'000;
        for (qsizetype start = 0; start < text.size();) {
            // A long list breaks after a comma.
            const qsizetype comma = text.size() - start > kLongest ? text.lastIndexOf(',', start + kLongest) : -1;
            const qsizetype length = comma > start ? comma + 1 - start : kLongest;
            check(worksheet_write_string(m_sheet, m_row, start == 0 ? column : spare++,
                                         text.mid(start, length).toUtf8().constData(), nullptr));
            start += length;
        }
    }

    void beginSheet() {
        const QString name = ++m_sheets == 1 ? m_name : QString("%1 %2").arg(m_name).arg(m_sheets);
        m_sheet = workbook_add_worksheet(m_book, name.toUtf8().constData());
        check(m_sheet == nullptr ? LXW_ERROR_CREATING_TMPFILE : LXW_NO_ERROR);
        m_row = 0;
        lxw_format* bold = workbook_add_format(m_book);
        format_set_bold(bold);
        worksheet_freeze_panes(m_sheet, 1, 0);
        for (lxw_col_t column = 0; column < lxw_col_t(m_headings.size()); ++column) {
            const Heading& heading = m_headings[column];
            worksheet_set_column(m_sheet, column, column,
                                 std::max(heading.isNumber ? 12.0 : 20.0, double(heading.name.size() + 2)), nullptr);
            check(worksheet_write_string(m_sheet, 0, column, heading.name.toUtf8().constData(), bold));
        }
    }

    lxw_workbook* m_book;
    QString m_name;
    std::vector<Heading> m_headings;
    lxw_worksheet* m_sheet = nullptr;
    int m_sheets = 0;
    lxw_row_t m_row = 0;
};

} // namespace

void writeWorkbook(QIODevice& out, const std::function<void(const TableSink&)>& fill, const JobControl& job) {
    [[maybe_unused]] const PlainNumbers plainNumbers;
    const QTemporaryDir scratch;
    check(scratch.isValid() ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    QFile file(scratch.filePath("book.xlsx"));
    QByteArray folder = QFile::encodeName(scratch.path());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book(
        workbook_new_opt(file.fileName().toUtf8().constData(), &options), workbook_close);
    fill([&](const QString& name) {
        return [&, name](const std::vector<Heading>& headings) {
            return [&job, sheet = std::make_shared<SheetWriter>(book.get(), name, headings)](const QStringList& cells) {
                job.throwIfCancelled();
                sheet->write(cells);
            };
        };
    });
    // The library overlooks a failed write to its scratch files, so a disk that is full by now is taken as one.
    QFile probe(scratch.filePath("probe"));
    const QByteArray room(1 << 20, 'x');
    check(probe.open(QIODevice::WriteOnly) && probe.write(room) == room.size() && probe.flush()
              ? LXW_NO_ERROR
              : LXW_ERROR_CREATING_TMPFILE);
    check(workbook_close(book.release()));
    check(file.open(QIODevice::ReadOnly) ? LXW_NO_ERROR : LXW_ERROR_CREATING_XLSX_FILE);
    out.write(file.readAll());
}

} // namespace coregulon
