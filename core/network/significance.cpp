#include "core/network/significance.h"

#include "core/stats/multiple_testing.h"
#include "core/stats/random.h"

#include <map>

namespace coregulon {

namespace {

/// Besag and Clifford's rule: this many successes settle that a target is not significant.
constexpr int kEnoughSuccesses = 20;
/// The autoregression coefficient is rounded up to one of these, so that targets share draws. Near 1 a step matters
/// more.
constexpr std::array kSmoothnessGrid{0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.99};

double nullSmoothness(const StateTable& table, int gene) {
    const double r = table.smoothness[gene];
    const double points = table.samples - StateCounts::of(table.of(gene)).missing;
    // The second term undoes the downward bias of r in a short series.
    const double phi = r + (1 + 4 * r) / points;
    return *std::ranges::lower_bound(kSmoothnessGrid, std::min(phi, kSmoothnessGrid.back()));
}

/// The samples from highest to lowest in a Gaussian AR(1) sequence, which starts afresh in each series.
std::vector<int> drawRanking(const StateTable& table, double phi, Random random) {
    std::vector<double> values;
    for (const int length : table.seriesLengths) {
        values.push_back(random.normal());
        for (int point = 1; point < length; ++point)
            values.push_back(phi * values.back() + std::sqrt(1 - phi * phi) * random.normal());
    }
    std::vector<int> ranking = indexRange(table.samples);
    std::ranges::sort(ranking, {}, [&](int sample) { return std::pair(-values[sample], sample); });
    return ranking;
}

struct Tally {
    int draws = 0;
    int successes = 0;
    bool stopped = false;

    [[nodiscard]] double p() const { return stopped ? double(successes) / draws : (successes + 1.0) / (draws + 1.0); }
};

/// Classes that are dealt from the same rankings.
struct NullFamily {
    double phi = 0;
    std::vector<NullClass> classes;
};

class SignificanceTest {
public:
    SignificanceTest(const NetworkInput& input, const NetworkSettings& settings, int seed,
                     std::span<SearchWorker> workers, NetworkResult& result, JobControl& job)
        : m_input(input), m_settings(settings), m_seed(seed), m_workers(workers), m_result(result), m_job(job),
          m_tallies(result.programs.size()) {}

    void run(int firstDraws) {
        drawUpTo(m_settings.permutations.value_or(firstDraws));
        while (!m_settings.permutations && m_result.permutations < kMostDraws && moreDrawsCouldHelp())
            drawUpTo(std::min(kMostDraws, m_result.permutations * 10));
        const std::vector<double> q = qValues(&Tally::p);
        for (size_t index = 0; index < m_tallies.size(); ++index) {
            m_result.programs[index].p = m_tallies[index].p();
            m_result.programs[index].q = q[index];
        }
    }

private:
    /// Targets without a program count as tests, with a p of 1.
    [[nodiscard]] std::vector<double> qValues(const std::function<double(const Tally&)>& pOf) const {
        std::vector<double> p(m_result.targets, 1);
        std::ranges::transform(m_tallies, p.begin(), pOf);
        return benjaminiYekutieli(p);
    }

    /// Whether the targets that no draw has matched fail only because their p cannot be lower yet.
    [[nodiscard]] bool moreDrawsCouldHelp() const {
        const size_t unbeaten = std::ranges::find(m_tallies, 0, &Tally::successes) - m_tallies.begin();
        const auto atBest = [](const Tally& tally) { return tally.successes == 0 ? Tally{kMostDraws}.p() : tally.p(); };
        return unbeaten < m_tallies.size() && qValues(&Tally::p)[unbeaten] > kProgramQ &&
               qValues(atBest)[unbeaten] <= kProgramQ;
    }

    [[nodiscard]] std::vector<NullFamily> openFamilies() const {
        std::map<std::tuple<double, StateCounts, int>, std::vector<Observed>> classes;
        for (int index = 0; index < int(m_tallies.size()); ++index) {
            if (m_tallies[index].stopped)
                continue;
            const int gene = m_result.programs[index].target;
            const double phi = m_settings.nullModel == NullModel::Ordered ? nullSmoothness(m_input.states, gene) : 0;
            classes[{phi, StateCounts::of(m_input.states.of(gene)), m_input.regulatorIndex(gene)}].push_back(
                {m_result.programs[index].errors, index});
        }
        std::vector<NullFamily> families;
        for (auto& [key, programs] : classes) {
            const auto [phi, counts, self] = key;
            if (families.empty() || families.back().phi != phi)
                families.push_back({phi, {}});
            std::ranges::sort(programs, {}, &Observed::errors);
            families.back().classes.push_back({counts, self, std::move(programs)});
        }
        return families;
    }

    void drawUpTo(int total) {
        int& done = m_result.permutations;
        // In later rounds most targets drop out early, so the pace so far says nothing of the time left.
        m_job.beginPhase("Testing significance", done == 0 ? total : 0);
        const size_t programs = m_tallies.size();
        while (done < total) {
            // Short batches at first, when most of the targets that will stop early do so.
            const int batch = std::min(total - done, std::clamp(done / 2, 24, 500));
            const std::vector<NullFamily> families = openFamilies();
            std::vector<char> matched(batch * programs);
            m_job.parallelFor(batch, [&](size_t turn, int worker) {
                for (const NullFamily& family : families)
                    matchRearranged(drawRanking(m_input.states, family.phi, Random(m_seed, done + turn)),
                                    family.classes, m_workers[worker],
                                    std::span(matched).subspan(turn * programs, programs));
                m_job.advance();
            });
            for (size_t index = 0; index < matched.size(); ++index) {
                Tally& tally = m_tallies[index % programs];
                if (tally.stopped)
                    continue;
                ++tally.draws;
                tally.successes += matched[index];
                tally.stopped = !m_settings.permutations && tally.successes == kEnoughSuccesses;
            }
            done += batch;
        }
    }

    const NetworkInput& m_input;
    const NetworkSettings& m_settings;
    int m_seed;
    std::span<SearchWorker> m_workers;
    NetworkResult& m_result;
    JobControl& m_job;
    std::vector<Tally> m_tallies;
};

} // namespace

void testSignificance(const NetworkInput& input, const NetworkSettings& settings, int seed,
                      std::span<SearchWorker> workers, NetworkResult& result, JobControl& job, int firstDraws) {
    SignificanceTest(input, settings, seed, workers, result, job).run(firstDraws);
}

} // namespace coregulon
