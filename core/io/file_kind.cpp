#include "core/io/file_kind.h"

#include "core/base/errors.h"
#include "core/data/limits.h"
#include "core/io/fasta_reader.h"
#include "core/io/interaction_reader.h"
#include "core/io/motif_reader.h"
#include "core/io/name_reader.h"
#include "core/io/numbers.h"
#include "core/io/rows.h"
#include "core/io/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

namespace coregulon {

namespace {

struct Census {
    int rows = 0;
    int singleCellRows = 0;
    int widest = 0;
    int cells = 0; ///< After the first of each row.
    int numbers = 0;
    int flags = 0;
    QSet<QString> firsts;
    QSet<QString> seconds;
};

Census censusOf(std::span<const TextRow> rows) {
    Census census;
    for (const TextRow& row : rows) {
        QStringList cells = row.cells;
        cells.removeIf(isMissingCell);
        ++census.rows;
        census.singleCellRows += int(cells.size() <= 1);
        census.widest = std::max(census.widest, int(cells.size()));
        census.firsts << cells.value(0);
        census.seconds << cells.value(1);
        for (const QString& cell : cells.mid(1, 200)) {
            ++census.cells;
            census.numbers += int(couldBeNumber(cell));
            census.flags += int(cell == "0" || cell == "1");
        }
    }
    return census;
}

bool headsSampleSheet(const TextRow& row) {
    static const QRegularExpression design(
        R"(^(time.*|minutes?|hours?|days?|(bio)?rep(licate)?|series|strain|condition|treatment|genotype|group)$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto designColumns = row.cells.mid(1).filter(design).size();
    const bool listsSamples = row[0].isEmpty() || std::ranges::any_of(row.cells, headsSamples);
    static const QRegularExpression digit(R"(\d)");
    return listsSamples && designColumns > 0 && row.cells.filter(digit).size() < 2 && row.cells.size() < 40;
}

/// Sets of genes look alike whatever they stand for, so here the file's name has to tell.
FileKind kindOfSets(const QString& name) {
    const auto says = [&](const char* words) { return name.contains(QRegularExpression(words)); };
    if (says("motif.*(link|factor|regulator)"))
        return FileKind::MotifLinks;
    if (says("motif|fimo"))
        return FileKind::Motifs;
    if (says("known|documented|yeastract|regulon|trrust"))
        return FileKind::Known;
    if (says("biogrid|string|interact|ppi"))
        return FileKind::Interactions;
    if (says("bind|bound|chip|harbison"))
        return FileKind::Binding;
    if (says("function|pathway|kegg|reactome|hallmark|complex|msigdb|symbols\\.gmt"))
        return FileKind::OtherSets;
    return says("module|cluster|group") ? FileKind::Rivals : FileKind::Motifs;
}

} // namespace

bool isOntology(const Source& source) {
    bool found = false;
    JobControl job(1);
    if (containerOf(source) == Container::Text)
        readLines(source, job, [&](std::string_view line, int number) {
            found = line.starts_with("format-version:") || line.starts_with("[Term]");
            return !found && number < 20;
        });
    return found;
}

FileKind recogniseKind(const Source& source) {
    const QString name = source.name().toLower();
    if (isOntology(source))
        return name.contains("slim") ? FileKind::Slim : FileKind::Ontology;
    if (isMotifLibrary(source))
        return FileKind::Library;
    if (const std::optional<FileKind> kind = kindOfSequence(source))
        return *kind;
    std::vector<TextRow> rows = readHead(source, formatOf(source));
    const auto anyRow = [&](const auto& test) { return std::ranges::any_of(rows, test); };
    if (anyRow([](const TextRow& row) {
            return row[0].startsWith("!Series_") || row[0].startsWith("!dataset_") || row[0].startsWith("#1.");
        }))
        return FileKind::Expression;
    if (anyRow([](const TextRow& row) {
            return row.cells.contains("sequence_name") || row.cells.contains("sequence name");
        }))
        return FileKind::Motifs;
    if (anyRow(headsInteractions))
        return FileKind::Interactions;
    std::erase_if(rows, [](const TextRow& row) { return isRemark(row[0]); });
    if (rows.empty())
        throw InputError(source.name(), 0, "the file has no rows.");
    if (const NameFormat format = nameFormatOf(rows[0].cells); format != NameFormat::Columns)
        return format == NameFormat::Gaf          ? FileKind::Annotations
               : format == NameFormat::Annotation ? FileKind::GeneModels
                                                  : FileKind::Names;
    if (rows[0].cells.filter("p-val", Qt::CaseInsensitive).size() > 10)
        return FileKind::Binding;
    if (std::ranges::any_of(std::span(rows).first(std::min<size_t>(3, rows.size())), headsSampleSheet))
        return FileKind::SampleSheet;

    const Census census = censusOf(std::span(rows).subspan(rows.size() / 4));
    if (name.contains(".gmt") || name.contains(".sif"))
        return kindOfSets(name);
    const auto withGoIds =
        std::ranges::count_if(rows, [](const TextRow& row) { return row.cells.join(' ').contains("GO:"); });
    if (2 * withGoIds > std::ssize(rows) && 4 * census.numbers < std::max(1, census.cells))
        return census.widest == 1 ? FileKind::Slim : FileKind::Annotations;
    if (2 * census.singleCellRows > census.rows || (rows.size() == 1 && census.numbers == 0))
        return FileKind::Regulators;
    if (4 * census.numbers >= census.cells)
        return (census.flags == census.numbers && census.widest > 2) || name.contains("motif") || name.contains("bind")
                   ? kindOfSets(name)
                   : FileKind::Expression;
    if (name.contains(QRegularExpression(R"(regulator|(^|[^a-z])tfs?([^a-z]|$))")) &&
        census.firsts.size() == census.rows && census.widest <= 4)
        return FileKind::Regulators;
    if (const FileKind kind = kindOfSets(name);
        kind == FileKind::Known || kind == FileKind::Interactions || kind == FileKind::MotifLinks)
        return kind;
    const bool oneToOne = 5 * std::min(census.firsts.size(), census.seconds.size()) > 3 * census.rows;
    return census.widest <= 3 && oneToOne ? FileKind::Names : kindOfSets(name);
}

/// A genome's first record is longer than any promoter, or says what it is.
std::optional<FileKind> kindOfSequence(const Source& source) {
    JobControl job(1);
    bool isFasta = false;
    if (containerOf(source) == Container::Text)
        readText(source, job, [&](std::string_view piece) {
            isFasta = toText(piece.substr(0, 100)).trimmed().startsWith('>');
            return false;
        });
    if (!isFasta)
        return std::nullopt;
    static const QRegularExpression contig(R"(^(chr|contig|scaffold|NODE_)\w*(\s|$)|\sdna(_[rs]m)?:)",
                                           QRegularExpression::CaseInsensitiveOption);
    bool isGenome = false;
    qint64 bases = 0;
    int records = 0;
    const auto begin = [&](const QString& header) {
        isGenome = header.contains(contig);
        bases = 0;
        return !isGenome && ++records < 100;
    };
    const auto add = [&](std::string_view piece) {
        isGenome = (bases += std::ssize(piece)) > kMaxPromoterLength;
        return !isGenome;
    };
    readFasta(source, job, {begin, add});
    return isGenome ? FileKind::Genome : FileKind::Promoters;
}

} // namespace coregulon
