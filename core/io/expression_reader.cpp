#include "core/io/expression_reader.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/limits.h"
#include "core/io/vocabulary.h"

#include <QHash>
#include <QRegularExpression>

namespace coregulon {

namespace {

void requireWithinLimits(const QString& file, int line, qint64 genes, qint64 samples) {
    const auto require = [&](qint64 count, qint64 limit, const QString& what) {
        if (count > limit)
            throw InputError(file, line,
                             QString("the table has more than the limit of %1 %2. Leave some out, or split it.")
                                 .arg(groupedNumber(limit), what));
    };
    require(genes, kMaxRows, "genes");
    require(samples, kMaxSamples, "samples");
    require(genes * samples, kMaxValues, "values");
}

class BodyReader {
public:
    explicit BodyReader(const TableLayout& layout)
        : m_layout(layout), m_file(layout.source.name()), m_valueColumns(layout.columnsWith(ColumnRole::Sample)) {
        for (const int column : layout.columnsWith(ColumnRole::Id))
            m_idColumn = m_idColumn.value_or(column);
        for (const int column : layout.columnsWith(ColumnRole::Name))
            m_nameColumn = m_nameColumn.value_or(column);
        if (m_valueColumns.empty())
            throw InputError(m_file, layout.headerLine,
                             "no column holds measurements. Set " + mentionSetting<ReadOptions>("columns") + '.');
        if (!m_idColumn && !layout.genesInColumns)
            throw InputError(m_file, layout.firstDataLine,
                             "no column holds gene ids. Add one, or set " + mentionSetting<ReadOptions>("columns") +
                                 '.');
        if (!layout.decimal.ambiguous.isEmpty())
            throw InputError(m_file, lineOf(layout.decimal.ambiguous),
                             QString("“%1” could have a decimal comma or a thousands separator, and the other numbers "
                                     "do not tell. Set %2.")
                                 .arg(layout.decimal.ambiguous, mentionSetting<ReadOptions>("decimal")));
        m_table.origin = {m_file, layout.describe()};
    }

    bool take(Row row) {
        if (row.line < m_layout.firstDataLine)
            return true;
        const QString id =
            m_idColumn ? toText(row[*m_idColumn]).trimmed() : QString("sample %1").arg(m_table.ids.size() + 1);
        const QString first = toText(row[0]).trimmed();
        if (isRemark(first) && !looksLikeErrorCell(first))
            return !first.endsWith("_table_end");
        if (labelsSummary(id) || labelsSummary(first)) {
            m_summaries << (id.isEmpty() ? first : id);
            return true;
        }
        const size_t start = m_values.size();
        const Contents contents = readValues(row);
        // Such as a row of units under the header.
        if (contents.numbers == 0 && id.isEmpty() && m_table.ids.isEmpty()) {
            m_values.resize(start);
            return true;
        }
        if (contents.firstWord && isHeaderAgain(row)) {
            m_values.resize(start);
            m_secondHeader = row.line;
            return true;
        }
        if (contents.numbers == 0 && !contents.firstWord) {
            // A gene without values or a line of text: what follows decides.
            m_undecided += int(m_undecided > 0 || id.contains(' ') || id.isEmpty() || row.cells.size() == 1);
        } else if (contents.numbers == 0 && contents.firstWord &&
                   (m_undecided > 0 || id.contains(' ') || id.endsWith(':'))) {
            ++m_undecided;
            m_doubtful = m_doubtful ? m_doubtful : std::optional(notANumber(row, *contents.firstWord));
        } else if (!acceptAsData(row, id, contents)) {
            m_values.resize(start);
            return false;
        }
        m_table.ids << id;
        if (m_nameColumn)
            m_table.names << toText(row[*m_nameColumn]).trimmed();
        m_table.lines.push_back(row.line);
        const qint64 rows = m_table.ids.size();
        const auto columns = qint64(m_valueColumns.size());
        requireWithinLimits(m_file, row.line, m_layout.genesInColumns ? columns : rows,
                            m_layout.genesInColumns ? rows : columns);
        return true;
    }

