#include "core/io/interaction_reader.h"

#include "core/base/errors.h"
#include "core/io/numbers.h"

#include <QHash>
#include <QRegularExpression>

#include <map>

namespace coregulon {

namespace {

constexpr double kMediumConfidence = 400;

/// For each side, the columns to try in turn.
struct PairColumns {
    std::array<QList<int>, 2> sides{{{0}, {1}}};
    int score = -1;
    int firstLine = 1;
    bool isSif = false;
};

PairColumns columnsOf(const std::vector<TextRow>& head) {
    PairColumns columns;
    const auto header = std::ranges::find_if(head, headsInteractions);
    if (header == head.end()) {
        QStringList seconds;
        for (const TextRow& row : head)
            seconds << (row.cells.size() > 2 ? row[1] : QString::number(row.line));
        seconds.removeDuplicates();
        columns.isSif = !head.empty() && (seconds.size() <= 1 + std::ssize(head) / 20) &&
                        !couldBeNumber(head.back()[2]) && head.back().cells.size() > 2;
        return columns;
    }
    columns.firstLine = header->line + 1;
    columns.score = int(header->cells.indexOf("combined_score"));
    for (int side = 0; side < 2 && header->cells.contains("Official Symbol Interactor A"); ++side)
        columns.sides[side] = {int(header->cells.indexOf(QString("Systematic Name Interactor ") + "AB"[side])),
                               int(header->cells.indexOf(QString("Official Symbol Interactor ") + "AB"[side]))};
    return columns;
}

} // namespace

bool headsInteractions(const TextRow& row) {
    return row.cells.contains("Official Symbol Interactor A") || (row[0].endsWith("protein1") && row[1] == "protein2");
}

GeneSets readInteractions(const Source& source, JobControl& job) {
    static const QRegularExpression taxon(R"(^\d+\.)");
    const TableFormat format = formatOf(source);
    const PairColumns columns = columnsOf(readHead(source, format));
    GeneSets pairs{{source.name(), {}}, {}, {}, false};
    std::map<QString, std::vector<int>> partners;
    QHash<QString, int> numbers;
    const auto add = [&](const QString& first, const QString& second) {
        if (!numbers.contains(second)) {
            numbers[second] = int(pairs.genes.size());
            pairs.genes << second;
        }
        partners[first].push_back(numbers[second]);
    };
    readRows(source, format, job, [&](Row row) {
        if (row.line < columns.firstLine ||
            (columns.score >= 0 && parseCell(row[columns.score], DecimalMark::Point) < kMediumConfidence))
            return true;
        const auto idsIn = [&](const QList<int>& choices) {
            QStringList ids;
            for (const int column : choices)
                ids << (columns.score >= 0 ? toText(row[column]).remove(taxon) : toText(row[column]).trimmed());
            ids.removeIf([](const QString& id) { return isMissingCell(id) || isRemark(id) || id == "-"; });
            return ids;
        };
        const std::vector<int> rest = indexRange(std::max(0, int(row.cells.size()) - 2), 2);
        for (const QString& first : idsIn(columns.sides[0]))
            for (const QString& second : idsIn(columns.isSif ? QList<int>(rest.begin(), rest.end()) : columns.sides[1]))
                add(first, second);
        return true;
    });
    for (auto& [name, members] : partners) {
        sortAndDropRepeats(members);
        pairs.sets.push_back({name, std::move(members), {}});
    }
    if (pairs.sets.empty())
        throw InputError(source.name(), 0,
                         "no pairs of proteins were found. Use a BioGRID or STRING file, or two columns.");
    if (columns.score >= 0)
        pairs.origin.notes << "Pairs with a combined score under 400 were passed over.";
    return pairs;
}

} // namespace coregulon
