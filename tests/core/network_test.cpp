#include "core/network/network_search.h"
#include "core/network/null_search.h"
#include "core/stats/random.h"
#include "tests/core/instruction_sets.h"
#include "tests/support/suite.h"

#include <numeric>

namespace coregulon::tests {

namespace {

/// The program search spelled out from its definition. The first genes are the regulators.
class NaiveNetwork {
public:
    struct Best {
        int errors = std::numeric_limits<int>::max();
        int ties = 0;
        size_t regulators = 0;
    };

    NaiveNetwork(const NetworkInput& input, const NetworkSettings& settings) : m_overlap(settings.minOverlap) {
        const int samples = input.states.samples;
        m_teams.push_back({0, std::vector<int>(samples)});
        for (Word mask = 1; mask < Word{1} << input.regulators.size(); ++mask) {
            std::vector<int> states(samples);
            forEachBit({&mask, 1}, [&](int gene) {
                for (int sample = 0; sample < samples; ++sample)
                    states[sample] +=
                        input.states.of(gene)[sample] == State::Missing ? 0 : int(input.states.of(gene)[sample]);
            });
            for (int& state : states)
                state /= std::popcount(mask);
            const double support = double(std::max(std::ranges::count(states, 1), std::ranges::count(states, -1)));
            if (std::popcount(mask) <= settings.maxSetSize && support >= settings.minSupport * samples - 1e-9)
                m_teams.push_back({mask, states});
        }
    }

    [[nodiscard]] int frequentSets() const { return int(m_teams.size()) - 1; }

    [[nodiscard]] Best best(std::span<const State> target, Word forbidden) const {
        constexpr std::array<std::array<int, 3>, 3> kPrediction{{{0, -1, -1}, {1, 0, -1}, {1, 1, -1}}};
        Best best;
        for (const Team& activators : candidates(target, 1, forbidden)) {
            for (const Team& inhibitors : candidates(target, -1, forbidden | activators.members)) {
                const size_t regulators = std::popcount(activators.members | inhibitors.members);
                int errors = 0;
                for (size_t sample = 0; sample < target.size(); ++sample)
                    if (target[sample] != State::Missing)
                        errors += std::abs(kPrediction[activators.states[sample] + 1][inhibitors.states[sample] + 1] -
                                           int(target[sample]));
                if (regulators == 0 || errors > best.errors)
                    continue;
                best = errors < best.errors ? Best{errors, 1, regulators}
                                            : Best{errors, best.ties + 1, std::min(regulators, best.regulators)};
            }
        }
        return best;
    }

private:
    struct Team {
        Word members;
        std::vector<int> states;
    };

    [[nodiscard]] std::vector<Team> candidates(std::span<const State> target, int sign, Word forbidden) const {
        std::vector<Team> found;
        for (const Team& team : m_teams) {
            const auto covers = [&](State side) {
                int shared = 0;
                for (size_t sample = 0; sample < target.size(); ++sample)
                    shared += int(target[sample] == side && team.states[sample] == sign * int(side));
                return shared > 0 && shared >= m_overlap * double(std::ranges::count(target, side)) - 1e-9;
            };
            if (team.members == 0 || ((team.members & forbidden) == 0 && (covers(State::Up) || covers(State::Down))))
                found.push_back(team);
        }
        return found;
    }