    ExpressionTable finish() {
        // Some programs drop the empty cells at the end of a row, but then empty cells turn up elsewhere too.
        if (m_shortRow && !m_hasBlanks)
            throw InputError(*m_shortRow);
        const qsizetype rows = m_table.ids.size() - m_undecided;
        m_table.ids.resize(rows);
        m_table.names.resize(m_nameColumn ? rows : 0);
        m_table.lines.resize(rows);
        m_values.resize(rows * m_valueColumns.size());
        if (!m_summaries.isEmpty())
            m_table.origin.notes << QString("%1 passed over: %2.")
                                        .arg(counted(m_summaries.size(), "summary row was", "summary rows were"),
                                             examplesOf(m_summaries));
        dropEmptyColumns();
        if (m_layout.genesInColumns)
            transpose();
        if ((m_table.ids.join(' ') + m_table.samples.join(' ')).contains(QChar::ReplacementCharacter))
            m_table.origin.notes << "Some labels show � for an accent. To keep it, change " +
                                        mentionSetting<ReadOptions>("encoding") + '.';
        return std::move(m_table);
    }

private:
    struct Contents {
        int numbers = 0;
        int blanks = 0;
        std::optional<int> firstWord;
    };

    static bool looksLikeErrorCell(const QString& cell) {
        static const QRegularExpression error(R"(^#(N/A|[A-Z/0]+[!?])$)");
        return cell.contains(error);
    }

    [[nodiscard]] int lineOf(const QString& cell) const {
        const auto found =
            std::ranges::find_if(m_layout.head, [&](const TextRow& row) { return row.cells.contains(cell); });
        return found == m_layout.head.end() ? 0 : found->line;
    }

    Contents readValues(Row row) {
        const bool isWorkbook = m_layout.format.container != Container::Text;
        Contents contents;
        for (const int column : m_valueColumns) {
            const std::string_view cell = row[column];
            // A workbook's true numbers always have a point; only those typed as text can have a comma.
            const bool isNative = isWorkbook && cell.find(',') == std::string_view::npos;
            const std::optional<double> value = parseCell(cell, isNative ? DecimalMark::Point : m_layout.decimal.mark);
            m_values.push_back(value.value_or(kMissing));
            contents.numbers += int(!isMissing(m_values.back()));
            contents.blanks += int(cell.empty() && (isWorkbook || size_t(column) < row.cells.size()));
            if (!value && !contents.firstWord)
                contents.firstWord = column;
        }
        return contents;
    }

    [[nodiscard]] bool isHeaderAgain(Row row) const {
        const auto words = std::ranges::count_if(
            m_valueColumns, [&](int column) { return !parseCell(row[column], m_layout.decimal.mark); });
        const QString label = toText(row[m_idColumn.value_or(0)]).trimmed();
        return !m_table.ids.isEmpty() && 2 * words > std::ssize(m_valueColumns) &&
               (label.isEmpty() || headsIds(label) || label == m_layout.headers[m_idColumn.value_or(0)]);
    }

    [[nodiscard]] InputError notANumber(Row row, int column) const {
        const QString header = m_layout.headers[column];
        return {m_file, row.line,
                QString("“%1” in column %2 is not a number. Correct it, or turn on %3.")
                    .arg(examplesOf({toText(row[column])}),
                         columnLetters(column) + (header.isEmpty() ? "" : " (" + header + ')'),
                         mentionSetting<ReadOptions>("words-missing"))};
    }

    /// Returns false where a second table begins.
    bool acceptAsData(Row row, const QString& id, const Contents& contents) {
        // The same header again, followed by new genes, is only a page break.
        if (m_secondHeader > 0 && (m_undecided > 0 || m_table.ids.contains(id))) {
            m_table.origin.notes
                << QString("A second table starts on line %1 and was not read. To read it instead, set %2.")
                       .arg(QString::number(m_secondHeader), mentionSetting<ReadOptions>("header-row"));
            return false;
        }
        m_secondHeader = 0;
        if (m_doubtful)
            throw InputError(*m_doubtful);
        if (contents.firstWord && !m_layout.wordsAreMissing)
            throw notANumber(row, *contents.firstWord);
        const bool isText = m_layout.format.container == Container::Text;
        const auto widthError = [&](const QString& remedy) {
            return InputError(
                m_file, row.line,
                QString("this row has %1 where the table has %2. %3")
                    .arg(counted(qint64(row.cells.size()), "cell"), QString::number(m_layout.roles.size()), remedy));
        };
        for (size_t column = m_layout.roles.size(); isText && column < row.cells.size(); ++column)
            if (couldBeNumber(row.cells[column]))
                throw widthError("Look for a separator inside a name or a number.");
        if (isText && int(row.cells.size()) <= m_valueColumns.back() && !m_shortRow)
            m_shortRow = widthError("Complete it, or write NA for a missing value.");
        m_hasBlanks = m_hasBlanks || contents.blanks > 0;
        m_undecided = 0;
        return true;
    }

