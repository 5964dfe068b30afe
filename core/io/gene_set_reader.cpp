#include "core/io/gene_set_reader.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/limits.h"
#include "core/io/expression_reader.h"
#include "core/io/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

namespace coregulon {

namespace {

constexpr double kMemberP = 0.01;

using Rows = std::span<const TextRow>;

class SetBuilder {
public:
    SetBuilder(const QString& file, int mostSets) : m_mostSets(mostSets) { m_sets.origin.file = file; }

    int addGene(const QString& gene) {
        const auto found = m_geneIndex.constFind(gene);
        if (found != m_geneIndex.cend())
            return *found;
        m_sets.genes << gene;
        return m_geneIndex[gene] = int(m_sets.genes.size()) - 1;
    }

    void add(const QString& set, const QString& gene, int line, std::optional<double> p = {}) {
        if (set.isEmpty() || isMissingCell(gene))
            return;
        m_members[set].emplace_back(addGene(gene), p);
        if (m_members.size() > m_mostSets)
            throw InputError(m_sets.origin.file, line,
                             QString("there are more than the limit of %1 sets.").arg(groupedNumber(m_mostSets)));
    }

    GeneSets finish(const QString& description, bool limitsGenes = false) {
        for (auto entry = m_members.begin(); entry != m_members.end(); ++entry) {
            std::ranges::sort(entry.value());
            GeneSet& set = m_sets.sets.emplace_back(GeneSet{entry.key()});
            for (const auto& [gene, p] : entry.value()) {
                if (!set.members.empty() && set.members.back() == gene)
                    continue;
                set.members.push_back(gene);
                if (p)
                    set.p.push_back(*p);
            }
        }
        if (m_sets.sets.empty())
            throw InputError(m_sets.origin.file, 1,
                             "no set with genes was found. Each row should hold a motif’s name and then its genes.");
        std::ranges::sort(m_sets.sets, {}, &GeneSet::name);
        m_sets.origin.notes << "Read as " + description + '.';
        m_sets.limitsGenes = limitsGenes;
        return std::move(m_sets);
    }

private:
    int m_mostSets;
    GeneSets m_sets;
    QHash<QString, int> m_geneIndex;
    QHash<QString, std::vector<std::pair<int, std::optional<double>>>> m_members;
};

QStringList filledCells(const TextRow& row) {
    QStringList cells = row.cells;
    cells.removeAll("");
    return cells;
}

QStringList columnOf(Rows rows, int column) {
    QStringList cells;
    for (const TextRow& row : rows)
        if (!row[column].isEmpty())
            cells << row[column];
    return cells;
}

double shareKnown(const QStringList& cells, const KnownGene& isGene) {
    return double(std::ranges::count_if(cells, isGene)) / double(std::max<qsizetype>(1, cells.size()));
}

qsizetype distinctKnown(QStringList cells, const KnownGene& isGene) {
    cells.removeDuplicates();
    return std::ranges::count_if(cells, isGene);
}

bool isMatrix(Rows head) {
    qsizetype numbers = 0;
    qsizetype cells = 0;
    for (const TextRow& row : head.subspan(head.size() / 2)) {
        for (const QString& cell : filledCells(row).mid(1)) {
            ++cells;
            // Entrez ids in a list are numbers too, but large ones.
            numbers += qsizetype(couldBeNumber(cell) && cell.toDouble() < 100);
        }
    }
    return 5 * numbers > 3 * cells;
}

/// Where each factor has a p-value beside a ratio or the like, only the p-values count.
void keepPValueColumns(TableLayout& layout) {
    static const QRegularExpression mark(R"([\s_.:-]*(?<![a-z])p[\s_.-]?val(ue)?s?[\s_.:-]*)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (layout.genesInColumns || layout.headers.filter(mark).size() < 2)
        return;
    for (int column = 0; column < layout.headers.size(); ++column) {
        const bool holdsP = layout.headers[column].contains(mark);
        if (holdsP || layout.roles[column] == ColumnRole::Sample)
            layout.roles[column] = holdsP ? ColumnRole::Sample : ColumnRole::Ignore;
        layout.headers[column].remove(mark);
    }
}

GeneSets readMatrix(const Source& source, const KnownGene& isGene, SetOptions setOptions, JobControl& job) {
    ReadOptions options;
    TableLayout layout = guessLayout(source, options);
    const std::vector<int> ids = layout.columnsWith(ColumnRole::Id);
    // Motifs are often named after genes, so go by how many genes each side knows and not by its share.
    const auto across = distinctKnown(layout.headers, isGene);
    const auto down = ids.empty() ? 0 : distinctKnown(columnOf(layout.head, ids[0]), isGene);
    if (across != down && !setOptions.setsAreGenes) {
        options.orientation = across > down ? Orientation::GenesInColumns : Orientation::GenesInRows;
        layout = guessLayout(source, options);
    }
    keepPValueColumns(layout);
    const ExpressionTable table = readExpression(layout, job);
    const auto isFraction = [](double value) { return !isMissing(value) && value != std::floor(value); };
    const bool holdsP = std::ranges::any_of(table.values.values(), isFraction);
    SetBuilder builder(source.name(), setOptions.mostSets);
    for (int row = 0; row < table.values.rows(); ++row) {
        if (table.ids[row].isEmpty())
            continue;
        builder.addGene(table.ids[row]);
        for (int column = 0; column < table.values.columns(); ++column) {
            const double value = table.values(row, column);
            if (value < 0 || (holdsP && value > 1))
                throw InputError(source.name(), table.lines[row],
                                 QString("%1 is neither a count of sites nor a p-value. A motif table holds 0 and 1, "
                                         "counts, or p-values.")
                                     .arg(exactNumber(value)));
            if (holdsP ? value < (setOptions.keepsP ? kLoosestBindingP : kMemberP) : value > 0)
                builder.add(table.samples[column], table.ids[row], table.lines[row],
                            holdsP && setOptions.keepsP ? std::optional(value) : std::nullopt);
        }
    }
    return builder.finish(holdsP ? QString("a matrix of p-values") +
                                       (setOptions.keepsP ? "" : ", where those below 0.01 count")
                                 : "a matrix of genes and sets",
                          true);
}

/// Which cells of a row are a set's name, and which its genes.
struct ListShape {
    QString description;
    int keyColumn = 0;
    int firstMember = 1;
    int lastMember = std::numeric_limits<int>::max() - 1;
    bool keyIsGene = false;
    bool byColumn = false;
    int firstLine = 1;
};

std::optional<ListShape> fimoShape(Rows head) {
    for (const TextRow& row : head.first(std::min<size_t>(head.size(), 5))) {
        const int genes = int(row.cells.indexOf(QRegularExpression("sequence[_ ]name")));
        if (genes > 0)
            return ListShape{"a FIMO table", row[1] == "motif_alt_id" ? 1 : 0, genes, genes, false, false,
                             row.line + 1};
    }
    return {};
}

ListShape listShape(Rows rows, const KnownGene& isGene, bool setsAreGenes) {
    // Titles have one cell.
    while (rows.size() > 1 && filledCells(rows[0]).size() < 2)
        rows = rows.subspan(1);
    ListShape shape;
    shape.firstLine = rows[0].line;
    while (shape.keyColumn < rows[0].cells.size() && columnOf(rows, shape.keyColumn).isEmpty())
        shape.firstMember = ++shape.keyColumn + 1;
    const QStringList keys = columnOf(rows, shape.keyColumn);
    const QStringList seconds = columnOf(rows, shape.firstMember);
    QStringList later;
    for (const TextRow& row : rows.first(std::min<size_t>(rows.size(), 300)))
        later << filledCells(row).mid(2, 50);

    const qsizetype knownKeys = distinctKnown(keys, isGene);
    const qsizetype knownOthers = distinctKnown(seconds + later, isGene);
    const bool headerLike = headsIds(rows[0][shape.keyColumn]) || headsIds(rows[0][shape.firstMember]) ||
                            rows[0].cells.contains(QString("motif"), Qt::CaseInsensitive) ||
                            rows[0].cells.contains(QString("target"), Qt::CaseInsensitive);
    const bool firstRowNames = shareKnown(filledCells(rows[0]), isGene) < shareKnown(keys.mid(1), isGene) - 0.3;
    const bool keysRepeat = QSet(keys.begin(), keys.end()).size() < keys.size() * 4 / 5;
    if (!setsAreGenes && !headerLike && firstRowNames && !keysRepeat && shareKnown(seconds.mid(1), isGene) > 0.5) {
        shape.byColumn = true;
        shape.description = "a list of genes under each set’s name";
        return shape;
    }
    shape.firstLine += int(headerLike);
    shape.keyIsGene =
        setsAreGenes ? rows[0][shape.keyColumn].startsWith("target", Qt::CaseInsensitive) : knownKeys > knownOthers;
    if (later.isEmpty()) {
        shape.description = shape.keyIsGene ? "pairs of a gene and a set" : "pairs of a set and a gene";
    } else if (shape.keyIsGene) {
        shape.description = "a list of sets for each gene";
        // Under "gene, motif, remarks" only one column holds sets, and under "gene, motif 1, motif 2" all do.
        const QString nextHeading = rows[0][shape.firstMember + 1];
        const bool restIsOther = headerLike && !nextHeading.isEmpty() &&
                                 !nextHeading.startsWith(rows[0][shape.firstMember].left(2), Qt::CaseInsensitive);
        shape.lastMember = keysRepeat || restIsOther ? shape.firstMember : shape.lastMember;
    } else {
        // GMT has a description, and SIF a kind of link, before the genes.
        const bool skipsSecond =
            seconds.size() < keys.size() / 2 || shareKnown(seconds, isGene) <= shareKnown(later, isGene) / 2;
        const bool restAreScores = shareKnown(later, isGene) < shareKnown(seconds, isGene) / 4;
        shape.firstMember += int(skipsSecond);
        shape.lastMember = restAreScores ? shape.firstMember : shape.lastMember;
        shape.description =
            skipsSecond ? "a name, a description and then genes in each row" : "a list of genes for each set";
    }
    return shape;
}

} // namespace

GeneSets readGeneSets(const Source& source, const KnownGene& isGene, JobControl& job, SetOptions options) {
    const TableFormat format = formatOf(source);
    std::vector<TextRow> head = readHead(source, format);
    const std::optional<ListShape> fimo = fimoShape(head);
    std::erase_if(head, [](const TextRow& row) { return isRemark(row[0]); });
    if (head.empty())
        throw InputError(source.name(), 0, "the file has no rows.");
    if (head[0][0].startsWith('>') || head[0][0].startsWith("MEME version"))
        throw InputError(source.name(), head[0].line,
                         "this holds sequences or motif matrices. What is needed is a table of which genes have which "
                         "motif, such as FIMO writes.");
    if (!fimo && isMatrix(head))
        return readMatrix(source, isGene, options, job);

    const ListShape shape = fimo ? *fimo : listShape(head, isGene, options.setsAreGenes);
    SetBuilder builder(source.name(), options.mostSets);
    TextRow names;
    readRows(source, format, job, [&](Row cells) {
        const TextRow row = TextRow::of(cells);
        if (row.line < shape.firstLine || isRemark(row[0]))
            return true;
        if (shape.byColumn && row.line == shape.firstLine) {
            names = row;
            return true;
        }
        const QString key = row[shape.keyColumn].isEmpty() && fimo ? row[0] : row[shape.keyColumn];
        const int end = std::min(int(row.cells.size()), shape.lastMember + 1);
        for (int column = shape.byColumn ? 0 : shape.firstMember; column < end; ++column) {
            if (shape.keyIsGene)
                builder.add(row[column], key, row.line);
            else
                builder.add(shape.byColumn ? names[column] : key, row[column], row.line);
        }
        return true;
    });
    return builder.finish(shape.description);
}

GeneList readGeneList(const Source& source, const KnownGene& isGene, JobControl& job) {
    static const QRegularExpression between(R"([\s,;]+)");
    std::vector<QStringList> columns;
    QStringList all;
    int rows = 0;
    readRows(source, formatOf(source), job, [&](Row cells) {
        const TextRow row = TextRow::of(cells);
        if (isRemark(row[0]))
            return true;
        columns.resize(std::max<size_t>(columns.size(), row.cells.size()));
        for (int column = 0; column < row.cells.size(); ++column) {
            const QStringList words =
                isGene(row[column]) ? QStringList{row[column]} : row[column].split(between, Qt::SkipEmptyParts);
            // A cell of several words is a list if most are genes, and otherwise a title or a description.
            if (words.size() == 1 || shareKnown(words, isGene) >= 0.5) {
                columns[column] << words;
                all << words;
            }
        }
        if (++rows > kMaxRows)
            throw InputError(source.name(), row.line,
                             QString("the list is longer than the limit of %1 genes.").arg(groupedNumber(kMaxRows)));
        return true;
    });
    if (all.isEmpty())
        throw InputError(source.name(), 0, "no gene ids were found. List one on each line.");
    const auto known = [&](const QStringList& cells) { return distinctKnown(cells, isGene); };
    const QStringList& best = *std::ranges::max_element(columns, {}, known);
    // Genes in several columns are running text; one column of them among others is a table.
    GeneList list{{source.name(), {}}, best};
    for (const QStringList& column : columns)
        if (&column != &best && (rows < 3 || shareKnown(column, isGene) > 0.5))
            list.genes << column;
    static const QRegularExpression heading("^(regulators?|tfs?|factors?)$", QRegularExpression::CaseInsensitiveOption);
    list.genes.removeIf(
        [&](const QString& id) { return !isGene(id) && (headsIds(id) || headsNames(id) || id.contains(heading)); });
    list.genes.removeDuplicates();
    list.genes.sort();
    return list;
}

} // namespace coregulon
