#include "core/io/annotation_reader.h"

#include "core/base/errors.h"
#include "core/io/name_reader.h"
#include "core/io/rows.h"

#include <QHash>
#include <QRegularExpression>

namespace coregulon {

namespace {

class AnnotationBuilder {
public:
    explicit AnnotationBuilder(const QString& file) : m_genes{{file, {}}, {}} { m_out.origin.file = file; }

    void addGafLine(const QString& line, int number) {
        const QList<QStringView> cells = QStringView(line).split('\t');
        if (line.startsWith('!') || line.trimmed().isEmpty())
            return;
        if (cells.size() < 13 || !cells[4].startsWith(u"GO:"))
            throw InputError(m_out.origin.file, number,
                             "this is not a whole GAF line. The file seems to be cut short; download it again.");
        if (cells[3].startsWith(u"NOT", Qt::CaseInsensitive) || cells[3].contains(u"|NOT"))
            return;
        const QString id = cells[1].toString();
        if (!m_geneOfId.contains(id)) {
            m_genes.genes.push_back(
                {id, cells[2].toString(), cells[10].toString().split('|', Qt::SkipEmptyParts), cells[9].toString()});
            if (m_out.taxon.isEmpty())
                m_out.taxon = cells[12].toString().section('|', 0, 0);
        }
        add(id, cells[4].toString(), Aspect(QStringView(u"PFC").indexOf(cells[8].left(1)) + 1), cells[6].toString());
    }

    void addRow(const TextRow& row) {
        static const QRegularExpression goId(R"(GO:\d{7})", QRegularExpression::CaseInsensitiveOption);
        const auto gene = std::ranges::find_if(
            row.cells, [](const QString& cell) { return !cell.isEmpty() && !cell.contains(goId); });
        if (gene == row.cells.end() || isRemark(row[0]))
            return;
        for (const QRegularExpressionMatch& match : goId.globalMatch(row.cells.join(' '))) {
            if (!m_geneOfId.contains(*gene))
                m_genes.genes.push_back({*gene, {}, {}, {}});
            add(*gene, match.captured().toUpper(), Aspect::Other, {});
        }
    }

    Annotations finish() {
        if (m_out.links.empty())
            throw InputError(m_out.origin.file, 0,
                             "no GO annotations were found. Use a GAF file, or rows of a gene and GO ids such as "
                             "GO:0007049. Other kinds of gene sets can be added as such.");
        m_out.genes = std::make_shared<const NameTable>(std::move(m_genes));
        return std::move(m_out);
    }

private:
    static int numberOf(const QString& key, QHash<QString, int>& numbers) {
        const auto found = numbers.constFind(key);
        return found != numbers.cend() ? *found : *numbers.insert(key, int(numbers.size()));
    }

    void add(const QString& gene, const QString& term, Aspect aspect, const QString& code) {
        const Annotation& link = m_out.links.emplace_back(
            Annotation{numberOf(gene, m_geneOfId), numberOf(term, m_termOfId), numberOf(code, m_codeOfName)});
        if (link.term == m_out.terms.size()) {
            m_out.terms << term;
            m_out.aspects.push_back(aspect);
        }
        if (link.code == m_out.codes.size())
            m_out.codes << code;
    }

    Annotations m_out;
    NameTable m_genes;
    QHash<QString, int> m_geneOfId;
    QHash<QString, int> m_termOfId;
    QHash<QString, int> m_codeOfName;
};

} // namespace

Annotations readAnnotations(const Source& source, JobControl& job) {
    const TableFormat format = formatOf(source);
    const bool isGaf = std::ranges::any_of(readHead(source, format), [](const TextRow& row) {
        return row[0].startsWith("!gaf-version") || nameFormatOf(row.cells) == NameFormat::Gaf;
    });
    AnnotationBuilder builder(source.name());
    if (isGaf && format.container == Container::Text) {
        // In a GAF a quote is only text.
        readLines(source, job, [&](std::string_view line, int number) {
            builder.addGafLine(toText(line), number);
            return true;
        });
    } else {
        readRows(source, format, job, [&](Row cells) {
            TextRow row = TextRow::of(cells);
            row.cells.resize(std::max<qsizetype>(row.cells.size(), 15));
            isGaf ? builder.addGafLine(row.cells.join('\t'), row.line) : builder.addRow(row);
            return true;
        });
    }
    return builder.finish();
}

} // namespace coregulon
