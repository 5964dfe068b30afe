#include "core/prepare/mangled_ids.h"

#include "core/base/text.h"
#include "core/io/vocabulary.h"
#include "core/prepare/gene_index.h"

#include <QDate>
#include <QRegularExpression>

namespace coregulon {

namespace {

/// The gene symbols that a spreadsheet would have shown as this date.
QStringList readingsOf(const QString& date) {
    const QStringList months{"JAN", "FEB", "MAR MARC MARCH", "APR", "MAY", "JUN",
                             "JUL", "AUG", "SEP SEPT",       "OCT", "NOV", "DEC"};
    const QDate iso = QDate::fromString(date.left(10), Qt::ISODate);
    const QString month = QRegularExpression("[A-Z]{3}").match(date.toUpper()).captured();
    const int day = iso.isValid() ? iso.day() : QRegularExpression(R"(\d+)").match(date).captured().toInt();
    QStringList readings;
    for (int index = 0; index < months.size(); ++index)
        if (iso.isValid() ? iso.month() == index + 1 : months[index].left(3) == month)
            for (const QString& stem : months[index].split(' '))
                readings << stem + QString::number(day);
    return readings;
}

} // namespace

QStringList restoreDateIds(const ExpressionTable& table, const std::shared_ptr<const NameTable>& names,
                           QStringList& notes) {
    QStringList ids = table.ids;
    QStringList restored;
    QStringList remaining;
    std::optional<GeneIndex> index;
    for (int row = 0; row < ids.size(); ++row) {
        if (!looksLikeDate(ids[row]))
            continue;
        if (!index)
            index.emplace(QStringList(), QStringList(), names);
        QHash<const GeneName*, QString> genes;
        for (const QString& reading : readingsOf(ids[row]))
            if (const GeneName* entry = index->entryOf(reading))
                genes.insert(entry, reading);
        const QString cell = QString("%1 on line %2").arg(ids[row], QString::number(table.lines[row]));
        if (genes.size() == 1) {
            ids[row] = *genes.cbegin();
            restored << cell + " is " + ids[row];
        } else {
            remaining << cell;
        }
    }
    if (!restored.isEmpty())
        notes << QString("%1 restored from the loaded names: %2.")
                     .arg(counted(restored.size(), "id that had become a date was", "ids that had become dates were"),
                          examplesOf(restored, 30));
    if (!remaining.isEmpty())
        notes << QString("%1 a spreadsheet turned into a date, and will match no other file until retyped: %2.")
                     .arg(counted(remaining.size(), "id looks like a gene name that", "ids look like gene names that"),
                          examplesOf(remaining, 30));
    return ids;
}

} // namespace coregulon