    double m_overlap;
    std::vector<Team> m_teams;
};

NetworkInput noiseInput(int seed, int genes, int regulators, int samples, double smoothness, double missing = 0) {
    Random random(seed);
    Matrix values(genes, samples);
    for (int gene = 0; gene < genes; ++gene) {
        double value = random.normal();
        for (double& cell : values.row(gene)) {
            value = smoothness * value + std::sqrt(1 - smoothness * smoothness) * random.normal();
            cell = random.chance(missing) ? kMissing : value;
        }
    }
    return {discretise(values, {samples}, {}), indexRange(regulators)};
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce_data() {
        QTest::addColumn<int>("samples");
        for (const int samples : {5, 8, 13, 21, 30, 63, 64, 65, 129, 200})
            QTest::addRow("%d samples", samples) << samples;
    }

    void agreesWithBruteForce() {
        QFETCH(int, samples);
        const NetworkInput input = noiseInput(samples, 40, 7, samples, 0.7, samples % 2 * 0.1);
        NetworkSettings settings;
        settings.targets = TargetChoice::All;
        settings.minSupport = 0.08;
        settings.minOverlap = samples > 30 ? 0.15 : 0.4;
        settings.maxSetSize = 1 + samples % 3;
        settings.permutations = 0;
        JobControl job;
        const NetworkResult result = inferNetwork(input, settings, 1, job);
        const NaiveNetwork naive(input, settings);
        QCOMPARE(result.frequentSets, naive.frequentSets());
        QVERIFY(result.programs.size() > 20);
        for (int gene = 0; gene < input.states.genes; ++gene) {
            const NaiveNetwork::Best best = naive.best(input.states.of(gene), gene < 7 ? Word{1} << gene : 0);
            const auto program = std::ranges::find(result.programs, gene, &Program::target);
            QCOMPARE(program != result.programs.end(), best.ties > 0);
            if (best.ties == 0)
                continue;
            QCOMPARE(program->errors, best.errors);
            QCOMPARE(program->ties, best.ties);
            QCOMPARE(size_t(program->activators.size() + program->inhibitors.size()), best.regulators);
        }
    }

    /// Permutations share their work between targets, which must not change any verdict.
    void judgesRearrangementsAsBruteForceDoes() {
        constexpr int kSamples = 40;
        const NetworkInput input = noiseInput(3, 9, 9, kSamples, 0.6);
        const NetworkSettings settings{.minSupport = 0.1, .minOverlap = 0.35};
        std::vector<BitSet> regulators;
        for (const int gene : input.regulators)
            regulators.push_back(stateBits(input.states.of(gene)));
        JobControl job;
        const Lattice lattice(regulators, kSamples, settings, job);
        SearchWorker worker{lattice, {lattice, settings.minOverlap}, {lattice, job}};
        const NaiveNetwork naive(input, settings);
        Random random(1);
        for (int round = 0; round < 4; ++round) {
            std::vector<int> ranking = indexRange(kSamples);
            random.shuffle(ranking);
            std::vector<NullClass> classes;
            std::vector<char> expected;
            for (int up = 8; up < 16; ++up) {
                for (int down = 8; down < 16; ++down) {
                    std::vector<State> states(kSamples, State::Unchanged);
                    for (int rank = 0; rank < kSamples; ++rank)
                        if (rank < up || rank >= kSamples - down)
                            states[ranking[rank]] = rank < up ? State::Up : State::Down;
                    const int best = naive.best(states, 0).errors;
                    NullClass& each = classes.emplace_back(NullClass{{up, down, 0}, kNoRegulator, {}});
                    for (const int errors : {16 + random.below(4), 20 + random.below(4)}) {
                        each.observed.push_back({errors, int(expected.size())});
                        expected.push_back(char(best <= errors));
                    }
                }
            }
            std::vector<char> matched(expected.size());
            matchRearranged(ranking, classes, worker, matched);
            QVERIFY(std::ranges::count(expected, 1) > 0 && std::ranges::count(expected, 0) > 0);
            QCOMPARE(matched, expected);
        }
    }

    void isTheSameOnAnyThreadsAndInstructions() {
        const NetworkInput input = noiseInput(5, 200, 50, 90, 0.8, 0.02);
        const NetworkSettings settings{.minSupport = 0.1, .minOverlap = 0.3, .permutations = 60};
        JobControl single(1);
        const NetworkResult expected = inferNetwork(input, settings, 7, single);
        QVERIFY(expected.frequentSets > 512);
        int threads = 1;
        forEachInstructionSet([&] {
            JobControl job(++threads);
            QVERIFY(inferNetwork(input, settings, 7, job) == expected);
        });
        QVERIFY(inferNetwork(input, settings, 8, single) != expected);
    }

    void findsNothingInNoise_data() {
        QTest::addColumn<double>("smoothness");
        QTest::newRow("white") << 0.0;
        QTest::newRow("smooth") << 0.8;
    }

    void findsNothingInNoise() {
        QFETCH(double, smoothness);
        int cleanRuns = 0;
        for (int seed = 0; seed < 10; ++seed) {
            JobControl job;
            const NetworkResult result = inferNetwork(noiseInput(seed, 400, 60, 50, smoothness), {}, seed, job);
            QVERIFY(result.programs.size() > 200);
            cleanRuns += int(result.significant() == 0);
        }
        QVERIFY2(cleanRuns >= 9, qPrintable(QString::number(cleanRuns)));
    }

    void freePermutationIsFooledBySmoothNoise() {
        JobControl job;
        const NetworkResult result =
            inferNetwork(noiseInput(1, 400, 60, 50, 0.8), {.nullModel = NullModel::Permutation}, 1, job);
        QVERIFY(std::ranges::count_if(result.programs, [](const Program& program) { return program.p <= 0.05; }) > 150);
    }

    void cutsValuesIntoStates() {
        using enum State;
        const Matrix values(1, 7, {1, 5, 2, kMissing, 9, -3, 4});
        QCOMPARE(discretise(values, {7}, {}).states, (std::vector{Down, Up, Unchanged, Missing, Up, Down, Unchanged}));
        QCOMPARE(discretise(values, {7}, {.discretisation = Discretisation::Threshold, .cut = 3}).states,
                 (std::vector{Unchanged, Up, Unchanged, Missing, Up, Down, Up}));
        const Matrix twoSeries(1, 5, {0, 1, 1, 50, 49});
        QCOMPARE(
            discretise(changesOf(twoSeries, {3, 2}).values, {2, 1}, {.discretisation = Discretisation::Differences})
                .states,
            (std::vector{Up, Unchanged, Down}));
        VERIFY_CONTAINS(refusalOf([&] { discretise(values, {7}, {.discretisation = Discretisation::None}); }),
                        "--discretise");
    }

    void refusesASearchThatCannotFit() {
        JobControl job;
        const NetworkInput input = noiseInput(1, 3000, 1500, 100, 0);
        VERIFY_CONTAINS(refusalOf([&] { inferNetwork(input, {.minSupport = 0.01, .maxSetSize = 5}, 1, job); }),
                        "--max-set-size");
    }
};

REGISTER_SUITE(NetworkTest)

} // namespace coregulon::tests

#include "network_test.moc"
