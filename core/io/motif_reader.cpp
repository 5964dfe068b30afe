#include "core/io/motif_reader.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/bases.h"
#include "core/data/limits.h"
#include "core/io/numbers.h"
#include "core/io/rows.h"

#include <QHash>
#include <QRegularExpression>

#include <map>
#include <numeric>

namespace coregulon {

namespace {

constexpr int kShortestMotif = 4;

struct MotifLine {
    QString text;
    int number = 0;

    [[nodiscard]] QStringList words() const { return text.simplified().split(' '); }
};
using MotifLines = std::span<const MotifLine>;
using NumberRows = std::vector<std::vector<double>>;

enum class MotifFormat { Meme, Transfac, Headed, Words };

std::vector<MotifLine> linesOf(const Source& source, size_t most, JobControl& job) {
    std::vector<MotifLine> lines;
    readLines(source, job, [&](std::string_view line, int number) {
        const QString text = toText(line.substr(0, 10'000)).trimmed();
        if (!text.isEmpty() && !text.startsWith('#'))
            lines.push_back({text, number});
        return lines.size() < most;
    });
    return lines;
}

bool headsTransfacMatrix(const MotifLine& line) {
    static const QRegularExpression heading(R"(^P[O0]\s+[ACGT]\s+[ACGT]\s)");
    return line.text.contains(heading);
}

MotifFormat formatOfMotifs(MotifLines lines) {
    for (const MotifLine& line : lines) {
        if (line.text.startsWith("MEME version") || line.text.startsWith("MOTIF "))
            return MotifFormat::Meme;
        if (headsTransfacMatrix(line))
            return MotifFormat::Transfac;
        if (line.text.startsWith('>'))
            return MotifFormat::Headed;
    }
    return MotifFormat::Words;
}

/// Without the base that may label the row, the consensus that may end it, and brackets. Empty if it is other text.
std::vector<double> numbersIn(const MotifLine& line) {
    static const QRegularExpression decoration(R"(^[ACGTacgt]\b|[\[\]|:]|\s[A-Za-z]$)");
    std::vector<double> numbers;
    for (const QString& word : QString(line.text).replace(decoration, " ").simplified().split(' ')) {
        const std::optional<double> value = parseCell(word.toUtf8().constData(), DecimalMark::Point);
        if (!value || isMissing(*value))
            return {};
        numbers.push_back(*value);
    }
    return numbers;
}

NumberRows leadingRows(MotifLines lines) {
    NumberRows rows;
    for (size_t index = 0; index < lines.size() && !rows.emplace_back(numbersIn(lines[index])).empty();)
        ++index;
    std::erase(rows, std::vector<double>());
    return rows;
}

QStringList cellsOfWordLine(const MotifLine& line) {
    static const QRegularExpression between(R"("?\s*[\t,;]\s*"?|^"|"$)");
    const QStringList cells = line.text.split(between, Qt::SkipEmptyParts);
    return cells.size() > 1 ? cells : cells.value(0).simplified().split(' ');
}

bool isWord(const QString& cell) {
    return cell.size() >= kShortestMotif && cell.size() <= kMaxMotifWidth && frequenciesOfWord(cell);
}

class MotifParser {
public:
    MotifParser(const Source& source, MotifLines lines) : m_library{{source.name(), {}}, {}}, m_lines(lines) {}

    MotifLibrary parse() {
        switch (formatOfMotifs(m_lines)) {
        case MotifFormat::Meme:
            parseMeme();
            break;
        case MotifFormat::Transfac:
            parseTransfac();
            break;
        case MotifFormat::Headed:
            forEachBlock(">", [&](MotifLines block) { parseHeaded(block); });
            break;
        case MotifFormat::Words:
            parseWords();
        }
        if (m_library.motifs.empty())
            refuse({}, "no motifs were found. Use a MEME, JASPAR or TRANSFAC file, or a list of IUPAC words.");
        return m_library;
    }

private:
    [[noreturn]] void refuse(const MotifLine& line, const QString& cause) const {
        throw InputError(m_library.origin.file, line.number, cause);
    }

    void forEachBlock(const QString& start, const std::function<void(MotifLines)>& take) const {
        const auto starts = [&](const MotifLine& line) { return line.text.startsWith(start); };
        for (auto first = std::ranges::find_if(m_lines, starts); first != m_lines.end();) {
            const auto last = std::find_if(first + 1, m_lines.end(), starts);
            take({first, last});
            first = last;
        }
    }

    void add(const MotifLine& line, Motif motif) {
        if (motif.width() < kShortestMotif || motif.width() > kMaxMotifWidth)
            refuse(line, QString("the motif “%1” has %2, and it needs %3 to %4.")
                             .arg(motif.name, counted(motif.width(), "position"), QString::number(kShortestMotif),
                                  QString::number(kMaxMotifWidth)));
        if (m_library.motifs.size() == kMaxMotifs)
            refuse({}, "the file is past the limit of " + counted(kMaxMotifs, "motif") + '.');
        m_library.motifs.push_back(std::move(motif));
    }

    void addCounts(const MotifLine& line, const QString& name, const QString& accession, const NumberRows& positions) {
        Matrix frequencies(int(positions.size()), kBases);
        for (int position = 0; position < frequencies.rows(); ++position) {
            const std::vector<double>& counts = positions[position];
            const double sum = std::accumulate(counts.begin(), counts.end(), 0.0);
            if (counts.size() != kBases || std::ranges::min(counts) < 0 || !std::isfinite(sum))
                refuse(line, QString("position %1 of the motif “%2” is not four counts or shares, for A, C, G and T.")
                                 .arg(QString::number(position + 1), name));
            for (int base = 0; base < kBases; ++base)
                frequencies(position, base) = sum > 0 ? counts[base] / sum : 1.0 / kBases;
        }
        add(line, {name.isEmpty() ? consensusOf(frequencies) : name, accession, frequencies, false});
    }

    void addWord(const MotifLine& line, const QString& name, const QString& word, const QString& source) {
        const std::optional<Matrix> frequencies = frequenciesOfWord(word);
        if (!frequencies)
            refuse(line, QString("“%1” is no DNA word. IUPAC words have the letters ACGT, RYSWKM, BDHV and N.")
                             .arg(word.left(40)));
        add(line, {name.isEmpty() ? word.toUpper() : name, source, *frequencies, true});
    }

    void parseMeme() {
        Background background{0.25, 0.25, 0.25, 0.25};
        for (size_t index = 0; index + 1 < m_lines.size(); ++index) {
            const QStringList words = m_lines[index + 1].words();
            if (m_lines[index].text.startsWith("Background letter") && words.size() == 2 * qsizetype(kBases))
                for (int base = 0; base < kBases; ++base)
                    background[base] = words[2 * base + 1].toDouble();
        }
        forEachBlock("MOTIF ", [&](MotifLines block) {
            const auto heading = [&](const char* start) {
                return std::ranges::find_if(block, [&](const MotifLine& line) { return line.text.startsWith(start); });
            };
            const QStringList words = block[0].words();
            // MEME's own output has its statistics where a database has the factor's name.
            const bool hasName = words.size() == 3 || (words.size() > 3 && words[3] != "=");
            const bool hasShares = heading("letter-probability") != block.end();
            const auto matrix = heading(hasShares ? "letter-probability" : "log-odds");
            NumberRows rows = matrix == block.end() ? NumberRows() : leadingRows({matrix + 1, block.end()});
            static const QRegularExpression width(R"(\bw=\s*(\d+))");
            if (const auto stated = width.match(rows.empty() ? "" : matrix->text);
                stated.hasMatch() && stated.captured(1).toULongLong() != rows.size())
                refuse(*matrix,
                       QString("the matrix should have %1 rows, and has %2.").arg(stated.captured(1)).arg(rows.size()));
            for (std::vector<double>& row : rows)
                for (size_t base = 0; !hasShares && base < row.size(); ++base)
                    row[base] = background[base % kBases] * std::exp2(row[base] / 100);
            addCounts(block[0], words.value(hasName ? 2 : 1), words.value(1), rows);
        });
    }

    void parseTransfac() {
        QHash<QString, QString> fields;
        NumberRows rows;
        MotifLine heading;
        const auto finishMotif = [&] {
            if (heading.number > 0)
                addCounts(heading, fields.value("NA", fields.value("ID", fields.value("AC"))), fields.value("AC"),
                          rows);
            fields.clear();
            heading = {};
        };
        for (size_t index = 0; index < m_lines.size(); ++index) {
            const MotifLine& line = m_lines[index];
            if (line.text.startsWith("//")) {
                finishMotif();
            } else if (headsTransfacMatrix(line)) {
                if (heading.number > 0 || line.words().mid(1, kBases).join("") != "ACGT")
                    refuse(line, "each matrix must have the columns A, C, G and T, and end with “//”.");
                heading = line;
                rows = leadingRows(m_lines.subspan(index + 1));
                for (std::vector<double>& row : rows)
                    row.erase(row.begin());
            } else {
                fields[line.text.left(2)] = line.text.mid(2).trimmed();
            }
        }
        finishMotif();
    }

    /// JASPAR has a row for each base, and HOMER one for each position.
    void parseHeaded(MotifLines block) {
        const QStringList words = MotifLine{block[0].text.mid(1)}.words();
        NumberRows rows = leadingRows(block.subspan(1));
        if (rows.empty() && block.size() == 2) {
            addWord(block[1], words[0], block[1].text, {});
            return;
        }
        if (rows.size() + 1 != block.size())
            refuse(block[rows.size() + 1], "this line of a motif matrix has something other than numbers.");
        const bool isHomer = words.size() > 2 && couldBeNumber(words[2]);
        if (rows.size() == kBases && !isHomer) {
            NumberRows positions(std::ranges::max(rows, {}, &std::vector<double>::size).size());
            std::vector<int> order = indexRange(kBases);
            std::ranges::stable_sort(order, {},
                                     [&](int row) { return codeOf(block[row + 1].text[0].toUpper().toLatin1()); });
            for (const int row : order)
                for (size_t position = 0; position < rows[row].size(); ++position)
                    positions[position].push_back(rows[row][position]);
            rows = positions;
        }
        addCounts(block[0], words.value(1, words[0]).section('/', 0, isHomer ? 0 : -1), words[0], rows);
    }

    /// A name such as GATA is a word too, so the column of words is the one with more of them, or else with longer
    /// ones.
    void parseWords() {
        static const QRegularExpression heading(R"(^(motif|word|consensus|sequence|pattern|iupac)s?\b)",
                                                QRegularExpression::CaseInsensitiveOption);
        MotifLines rows = m_lines;
        for (size_t index = 0; index < m_lines.size() && std::ranges::none_of(cellsOfWordLine(m_lines[index]), isWord);
             ++index)
            if (!cellsOfWordLine(m_lines[index]).filter(heading).isEmpty())
                rows = m_lines.subspan(index + 1);
        std::array<std::pair<int, qsizetype>, 2> merits{};
        for (const MotifLine& line : rows)
            for (const int column : {0, 1})
                if (const QString cell = cellsOfWordLine(line).value(column); isWord(cell))
                    merits[column] = {merits[column].first + 1, merits[column].second + cell.size()};
        for (const MotifLine& line : rows) {
            const QStringList cells = cellsOfWordLine(line);
            const int column = int(cells.size() > 1 && merits[1] >= merits[0]);
            addWord(line, cells.value(1 - column), cells.value(column), cells.mid(2).join(", "));
        }
    }

    MotifLibrary m_library;
    MotifLines m_lines;
};

} // namespace

MotifLibrary readMotifs(const Source& source, JobControl& job) {
    constexpr size_t kMostLines = 1'000'000;
    std::vector<MotifLine> lines;
    if (containerOf(source) == Container::Text) {
        lines = linesOf(source, kMostLines, job);
    } else {
        readRows(source, formatOf(source), job, [&](Row row) {
            lines.push_back({TextRow::of(row).cells.join('\t').trimmed(), row.line});
            return lines.size() < kMostLines;
        });
    }
    if (lines.size() == kMostLines)
        throw InputError(source.name(), 0,
                         "the file is too long for a motif library, which may have " + counted(kMaxMotifs, "motif") +
                             '.');
    return MotifParser(source, lines).parse();
}

GeneSets readMotifLinks(const Source& source, JobControl& job) {
    std::map<QString, std::vector<int>> factors;
    GeneSets links{{source.name(), {}}};
    readRows(source, formatOf(source), job, [&](Row row) {
        const TextRow text = TextRow::of(row);
        static const QRegularExpression between(R"([\s,;]+)");
        for (const QString& gene : text.cells.mid(1).join(' ').split(between, Qt::SkipEmptyParts)) {
            factors[text[0].trimmed()].push_back(int(links.genes.size()));
            links.genes << gene;
        }
        return true;
    });
    if (factors.empty())
        throw InputError(source.name(), 0, "no links were found. Each row needs a motif’s name and then its gene.");
    for (const auto& [motif, genes] : factors)
        links.sets.push_back({motif, genes});
    return links;
}

bool isMotifLibrary(const Source& source) {
    JobControl job(1);
    const std::vector<MotifLine> lines =
        containerOf(source) == Container::Text ? linesOf(source, 100, job) : std::vector<MotifLine>();
    const auto spellsWord = [](const MotifLine& line) {
        // Gene symbols such as MYC are IUPAC words too, but hardly ever have mostly plain bases.
        static const QRegularExpression bases("[ACGT]", QRegularExpression::CaseInsensitiveOption);
        return std::ranges::any_of(cellsOfWordLine(line).mid(0, 2), [](const QString& cell) {
            return isWord(cell) && cell.size() > 4 && cell.size() < 30 &&
                   2 * cell.count(bases) >= cell.size() - cell.count('N');
        });
    };
    const auto words = std::ranges::count_if(lines, spellsWord);
    switch (formatOfMotifs(lines)) {
    case MotifFormat::Headed:
        return lines.size() > 1 && lines[0].text.startsWith('>') &&
               (!numbersIn(lines[1]).empty() || 2 * words == std::ssize(lines));
    case MotifFormat::Words:
        return 2 * words > std::ssize(lines);
    default:
        return true;
    }
}

} // namespace coregulon
