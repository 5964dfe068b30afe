#include "core/io/rows.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/delimited.h"
#include "core/io/numbers.h"
#include "core/io/workbook.h"

namespace coregulon {

namespace {

constexpr size_t kHeadRows = 1'000;
constexpr size_t kHeadCells = 200'000;
constexpr size_t kFewestHeadRows = 12;

struct SeparatorEvidence {
    int splitLines = 0;
    int numbers = 0;
};

SeparatorEvidence weigh(const QList<QByteArray>& lines, Separator separator) {
    SeparatorEvidence evidence;
    for (const QByteArray& line : lines) {
        const QList<QByteArray> cells = line.split(characterOf(separator));
        evidence.splitLines += int(cells.size() > 1);
        for (const QByteArray& cell : cells) {
            const QByteArray bare = cell.trimmed();
            evidence.numbers += int(!bare.contains(' ') && couldBeNumber({bare.constData(), size_t(bare.size())}));
        }
    }
    return evidence;
}

Separator guessSeparator(const Source& source) {
    QList<QByteArray> lines;
    size_t bytes = 0;
    JobControl unseen;
    readLines(source, unseen, [&](std::string_view text, int) {
        // What stands in quotes says nothing about the separator.
        QByteArray line;
        bool quoted = false;
        for (const char byte : text) {
            quoted = quoted != (byte == '"');
            if (byte != '"' &&
                (!quoted || byte == '\t' || std::string_view(",; |").find(byte) == std::string_view::npos))
                line += byte;
        }
        if (!line.trimmed().isEmpty() && !isRemark(QString::fromUtf8(line.left(1)))) {
            lines << line;
            bytes += line.size();
        }
        return lines.size() < 200 && (bytes < 300'000 || lines.size() < 4);
    });
    Separator best = Separator::Tab;
    int mostNumbers = -1;
    for (const Separator separator :
         {Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Bar, Separator::Space}) {
        const SeparatorEvidence evidence = weigh(lines, separator);
        if (2 * evidence.splitLines < lines.size())
            continue;
        // Nobody types a tab inside a cell, but descriptions are full of the others.
        if (separator == Separator::Tab)
            return separator;
        if (evidence.numbers > mostNumbers * 3 / 2) {
            best = separator;
            mostNumbers = evidence.numbers;
        }
    }
    return best;
}

int sheetIndex(const Source& source, TableFormat format, const QString& wanted) {
    if (wanted.isEmpty()) {
        // A workbook often starts with a sheet of notes.
        for (format.sheet = 0; format.sheets.size() > 1 && format.sheet < format.sheets.size(); ++format.sheet) {
            const auto rowsWithNumbers = std::ranges::count_if(readHead(source, format), [](const TextRow& row) {
                return std::ranges::count_if(row.cells, [](const QString& cell) { return couldBeNumber(cell); }) > 1;
            });
            if (rowsWithNumbers > 2)
                return format.sheet;
        }
        return 0;
    }
    for (int index = 0; index < format.sheets.size(); ++index)
        if (format.sheets[index].compare(wanted, Qt::CaseInsensitive) == 0)
            return index;
    if (const int number = wanted.toInt(); number >= 1 && number <= format.sheets.size())
        return number - 1;
    throw InputError(source.name(), 0,
                     QString("there is no sheet “%1”. The sheets are %2.").arg(wanted, examplesOf(format.sheets, 20)));
}

} // namespace

bool isRemark(const QString& firstCell) {
    return firstCell.startsWith('#') || firstCell.startsWith('!') || firstCell.startsWith('^');
}

TableFormat formatOf(const Source& source, Separator separator, const QString& sheet) {
    TableFormat format;
    format.container = containerOf(source);
    if (format.container == Container::Text) {
        format.separator = separator == Separator::Automatic ? guessSeparator(source) : separator;
    } else {
        format.sheets = format.container == Container::Xlsx ? xlsxSheets(source) : xlsSheets(source);
        format.sheet = sheetIndex(source, format, sheet);
    }
    return format;
}

void readRows(const Source& source, const TableFormat& format, JobControl& job, const RowSink& take) {
    const RowSink skipEmpty = [&](Row row) {
        return std::ranges::all_of(row.cells, &std::string_view::empty) || take(row);
    };
    if (format.container == Container::Text)
        readDelimited(source, format.separator, job, skipEmpty);
    else if (format.container == Container::Xlsx)
        readXlsx(source, format.sheet, job, skipEmpty);
    else
        readXls(source, format.sheet, job, skipEmpty);
}

TextRow TextRow::of(Row row) {
    TextRow copy{row.line, {}};
    for (const std::string_view cell : row.cells)
        copy.cells << toText(cell).trimmed();
    return copy;
}

std::vector<TextRow> readHead(const Source& source, const TableFormat& format) {
    std::vector<TextRow> head;
    size_t rows = 0;
    size_t cells = 0;
    JobControl unseen;
    readRows(source, format, unseen, [&](Row row) {
        head.push_back(TextRow::of(row));
        if (!isRemark(head.back()[0])) {
            ++rows;
            cells += row.cells.size();
        }
        return rows < kHeadRows && (cells < kHeadCells || rows < kFewestHeadRows) && head.size() < 100 * kHeadRows;
    });
    return head;
}

} // namespace coregulon
