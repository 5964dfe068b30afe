#include "core/sequence/discovery.h"

#include "core/sequence/families.h"
#include "core/sequence/scanner.h"
#include "core/stats/hypergeometric.h"

#include <numeric>

namespace coregulon {

namespace {

constexpr int kAllSpellings = 1 << (2 * kWordLength);
constexpr double kNamingSimilarity = 0.75;

/// One spelling for each word and its reverse complement.
struct Dictionary {
    std::vector<QByteArray> words;
    std::vector<int> wordOfCode = std::vector<int>(kAllSpellings);

    Dictionary() {
        for (int code = 0; code < kAllSpellings; ++code) {
            QByteArray word;
            for (int shift = 2 * kWordLength - 2; shift >= 0; shift -= 2)
                word += kBaseLetters[code >> shift & 3];
            if (word <= reverseComplement(word)) {
                wordOfCode[code] = int(words.size());
                words.push_back(word);
            }
        }
    }
};

/// A word in the series and cluster that it predicts best.
struct Finding {
    int word = 0;
    double q = 1;
    double logP = 0;
    const ModuleInput* input = nullptr;
    Cluster cluster;
};

std::vector<Finding> significantWords(std::span<const Promoter> promoters, std::vector<WordSearch>& searches,
                                      const Dictionary& dictionary, const ModuleSettings& settings, JobControl& job) {
    std::vector<Finding> findings(dictionary.words.size());
    for (WordSearch& search : searches) {
        ModuleInput& input = search.input;
        input.motifs.assign(findings.size(), BitSet(input.profiles.rows()));
        for (int gene = 0; gene < input.profiles.rows(); ++gene)
            forEachWord(promoters[search.promoters[gene]].bases, kWordLength,
                        [&](int, std::uint64_t code) { input.motifs[dictionary.wordOfCode[code]].insert(gene); });
        const ModuleResult result = findModules(input, settings, job);
        for (const Module& module : result.modules)
            if (const double q = module.q * double(searches.size()); q < findings[module.motifs[0]].q)
                findings[module.motifs[0]] = {module.motifs[0], q, module.best.logP, &input,
                                              result.clusters[module.best.cluster]};
    }
    std::erase_if(findings, [](const Finding& each) { return each.q > kModuleQ; });
    std::ranges::stable_sort(findings, {}, [](const Finding& each) { return std::pair(each.q, each.logP); });
    return findings;
}

/// A word as it lies along the best word of its motif.
struct PlacedWord {
    QByteArray letters;
    int offset = 0;
};

/// Two words are of one site if they overlap in five letters exactly, or in six or more but for one.
std::optional<PlacedWord> placeAlong(const QByteArray& lead, const QByteArray& word) {
    std::optional<PlacedWord> best;
    int bestMatches = 4;
    for (const QByteArray& letters : {word, reverseComplement(word)}) {
        for (int offset = -2; offset <= 2; ++offset) {
            int matches = 0;
            for (int at = std::max(0, offset); at < kWordLength + std::min(0, offset); ++at)
                matches += int(lead[at] == letters[at - offset]);
            if (matches > bestMatches && matches + std::abs(offset) >= kWordLength - 1) {
                bestMatches = matches;
                best = {letters, offset};
            }
        }
    }
    return best;
}

/// A motif that grows from its best word. Taking in every variant would put it in most promoters, so one counts only
/// if the motif then predicts the best word's cluster better.
class GrowingMotif {
public:
    GrowingMotif(const Finding& lead, const QByteArray& letters)
        : m_input(lead.input), m_distribution(m_input->profiles.rows()), m_words{{letters}},
          m_carriers(m_input->motifs[lead.word]),
          m_cluster(WindowProfiles(m_input->profiles, lead.cluster.window)
                        .correlatedWith(lead.cluster.representative, lead.cluster.threshold)) {}

    [[nodiscard]] const QByteArray& lead() const { return m_words[0].letters; }
    [[nodiscard]] std::span<const PlacedWord> words() const { return m_words; }

    /// Returns false if the word is not a variant of this motif at all.
    bool offer(int word, const QByteArray& letters) {
        const std::optional<PlacedWord> placed = placeAlong(lead(), letters);
        BitSet widened = m_carriers;
        widened |= m_input->motifs[word];
        if (placed && logPOf(widened) < logPOf(m_carriers)) {
            m_words.push_back(*placed);
            m_carriers = widened;
        }
        return placed.has_value();
    }

private:
    [[nodiscard]] double logPOf(const BitSet& carriers) const {
        return m_distribution.logTail(carriers.countShared(m_cluster),
                                      {m_input->profiles.rows(), carriers.count(), m_cluster.count()});
    }

