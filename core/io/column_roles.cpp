#include "core/io/column_roles.h"

#include "core/io/sample_labels.h"
#include "core/io/vocabulary.h"

#include <QSet>

namespace coregulon {

namespace {

struct ColumnProfile {
    int rows = 0;
    int numbers = 0;
    int wholeNumbers = 0;
    int words = 0;
    int longWords = 0;
    int distinct = 0;
    bool rises = true;
    bool countsRows = true;

    [[nodiscard]] bool isText() const { return words > numbers; }
    [[nodiscard]] bool isEmpty() const { return words + numbers == 0; }
    [[nodiscard]] bool couldIdentify() const {
        return 2 * distinct > words + numbers && 2 * longWords < words + numbers;
    }
    [[nodiscard]] bool isSerial() const { return rows > 2 && wholeNumbers == rows && distinct == rows; }
};

ColumnProfile profileOf(std::span<const TextRow> data, int column) {
    ColumnProfile profile;
    QSet<QString> seen;
    qint64 previous = -1;
    for (const TextRow& row : data) {
        const QString cell = row[column];
        ++profile.rows;
        bool isWhole = false;
        const qint64 value = cell.toLongLong(&isWhole);
        profile.wholeNumbers += int(isWhole);
        profile.rises = profile.rises && isWhole && value > previous;
        profile.countsRows = profile.countsRows && isWhole && value == previous + 1 + int(previous < 0 && value == 1);
        previous = value;
        if (isMissingCell(cell))
            continue;
        seen << cell;
        ++(isWhole || couldBeNumber(cell) ? profile.numbers : profile.words);
        profile.longWords += int(cell.count(' ') > 2);
    }
    profile.distinct = int(seen.size());
    return profile;
}

/// R's write.table, among others, leaves out the heading of the ids.
void alignHeaders(std::span<const TextRow> data, TableLayout& layout) {
    const auto filledWidth = [](const QStringList& cells) {
        qsizetype width = cells.size();
        while (width > 0 && cells[width - 1].isEmpty())
            --width;
        return width;
    };
    const qsizetype header = filledWidth(layout.headers);
    const auto longer =
        std::ranges::count_if(data, [&](const TextRow& row) { return filledWidth(row.cells) == header + 1; });
    const QString first = layout.headers.value(0);
    if (header > 0 && 2 * longer > std::ssize(data) && !first.isEmpty() &&
        (!headsIds(first) || couldBeNumber(data[0][0])))
        layout.headers.prepend("");
    qsizetype width = filledWidth(layout.headers);
    // A single overlong row is a fault in that row, and no new column.
    std::vector<qsizetype> widths;
    for (const TextRow& row : data)
        widths.push_back(filledWidth(row.cells));
    std::ranges::sort(widths);
    layout.headers.resize(std::max(width, widths[(widths.size() - 1) * 3 / 4]));
}

std::optional<int> chooseIdColumn(const std::vector<ColumnProfile>& profiles, const QStringList& headers) {
    const auto first = [&](const auto& fits) -> std::optional<int> {
        for (int column = 0; column < headers.size(); ++column)
            if (!profiles[column].isEmpty() && headers[column].compare("GID", Qt::CaseInsensitive) != 0 && fits(column))
                return column;
        return {};
    };
    const int leading = first([](int) { return true; }).value_or(0);
    const ColumnProfile& lead = profiles[leading];
    const bool onlyNumbersRows =
        lead.countsRows && profiles.size() > size_t(leading) + 1 && profiles[leading + 1].isText();
    if (headsIds(headers[leading]) && !onlyNumbersRows)
        return leading;
    if (lead.isText() && lead.couldIdentify())
        return leading;
    if (const auto named =
            first([&](int c) { return !profiles[c].countsRows && (headsIds(headers[c]) || headsNames(headers[c])); }))
        return named;
    if (const auto text = first([&](int c) { return profiles[c].isText() && profiles[c].couldIdentify(); }))
        return text;
    const bool restAreFractions =
        std::ranges::count_if(profiles, [](const ColumnProfile& p) { return p.wholeNumbers == p.rows; }) == 1;
    const bool numbersIdentify =
        lead.isSerial() && (lead.rises || headers[leading].isEmpty() || restAreFractions || lead.rows > 200);
    if (lead.isText() || numbersIdentify || headsSamples(headers[leading]))
        return leading;
    return {};
}

bool guessGenesInColumns(std::span<const TextRow> data, const TableLayout& layout) {
    const std::vector<int> ids = layout.columnsWith(ColumnRole::Id);
    if (layout.headerLine == 0)
        return false;
    QStringList down;
    QStringList across;
    for (const int column : layout.columnsWith(ColumnRole::Sample))
        across << layout.headers[column];
    const auto mostly = [](const QStringList& labels, const auto& test) {
        return 2 * std::ranges::count_if(labels, test) > labels.size();
    };
    if (ids.empty())
        return !mostly(across, looksLikeSampleLabel) &&
               !mostly(across, [](const QString& label) { return couldBeNumber(label); });
    for (const TextRow& row : data)
        down << row[ids[0]];
    if (mostly(down, looksLikeGeneId) != mostly(across, looksLikeGeneId))
        return mostly(across, looksLikeGeneId);
    if (mostly(down, looksLikeSampleLabel) != mostly(across, looksLikeSampleLabel))
        return mostly(down, looksLikeSampleLabel) && across.size() > down.size() / 2;
    const bool wide = across.size() > down.size();
    return wide && (headsSamples(layout.headers[ids[0]]) || (across.size() > 1000 && down.size() < 150) ||
                    across.size() > 5000);
}

} // namespace

void assignColumnRoles(std::span<const TextRow> data, const ReadOptions& options, TableLayout& layout) {
    alignHeaders(data, layout);
    const QStringList& headers = layout.headers;
    std::vector<ColumnProfile> profiles;
    profiles.reserve(headers.size());
    for (int column = 0; column < headers.size(); ++column)
        profiles.push_back(profileOf(data, column));

    const auto isChosen = [&](ColumnRole role) {
        return std::ranges::any_of(options.roles, [&](const auto& entry) { return entry.second == role; });
    };
    const std::optional<int> id = isChosen(ColumnRole::Id) ? std::nullopt : chooseIdColumn(profiles, headers);
    bool hasName = isChosen(ColumnRole::Name);
    const auto headed = std::ranges::count_if(headers, [](const QString& header) { return !header.isEmpty(); });
    for (int column = 0; column < headers.size(); ++column) {
        const ColumnProfile& profile = profiles[column];
        const bool isAnnotation = headsAnnotation(headers[column]) || (profile.countsRows && profile.rows > 8) ||
                                  (headers[column].isEmpty() && headed > 1 && profile.isEmpty());
        ColumnRole role = profile.isText() || isAnnotation ? ColumnRole::Ignore : ColumnRole::Sample;
        const bool couldName = headsNames(headers[column]) || (layout.headerLine == 0 && profile.couldIdentify());
        if (const auto chosen = options.roles.find(column); chosen != options.roles.end())
            role = chosen->second;
        else if (column == id)
            role = ColumnRole::Id;
        else if (!hasName && profile.isText() && couldName)
            role = ColumnRole::Name;
        hasName = hasName || role == ColumnRole::Name;
        layout.roles.push_back(role);
    }

    QStringList cells;
    for (const int column : layout.columnsWith(ColumnRole::Sample))
        for (const TextRow& row : data)
            if (cells.size() < 20'000 || row[column].contains(','))
                cells << row[column];
    layout.decimal =
        options.decimalMark == DecimalMark::Automatic ? guessDecimalMark(cells) : DecimalGuess{options.decimalMark, {}};
    layout.genesInColumns = options.orientation == Orientation::Automatic
                                ? guessGenesInColumns(data, layout)
                                : options.orientation == Orientation::GenesInColumns;
    // With genes across the top, a heading such as CALL or SUM is a gene like any other.
    for (int column = 0; layout.genesInColumns && column < headers.size(); ++column) {
        const bool describesSamples =
            headsSamples(headers[column]) || headers[column].startsWith("replicate", Qt::CaseInsensitive);
        if (!options.roles.contains(column) && layout.roles[column] != ColumnRole::Id &&
            profiles[column].numbers > profiles[column].words)
            layout.roles[column] =
                describesSamples || headers[column].isEmpty() ? ColumnRole::Ignore : ColumnRole::Sample;
    }
}

} // namespace coregulon
