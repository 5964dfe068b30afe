#include "core/io/tables.h"

#include <cmath>

namespace coregulon {

TableStart tsvTable(QIODevice& out, Reader reader) {
    return [&out, reader](const std::vector<Heading>& headings) {
        const RowWriter write = [&out, reader](QStringList cells) {
            if (reader == Reader::Spreadsheet)
                std::ranges::transform(cells, cells.begin(), inertCell);
            out.write(tsvRow(cells));
        };
        QStringList names;
        for (const Heading& heading : headings)
            names << heading.name;
        write(names);
        return write;
    };
}

TableSink tsvTables(const QDir& folder, OutputFiles& files) {
    return [folder, &files](const QString& name) { return tsvTable(files.add(folder.filePath(name + ".tsv"))); };
}

QString tableNumber(double value) {
    return std::isnan(value) ? "NaN" : QString::number(value, 'g', 6);
}

QStringList tableNumbers(std::span<const double> values) {
    QStringList cells;
    std::ranges::transform(values, std::back_inserter(cells), tableNumber);
    return cells;
}

} // namespace coregulon