    void dropEmptyColumns() {
        const size_t width = m_valueColumns.size();
        std::vector<size_t> kept;
        for (size_t index = 0; index < width; ++index) {
            size_t at = index;
            while (at < m_values.size() && isMissing(m_values[at]))
                at += width;
            const QString header = m_layout.headers[m_valueColumns[index]];
            if (at < m_values.size() || (m_layout.genesInColumns && !header.isEmpty())) {
                kept.push_back(index);
                m_table.samples << (header.isEmpty() ? "column " + columnLetters(m_valueColumns[index])
                                                     : header.simplified());
            }
        }
        if (kept.empty() || m_values.empty())
            throw InputError(m_file, m_layout.firstDataLine, "the table has no values.");
        const int rows = int(m_table.ids.size());
        if (kept.size() < width) {
            // In place, because the values are most of the memory that reading takes.
            double* out = m_values.data();
            for (size_t row = 0; row < size_t(rows); ++row)
                for (const size_t index : kept)
                    *out++ = m_values[row * width + index];
            m_values.resize(rows * kept.size());
        }
        m_table.values = Matrix(rows, int(kept.size()), std::move(m_values));
    }

    void transpose() {
        Matrix turned(m_table.values.columns(), m_table.values.rows());
        for (int gene = 0; gene < turned.rows(); ++gene)
            for (int sample = 0; sample < turned.columns(); ++sample)
                turned(gene, sample) = m_table.values(sample, gene);
        m_table.values = std::move(turned);
        m_table.ids.swap(m_table.samples);
        m_table.names.clear();
        m_table.lines.assign(m_table.ids.size(), m_layout.headerLine);
    }

    const TableLayout& m_layout;
    QString m_file;
    std::vector<int> m_valueColumns;
    std::optional<int> m_idColumn;
    std::optional<int> m_nameColumn;
    ExpressionTable m_table;
    std::vector<double> m_values;
    QStringList m_summaries;
    int m_undecided = 0; ///< The last rows read, which are a footer unless more data follow.
    int m_secondHeader = 0;
    bool m_hasBlanks = false;
    std::optional<InputError> m_shortRow;
    std::optional<InputError> m_doubtful;
};

} // namespace

ExpressionTable readExpression(const TableLayout& layout, JobControl& job) {
    BodyReader reader(layout);
    readRows(layout.source, layout.format, job, [&](Row row) { return reader.take(row); });
    return reader.finish();
}

ExpressionTable joinSamples(std::vector<ExpressionTable> tables) {
    if (tables.size() == 1)
        return std::move(tables[0]);
    ExpressionTable joined;
    QStringList files;
    QHash<std::pair<QString, int>, int> rowOfId;
    std::vector<std::vector<int>> rows;
    for (const ExpressionTable& table : tables) {
        static const QRegularExpression extensions(R"((\.(gz|txt|tsv|csv|tab|xlsx?|counts?|htseq|out))+$)");
        const QString stem = QString(table.origin.file).remove(extensions);
        files << table.origin.file;
        joined.samples << (table.samples.size() == 1 ? QStringList{stem} : table.samples);
        // The second row with some id in one file meets the second with that id in the others.
        QHash<QString, int> seen;
        const qsizetype known = joined.ids.size();
        qsizetype shared = 0;
        rows.emplace_back();
        for (int row = 0; row < table.ids.size(); ++row) {
            const std::pair key(table.ids[row], seen[table.ids[row]]++);
            shared += qsizetype(rowOfId.contains(key));
            if (!rowOfId.contains(key)) {
                rowOfId[key] = int(joined.ids.size());
                joined.ids << table.ids[row];
                joined.names << table.names.value(row);
                joined.lines.push_back(table.lines[row]);
            }
            rows.back().push_back(rowOfId[key]);
        }
        if (2 * shared < std::min(known, table.ids.size()))
            throw InputError(table.origin.file, 0,
                             QString("its gene ids (%1) are not those of %2 (%3), so the files cannot be joined.")
                                 .arg(examplesOf(table.ids), files[0], examplesOf(joined.ids)));
    }
    joined.origin = {examplesOf(files), tables[0].origin.notes};
    joined.origin.notes << counted(files.size(), "file") + " were joined by gene id.";
    requireWithinLimits(joined.origin.file, 0, joined.ids.size(), joined.samples.size());
    joined.values = Matrix(int(joined.ids.size()), int(joined.samples.size()));
    int firstColumn = 0;
    for (size_t index = 0; index < tables.size(); ++index) {
        const Matrix& values = tables[index].values;
        for (int row = 0; row < values.rows(); ++row)
            std::ranges::copy(values.row(row), &joined.values(rows[index][row], firstColumn));
        firstColumn += values.columns();
    }
    return joined;
}

} // namespace coregulon
