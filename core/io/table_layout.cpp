#include "core/io/table_layout.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/limits.h"
#include "core/io/column_roles.h"
#include "core/io/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

namespace coregulon {

namespace {

using Rows = std::span<const TextRow>;

struct Filling {
    int numbers = 0;
    int words = 0;
};

Filling fillingOf(const TextRow& row, std::span<const int> columns) {
    Filling filling;
    for (const int column : columns) {
        if (couldBeNumber(row[column]))
            ++filling.numbers;
        else if (!isMissingCell(row[column]))
            ++filling.words;
    }
    return filling;
}

/// The columns that hold mostly numbers, judged away from the titles and headers at the top.
std::vector<int> numericColumns(Rows rows) {
    std::vector<Filling> fillings;
    for (const TextRow& row : rows.subspan(rows.size() > 3 ? rows.size() / 3 : rows.size() - 1)) {
        if (isRemark(row[0]) ||
            std::ranges::none_of(row.cells, [](const QString& cell) { return couldBeNumber(cell); }))
            continue;
        fillings.resize(std::max<size_t>(fillings.size(), row.cells.size()));
        for (int column = 0; column < row.cells.size(); ++column) {
            const Filling filling = fillingOf(row, {&column, 1});
            fillings[column].numbers += filling.numbers;
            fillings[column].words += filling.words;
        }
    }
    std::vector<int> columns;
    for (int column = 0; column < int(fillings.size()); ++column)
        if (fillings[column].numbers > 0 && fillings[column].numbers >= fillings[column].words)
            columns.push_back(column);
    return columns;
}

/// Times as headers (0, 10, 20) are numbers too, but unlike measurements they are short and keep rising.
bool isHeaderOfNumbers(const TextRow& row, Rows below, std::span<const int> columns) {
    if (row[0].isEmpty() || headsIds(row[0]) || headsNames(row[0]) || headsSamples(row[0]))
        return !below.empty() && (!row[0].isEmpty() || !below[0][0].isEmpty() || headsIds(row[columns[0] - 1]));
    const auto rises = [&](const TextRow& each) {
        size_t steps = 0;
        for (size_t index = 1; index < columns.size(); ++index) {
            const auto value = [&](size_t at) { return QString(each[columns[at]]).replace(',', '.').toDouble(); };
            steps += size_t(value(index) >= value(index - 1) && value(index - 1) >= 0 && value(index) > 0);
        }
        return columns.size() >= 4 && 10 * steps >= 7 * columns.size();
    };
    return rises(row) && 2 * std::ranges::count_if(below, rises) < std::ssize(below);
}

/// Finds the header, which may take several rows, and the first row of data.
class HeaderFinder {
public:
    HeaderFinder(Rows rows, std::vector<int> columns) : m_rows(rows), m_columns(std::move(columns)) {}

    void locate(std::optional<int> givenLine, TableLayout& layout) const {
        std::vector<const TextRow*> block;
        for (size_t index = 0; index < m_rows.size(); ++index) {
            const TextRow& row = m_rows[index];
            if (givenLine && row.line <= *givenLine) {
                if (row.line == *givenLine)
                    block.push_back(&row);
                continue;
            }
            if (isData(row) && (givenLine || block.size() > 2 || !isNumericHeader(index, !block.empty()))) {
                layout.firstDataLine = block.empty() ? row.line : block.back()->line + 1;
                break;
            }
            if (!givenLine && couldBeHeader(row))
                block.push_back(&row);
        }
        // A header may start with #, but a remark that only happens to be wide yields to a real one.
        if (std::ranges::any_of(block, [](const TextRow* row) { return !isRemark((*row)[0]); }))
            std::erase_if(block, [](const TextRow* row) { return isRemark((*row)[0]); });
        if (!block.empty())
            merge(block, layout);
    }

private:
    [[nodiscard]] bool isData(const TextRow& row) const {
        const Filling filling = fillingOf(row, m_columns);
        return !isRemark(row[0]) && filling.numbers > filling.words &&
               4 * filling.numbers > std::min<int>(int(m_columns.size()), 40);
    }

