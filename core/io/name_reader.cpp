#include "core/io/name_reader.h"

#include "core/base/errors.h"
#include "core/io/gene_model_reader.h"
#include "core/io/rows.h"
#include "core/io/vocabulary.h"

#include <QHash>

namespace coregulon {

namespace {

GeneName nameIn(const QStringList& cells, NameFormat format) {
    const auto cell = [&](int column) { return cells.value(column).trimmed(); };
    switch (format) {

    case NameFormat::Gaf:
        return {cell(1), cell(2), cell(10).split('|'), cell(9)};
    case NameFormat::SgdFeatures:
        return {cell(3), cell(4), cell(5).split('|') << cell(0), cell(15)};
    default:
        break;
    }
    return headsIds(cell(0)) || cell(1).isEmpty() ? GeneName{} : GeneName{cell(0), cell(1), {}, cell(2)};
}

} // namespace

NameFormat nameFormatOf(const QStringList& cells) {
    if (cells.size() == 9 && cells[3].toLongLong() > 0 && cells[4].toLongLong() > 0 && cells[6].size() == 1 &&
        QString("+-.?").contains(cells[6]) && cells[8].size() > 3)
        return NameFormat::Annotation;
    if (cells.size() >= 15 && cells[4].startsWith("GO:"))
        return NameFormat::Gaf;
    if (cells.size() >= 15 && cells[0].startsWith("S0000") && cells[1].toDouble() == 0 && cells[1].size() > 2)
        return NameFormat::SgdFeatures;
    return NameFormat::Columns;
}

NameTable readNames(const Source& source, JobControl& job) {
    const TableFormat tableFormat = formatOf(source);
    const std::vector<TextRow> head = readHead(source, tableFormat);
    const auto first = std::ranges::find_if(head, [](const TextRow& row) { return !isRemark(row[0]); });
    const NameFormat format = first == head.end() ? NameFormat::Columns : nameFormatOf(first->cells);

    if (format == NameFormat::Annotation)
        return readGeneModels(source, job).names;

    NameTable table{{source.name(), {}}, {}};
    QHash<QString, size_t> indexOfId;
    const auto take = [&](const QStringList& cells) {
        GeneName gene = isRemark(cells.value(0)) ? GeneName{} : nameIn(cells, format);
        gene.aliases.removeAll("");
        if (gene.id.isEmpty())
            return;
        if (!indexOfId.contains(gene.id)) {
            indexOfId[gene.id] = table.genes.size();
            table.genes.push_back(gene);
        } else if (format == NameFormat::Columns) {
            table.genes[indexOfId[gene.id]].aliases << gene.name;
        }
    };
    if (format == NameFormat::Columns) {
        readRows(source, tableFormat, job, [&](Row row) {
            take(TextRow::of(row).cells);
            return true;
        });
    } else {
        // In these formats a quote is only text.
        readLines(source, job, [&](std::string_view line, int) {
            take(toText(line).split('\t'));
            return true;
        });
    }
    if (table.genes.empty())
        throw InputError(source.name(), 0,
                         "no gene names were found. Use a GFF3, GTF or GAF file, or two columns of id and name.");
    return table;
}

} // namespace coregulon
