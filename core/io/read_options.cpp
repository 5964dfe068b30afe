#include "core/io/table_layout.h"

#include <QRegularExpression>

namespace coregulon {

namespace {

QStringList roleNames() {
    return {"id", "name", "sample", "ignore"};
}

QString rolesText(const std::map<int, ColumnRole>& roles) {
    QStringList parts;
    for (const auto& [column, role] : roles)
        parts << QString("%1=%2").arg(column + 1).arg(roleNames()[int(role)]);
    return parts.join(',');
}

bool parseRoles(const QString& text, std::map<int, ColumnRole>& roles) {
    std::map<int, ColumnRole> parsed;
    for (const QString& part : text.split(',', Qt::SkipEmptyParts)) {
        const auto match = QRegularExpression(R"(^\s*(\d{1,6})(?:-(\d{1,6}))?\s*=\s*(\w+)\s*$)").match(part);
        const auto role = roleNames().indexOf(match.captured(3).toLower());
        const int first = match.captured(1).toInt();
        if (role < 0 || first < 1)
            return false;
        for (int column = first; column <= std::max(first, match.captured(2).toInt()); ++column)
            parsed[column - 1] = ColumnRole(role);
    }
    roles = parsed;
    return true;
}

} // namespace

Parameters ReadOptions::parameters() {
    return {
        textParameter({"sheet", "Sheet", "The sheet of a workbook, by name or number."}, sheet),
        choiceParameter({"separator", "Separator", "What stands between the cells of a text file."}, separator,
                        {{"auto", "Automatic"},
                         {"tab", "Tab"},
                         {"comma", "Comma"},
                         {"semicolon", "Semicolon"},
                         {"space", "Space"},
                         {"bar", "Bar"}}),
        choiceParameter({"decimal", "Decimal mark", "Whether one and a half is written 1.5 or 1,5."}, decimalMark,
                        {{"auto", "Automatic"}, {"point", "Point (1.5)"}, {"comma", "Comma (1,5)"}}),
        choiceParameter({"encoding", "Characters", "Choose Western if accents or µ show as �."}, encoding,
                        {{"unicode", "Unicode"}, {"western", "Western"}}),
        customParameter(
            {"header-row", "Header row", "The line with the sample names, counted from 1, or 0 if there is none."},
            "“auto” or a line number", [this] { return headerLine ? QString::number(*headerLine) : "auto"; },
            [this](const QString& text) {
                bool isNumber = false;
                const int line = text.toUShort(&isNumber);
                if (isNumber || text == "auto")
                    headerLine = isNumber ? std::optional(line) : std::nullopt;
                return isNumber || text == "auto";
            }),
        switchParameter({"words-missing", "Words count as missing",
                         "Takes a cell such as <0.1 or n.d. among the numbers as a missing value."},
                        wordsAreMissing),
        choiceParameter({"orientation", "Genes are in", "Whether each row or each column is a gene."}, orientation,
                        {{"auto", "Automatic"}, {"rows", "Rows"}, {"columns", "Columns"}}),
        customParameter(
            {"columns", "Column roles", "Roles by column number, such as 1=ignore,2=id,3=name,4-9=sample."},
            "roles such as 1=ignore,2=id,3=name,4-9=sample", [this] { return rolesText(roles); },
            [this](const QString& text) { return parseRoles(text, roles); }),
    };
}

} // namespace coregulon