    [[nodiscard]] bool isNumericHeader(size_t index, bool hasHeader) const {
        const TextRow& row = m_rows[index];
        const Rows below = m_rows.subspan(index + 1);
        if (hasHeader)
            return headsSamples(row[0]) || headsIds(row[0]) || row[0].startsWith("replicate", Qt::CaseInsensitive);
        const bool oneCellShort =
            below.size() > 1 && couldBeNumber(row[0]) && !couldBeNumber(below[0][0]) && !couldBeNumber(below[1][0]);
        return oneCellShort || isHeaderOfNumbers(row, below, m_columns);
    }

    [[nodiscard]] bool couldBeHeader(const TextRow& row) const {
        const Filling filling = fillingOf(row, m_columns);
        const auto filled = std::ranges::count_if(row.cells, [](const QString& cell) { return !cell.isEmpty(); });
        const bool labelsColumns = filling.words + filling.numbers > 0 && filled > 1;
        if (isRemark(row[0]))
            return row[0].startsWith('#') && labelsColumns && filling.words + filling.numbers == std::ssize(m_columns);
        // "Date: 2024" above a table is no header, but WT and KO over their groups of columns are.
        return labelsColumns && (filling.words + filling.numbers > 1 || m_columns.size() <= 2);
    }

    void merge(const std::vector<const TextRow*>& block, TableLayout& layout) const {
        const auto variety = [&](const TextRow* row) {
            QSet<QString> labels;
            for (const int column : m_columns)
                labels << (*row)[column];
            labels.remove("");
            return labels.size();
        };
        // Of equally telling rows, prefer the one that also heads the ids.
        const TextRow* main = *std::ranges::max_element(
            block, {}, [&](const TextRow* row) { return std::pair(variety(row), headsIds((*row)[0])); });
        layout.headerLine = main->line;
        layout.headers = main->cells;
        if (variety(main) == std::ssize(m_columns))
            return;
        // Labels that repeat get their meaning from the other rows, where a merged cell spans its group.
        for (const TextRow* row : block) {
            if (row == main || (variety(row) < 2 && block.size() > 1))
                continue;
            QString label;
            for (const int column : m_columns) {
                label = (*row)[column].isEmpty() ? label : (*row)[column];
                layout.headers.resize(std::max<qsizetype>(layout.headers.size(), column + 1));
                QString& header = layout.headers[column];
                header = (row->line < main->line ? label + ' ' + header : header + ' ' + label).trimmed();
            }
        }
    }

    Rows m_rows;
    std::vector<int> m_columns;
};

/// GEO heads its columns with accession numbers, and keeps the titles, which tell the design, in remarks above.
void useGeoTitles(TableLayout& layout) {
    static const QRegularExpression described(R"(^#(GSM\d+) = Value for GSM\d+: (.*?)(; src:.*)?$)");
    QHash<QString, QString> titles;
    QStringList rowOfTitles;
    for (const TextRow& row : layout.head) {
        if (const auto match = described.match(row[0]); match.hasMatch())
            titles[match.captured(1)] = match.captured(2);
        if (row[0] == "!Sample_title")
            rowOfTitles = row.cells;
    }
    for (const int column : layout.columnsWith(ColumnRole::Sample)) {
        const QString title = titles.value(layout.headers[column], rowOfTitles.value(column));
        if (!title.isEmpty())
            layout.headers[column] = title;
    }
}

[[noreturn]] void throwNoTable(const TableLayout& layout) {
    const auto mentions = [&](const QString& start) {
        return std::ranges::any_of(layout.head,
                                   [&](const TextRow& row) { return row[0].startsWith(start, Qt::CaseInsensitive); });
    };
    const int line = layout.head.empty() ? 0 : layout.head.back().line;
    if (mentions("!Series_"))
        throw InputError(layout.source.name(), line,
                         "this GEO file describes the samples but has no table of values. Download the counts from the "
                         "“Supplementary file” section of the study’s GEO page.");
    throw InputError(layout.source.name(), line,
                     "no table of numbers was found up to here. An expression table has a row for each gene and a "
                     "column for each sample.");
}

} // namespace

QString columnLetters(int column) {
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar('A' + (rest - 1) % 26));
    return letters;
}

std::vector<int> TableLayout::columnsWith(ColumnRole role) const {
    std::vector<int> columns;
    for (int column = 0; column < int(roles.size()); ++column)
        if (roles[column] == role)
            columns.push_back(column);
    return columns;
}