    const ModuleInput* m_input;
    Hypergeometric m_distribution;
    std::vector<PlacedWord> m_words;
    BitSet m_carriers;
    BitSet m_cluster;
};

Motif motifOfWord(const QByteArray& word) {
    return {word, {}, frequenciesOfWord(word).value_or(Matrix()), true};
}

/// What the promoters have at and beside the words' sites.
Matrix frequenciesAround(std::span<const PlacedWord> words, std::span<const Promoter> promoters,
                         const Scanner& scanner) {
    const auto [left, right] = std::ranges::minmax(words, {}, &PlacedWord::offset);
    const int width = kWordLength + right.offset - left.offset;
    Matrix counts(width, kBases, 1e-6);
    for (const PlacedWord& word : words) {
        const int before = word.offset - left.offset;
        for (const Site& site : scanner.sitesOf(ScoreMatrix(motifOfWord(word.letters), scanner.background(), 0))) {
            const Promoter& promoter = promoters[site.promoter];
            for (int position = 0; position < width; ++position) {
                const int at = site.strand > 0 ? site.start - before + position : site.end() - 1 + before - position;
                if (const int base = at >= 0 && at < promoter.length() ? codeOf(promoter.bases[at]) : kUnknownBase;
                    base != kUnknownBase)
                    ++counts(position, site.strand > 0 ? base : kBases - 1 - base);
            }
        }
    }
    for (int position = 0; position < width; ++position) {
        const std::span<double> row = counts.row(position);
        const double sum = std::accumulate(row.begin(), row.end(), 0.0);
        for (double& count : row)
            count /= sum;
    }
    return counts;
}

QString nameAfter(const MotifLibrary& library, const QString& lead, const Matrix& frequencies) {
    QString name = lead;
    double best = kNamingSimilarity;
    for (const Motif& known : library.motifs) {
        if (const double similarity = similarityOf(known.frequencies, frequencies); similarity > best) {
            best = similarity;
            name = lead + " (" + known.name + ')';
        }
    }
    return name;
}

} // namespace

MotifScan discoverMotifs(std::span<const Promoter> promoters, std::vector<WordSearch> searches, ModuleSettings settings,
                         const MotifLibrary& library, JobControl& job) {
    const Dictionary dictionary;
    settings.preset = Preset::Default;
    settings.maxMotifs = 1;
    MotifScan scan{.library = library.origin.file, .wordsTried = searches.empty() ? 0 : int(dictionary.words.size())};
    job.setStage("Discovering words");
    const std::vector<Finding> findings = significantWords(promoters, searches, dictionary, settings, job);
    job.setStage({});

    std::vector<GrowingMotif> motifs;
    std::vector<QByteArray> leadOfWord;
    for (const Finding& finding : findings) {
        job.throwIfCancelled();
        const QByteArray& letters = dictionary.words[finding.word];
        auto motif =
            std::ranges::find_if(motifs, [&](GrowingMotif& each) { return each.offer(finding.word, letters); });
        if (motif == motifs.end())
            motif = motifs.emplace(motif, finding, letters);
        leadOfWord.push_back(motif->lead());
        scan.words.push_back({letters, finding.q});
    }
    std::ranges::sort(motifs, {}, &GrowingMotif::lead);

    const Scanner scanner(promoters);
    std::vector<Motif> summaries;
    for (const GrowingMotif& motif : motifs) {
        job.throwIfCancelled();
        const Motif& summary =
            summaries.emplace_back(Motif{motif.lead(), {}, frequenciesAround(motif.words(), promoters, scanner)});
        MotifFamily family{nameAfter(library, motif.lead(), summary.frequencies), {}, 1};
        for (const PlacedWord& word : motif.words())
            family.members.push_back(motifOfWord(word.letters));
        for (size_t index = 0; index < scan.words.size(); ++index) {
            if (leadOfWord[index] == motif.lead()) {
                scan.words[index].family = int(scan.families.size());
                family.q = std::min(family.q, scan.words[index].q);
            }
        }
        scan.families.push_back(family);
    }
    scan.sites = scanner.sitesOf(scan.families, {}, job);
    for (size_t family = 0; family < summaries.size(); ++family)
        scan.families[family].members.insert(scan.families[family].members.begin(), summaries[family]);
    return scan;
}

} // namespace coregulon
