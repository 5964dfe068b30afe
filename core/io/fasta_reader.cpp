#include "core/io/fasta_reader.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/limits.h"

#include <QRegularExpression>

#include <array>

namespace coregulon {

namespace {

constexpr char kSkipped = 0;
constexpr char kForeign = 1;

/// Lower case only marks repeats. Ambiguity codes and the X of hard masking are unknown bases.
constexpr std::array<char, 256> kBaseOfByte = [] {
    std::array<char, 256> bases{};
    for (int letter = 'A'; letter <= 'Z'; ++letter) {
        const auto isIn = [&](std::string_view letters) {
            return letters.find(char(letter)) != std::string_view::npos;
        };
        bases[letter] = bases[letter - 'A' + 'a'] = isIn("ACGT") ? char(letter)
                                                    : isIn("U")  ? 'T'
                                                    : isIn("NX") ? 'N'
                                                                 : kForeign;
    }
    return bases;
}();

class FastaParser {
public:
    explicit FastaParser(const FastaSink& sink) : m_sink(sink) {}

    bool take(std::string_view piece) {
        while (!piece.empty() && m_isWanted) {
            const size_t end = piece.find('\n');
            takePartOfLine(piece.substr(0, end));
            if (end == std::string_view::npos)
                break;
            endLine();
            piece.remove_prefix(end + 1);
        }
        flush();
        return m_isWanted;
    }

    void endLine() {
        if (m_line == Line::Header && flush()) {
            ++m_records;
            m_isWanted = m_sink.beginRecord(toText(m_header).mid(1).trimmed());
        }
        m_header.clear();
        m_line = Line::NotBegun;
    }

    [[nodiscard]] bool hasRecords() const { return m_records > 0; }
    /// Three quarters of a protein's letters are no base, and under 1% of real DNA's.
    [[nodiscard]] bool isProtein() const { return 4 * m_foreign > m_letters; }
    [[nodiscard]] qint64 letters() const { return m_letters; }

private:
    enum class Line { NotBegun, Header, Bases, Other };

    void takePartOfLine(std::string_view part) {
        if (m_line == Line::NotBegun && !part.empty())
            m_line = part[0] == '>'                                     ? Line::Header
                     : hasRecords() && part[0] != ';' && part[0] != '#' ? Line::Bases
                                                                        : Line::Other;
        if (m_line == Line::Header)
            m_header += part.substr(0, 1000 - std::min<size_t>(1000, m_header.size()));
        if (m_line != Line::Bases)
            return;
        const size_t before = m_bases.size();
        m_bases.resize(before + part.size());
        char* out = m_bases.data() + before;
        qint64 foreign = 0;
        for (const char byte : part) {
            const char base = kBaseOfByte[static_cast<unsigned char>(byte)];
            foreign += qint64(base == kForeign);
            *out = base == kForeign ? 'N' : base;
            out += int(base != kSkipped);
        }
        m_bases.resize(out - m_bases.data());
        m_foreign += foreign;
        m_letters += qint64(m_bases.size() - before);
    }

    bool flush() {
        m_isWanted = m_isWanted && (m_bases.empty() || m_sink.addBases(m_bases));
        m_bases.clear();
        return m_isWanted;
    }

    const FastaSink& m_sink;
    Line m_line = Line::NotBegun;
    std::string m_header;
    std::string m_bases;
    qint64 m_records = 0;
    qint64 m_letters = 0;
    qint64 m_foreign = 0;
    bool m_isWanted = true;
};

} // namespace

void readFasta(const Source& source, JobControl& job, const FastaSink& sink) {
    FastaParser parser(sink);
    if (containerOf(source) == Container::Text)
        readText(source, job, [&](std::string_view piece) {
            return parser.take(piece) && (parser.letters() < 10'000 || !parser.isProtein());
        });
    parser.endLine();
    if (!parser.hasRecords())
        throw InputError(source.name(), 0, "this is not a FASTA file: no line starts with “>”.");
    if (parser.isProtein())
        throw InputError(source.name(), 0,
                         "these are protein sequences. DNA is needed: the genome (“dna” or “genomic” in the file’s "
                         "name, not “pep” or “protein”), or the promoters.");
}

std::vector<Promoter> readPromoters(const Source& source, JobControl& job) {
    // bedtools appends the place and the strand to a name.
    static const QRegularExpression afterId(R"((\s|::|\([+-]\)).*)");
    std::vector<Promoter> promoters;
    qint64 bases = 0;
    const auto begin = [&](const QString& header) {
        if (promoters.size() == kMaxRows)
            throw InputError(source.name(), 0, "the file is past the limit of " + counted(kMaxRows, "promoter") + '.');
        promoters.push_back({QString(header).remove(afterId)});
        return true;
    };
    const auto add = [&](std::string_view piece) {
        promoters.back().bases.append(piece.data(), qsizetype(piece.size()));
        if (promoters.back().length() > kMaxPromoterLength)
            throw InputError(source.name(), 0,
                             QString("“%1” has more than %2 bases, too many for a promoter. If this is a genome, give "
                                     "it as one, with its GFF3 or GTF annotation.")
                                 .arg(promoters.back().gene, groupedNumber(kMaxPromoterLength)));
        bases += qint64(piece.size());
        if (bases > kMaxPromoterBases)
            throw InputError(source.name(), 0,
                             "the promoters are past the limit of " + counted(kMaxPromoterBases, "base") + '.');
        return true;
    };
    readFasta(source, job, {begin, add});
    return promoters;
}

} // namespace coregulon