QStringList TableLayout::describe() const {
    const auto title = [&](int column) {
        return headers[column].isEmpty() ? "column " + columnLetters(column) : "“" + headers[column] + "”";
    };
    QStringList sentences;
    const QStringList separators{"", "tabs", "commas", "semicolons", "spaces", "bars"};
    sentences << (format.container == Container::Text
                      ? "Cells are separated by " + separators[int(format.separator)] + '.'
                      : "The sheet is “" + format.sheets.value(format.sheet) + "”.");
    if (decimal.mark == DecimalMark::Comma)
        sentences << "Numbers have a decimal comma.";
    sentences << (headerLine > 0 ? QString("The header is on line %1.").arg(headerLine) : "There is no header.");
    if (genesInColumns)
        sentences << "Each column is a gene and each row a sample.";
    for (const int column : columnsWith(ColumnRole::Id))
        sentences << (genesInColumns ? "Sample names are in " : "Gene ids are in ") + title(column) + '.';
    for (const int column : columnsWith(ColumnRole::Name))
        sentences << "Gene names are in " + title(column) + '.';
    QStringList ignored;
    for (const int column : columnsWith(ColumnRole::Ignore))
        if (!headers[column].isEmpty())
            ignored << title(column);
    if (!ignored.isEmpty())
        sentences << QString("%1 not taken as samples: %2.")
                         .arg(counted(ignored.size(), "column is", "columns are"), examplesOf(ignored, 6));
    return sentences;
}

TableLayout guessLayout(Source source, const ReadOptions& options) {
    source.encoding = options.encoding;
    TableLayout layout;
    layout.source = source;
    layout.wordsAreMissing = options.wordsAreMissing;
    layout.format = formatOf(source, options.separator, options.sheet);
    layout.head = readHead(source, layout.format);

    std::vector<TextRow> rows;
    std::ranges::copy_if(layout.head, std::back_inserter(rows), [](const TextRow& row) {
        if (row[0] == "!platform_table_begin" || row[0] == "!sample_table_begin")
            return true;
        return !isRemark(row[0]) || (row[0].startsWith('#') && row.cells.size() > 1);
    });
    if (std::ranges::any_of(rows, [](const TextRow& row) { return row[0].endsWith("_table_begin"); }))
        throw InputError(
            source.name(), 0,
            "this GEO file has a separate table for each sample. Download the study’s “Series Matrix File” instead.");

    // A GCT file states its shape: rows, samples and, from version 1.3, the annotation columns and rows.
    const bool isGct = layout.head.size() > 3 && (layout.head[0][0] == "#1.2" || layout.head[0][0] == "#1.3");
    std::optional<int> headerLine = options.headerLine;
    if (isGct && !headerLine) {
        headerLine = layout.head[2].line;
        const int lastAnnotation = *headerLine + (layout.head[0][0] == "#1.3" ? layout.head[1][3].toUShort() : 0);
        std::erase_if(rows, [&](const TextRow& row) { return row.line != *headerLine && row.line <= lastAnnotation; });
    }
    const std::vector<int> numeric = rows.empty() ? std::vector<int>() : numericColumns(rows);
    if (numeric.empty())
        throwNoTable(layout);
    if (numeric.size() > kMaxRows)
        throw InputError(source.name(), 0,
                         QString("the table has more than the limit of %1 columns.").arg(groupedNumber(kMaxRows)));
    HeaderFinder(rows, numeric).locate(headerLine, layout);
    std::erase_if(rows, [&](const TextRow& row) {
        return row.line < layout.firstDataLine || isRemark(row[0]) || labelsSummary(row[0]);
    });
    if (rows.empty())
        throwNoTable(layout);
    ReadOptions chosen = options;
    if (isGct) {
        layout.firstDataLine = rows.front().line;
        chosen.roles.emplace(0, ColumnRole::Id);
        for (int column = 1; layout.head[0][0] == "#1.3" && column <= layout.head[1][2].toUShort(); ++column)
            if (couldBeNumber(rows[0][column]))
                chosen.roles.emplace(column, ColumnRole::Ignore);
    }
    assignColumnRoles(rows, chosen, layout);
    useGeoTitles(layout);
    return layout;
}

} // namespace coregulon
