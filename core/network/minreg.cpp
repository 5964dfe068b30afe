#include "core/network/minreg.h"

#include <numeric>

namespace coregulon {

namespace {

constexpr size_t kPoolSize = 30;
/// The pool is chosen on about this many targets, spread evenly.
constexpr size_t kProbedTargets = 250;

using Parents = std::array<int, 2>;
using Counts = std::array<std::array<int, 4>, 9>;

/// 0, 1 or 2, with a missing value as unchanged.
int levelOf(State state) {
    return state == State::Missing ? 1 : int(state) + 1;
}

int settingOf(const StateTable& table, Parents parents, int sample) {
    return (parents[0] < 0 ? 0 : 3 * levelOf(table.of(parents[0])[sample])) +
           (parents[1] < 0 ? 0 : levelOf(table.of(parents[1])[sample]));
}

/// By the parents' states, then the target's, of which the last is missing.
Counts countStates(const StateTable& table, int target, Parents parents) {
    Counts counts{};
    const auto own = table.of(target);
    for (int sample = 0; sample < table.samples; ++sample)
        ++counts[settingOf(table, parents, sample)][int(own[sample]) + 1];
    return counts;
}

struct Choice {
    Parents parents{-1, -1};
    double fit = -std::numeric_limits<double>::infinity();
};

class Learner {
public:
    explicit Learner(const StateTable& table) : m_table(table), m_nLogN(table.samples + 1) {
        for (int n = 2; n <= table.samples; ++n)
            m_nLogN[n] = n * std::log(n);
    }

    /// Takes the parents if they tell more about the target: its conditional entropy is lower.
    void consider(int target, Parents parents, Choice& choice) const {
        if (parents[0] == target || parents[1] == target)
            return;
        double fit = 0;
        for (const auto& [down, unchanged, up, missing] : countStates(m_table, target, parents))
            fit += m_nLogN[down] + m_nLogN[unchanged] + m_nLogN[up] - m_nLogN[down + unchanged + up];
        if (fit > choice.fit + 1e-9)
            choice = {parents, fit};
    }

    [[nodiscard]] Choice withRegulator(int target, Choice choice, int regulator) const {
        for (const int kept : Parents(choice.parents))
            consider(target, {regulator, kept}, choice);
        return choice;
    }

private:
    const StateTable& m_table;
    std::vector<double> m_nLogN;
};

std::vector<int> choosePool(const NetworkInput& input, std::span<const int> targets, const Learner& learner,
                            const JobControl& job) {
    std::vector<std::pair<int, Choice>> probes;
    for (size_t index = 0; index < targets.size(); index += 1 + targets.size() / kProbedTargets)
        learner.consider(targets[index], {-1, -1}, probes.emplace_back(targets[index], Choice()).second);
    std::vector<int> pool;
    std::vector<int> left = input.regulators;
    while (pool.size() < kPoolSize && !left.empty()) {
        std::vector<double> totals(left.size());
        job.parallelFor(left.size(), [&](size_t index, int) {
            for (const auto& [target, choice] : probes)
                totals[index] += learner.withRegulator(target, choice, left[index]).fit;
        });
        const auto best = left.begin() + (std::ranges::max_element(totals) - totals.begin());
        for (auto& [target, choice] : probes)
            choice = learner.withRegulator(target, choice, *best);
        pool.push_back(*best);
        left.erase(best);
    }
    return pool;
}

} // namespace

State StateRule::at(const StateTable& table, int sample) const {
    return predicted[settingOf(table, parents, sample)];
}

StateRule learnStateRule(const StateTable& table, int target, std::array<int, 2> parents) {
    const Counts counts = countStates(table, target, parents);
    const auto overall = [&](int level) {
        return std::transform_reduce(counts.begin(), counts.end(), 0, std::plus(),
                                     [&](const auto& row) { return row[level]; });
    };
    StateRule rule{parents, {}};
    for (size_t setting = 0; setting < counts.size(); ++setting)
        rule.predicted[setting] =
            State(std::ranges::max({1, 0, 2}, {},
                                   [&](int level) { return std::pair(counts[setting][level], overall(level)); }) -
                  1);
    return rule;
}

std::vector<StateRule> learnMinreg(const NetworkInput& input, std::span<const int> targets, const JobControl& job) {
    const Learner learner(input.states);
    const std::vector<int> pool = choosePool(input, targets, learner, job);
    std::vector<StateRule> rules(targets.size());
    job.parallelFor(targets.size(), [&](size_t index, int) {
        Choice choice;
        for (size_t first = 0; first < pool.size(); ++first)
            for (size_t second = 0; second <= first; ++second)
                learner.consider(targets[index], {pool[first], second == first ? -1 : pool[second]}, choice);
        rules[index] = learnStateRule(input.states, targets[index], choice.parents);
    });
    return rules;
}

} // namespace coregulon
