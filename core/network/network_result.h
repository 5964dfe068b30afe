#pragma once

#include "core/network/states.h"
#include "core/stats/item_sets.h"

namespace coregulon {

/// The regulators that best explain one target. Here they are gene numbers, as the target is.
struct Program {
    int target = 0;
    Combination activators;
    Combination inhibitors;
    int errors = 0;
    qint64 ties = 0; ///< Programs with as few errors, this one included.
    double p = 1;
    double q = 1;

    bool operator==(const Program&) const = default;
};

struct Edge {
    int regulator = 0;
    int target = 0;
    int sign = 1; ///< The program's or, outside one, that of the regression.
    int inProgram = 0;
    double confidence = 0;

    [[nodiscard]] std::pair<int, int> order() const { return {target, regulator}; }
    bool operator==(const Edge&) const = default;
};

inline constexpr int kLikelyRegulators = 4;

/// Most confident first.
inline std::vector<Edge> mostConfident(std::span<const Edge> edges, size_t most) {
    std::vector<Edge> best(std::min(most, edges.size()));
    std::ranges::partial_sort_copy(edges, best, [](const Edge& a, const Edge& b) {
        return std::pair(b.confidence, a.regulator) < std::pair(a.confidence, b.regulator);
    });
    return best;
}

struct NetworkResult {
    int targets = 0;
    int frequentSets = 0;
    int permutations = 0;          ///< The most that any target was given; with 0, p and q mean nothing.
    std::vector<Program> programs; ///< For the targets that have one, in their order.
    std::vector<Edge> edges;       ///< In order of target and regulator.

    [[nodiscard]] const Program* programOf(int target) const {
        const auto found = std::ranges::lower_bound(programs, target, {}, &Program::target);
        return found != programs.end() && found->target == target ? &*found : nullptr;
    }
    [[nodiscard]] std::span<const Edge> edgesOf(int target) const {
        return std::ranges::equal_range(edges, target, {}, &Edge::target);
    }
    /// Significant or, where nothing was tested, any.
    [[nodiscard]] bool accepts(const Program& program) const { return permutations == 0 || program.q <= kProgramQ; }
    [[nodiscard]] int significant() const {
        return int(std::ranges::count_if(programs, [](const Program& program) { return program.q <= kProgramQ; }));
    }
    bool operator==(const NetworkResult&) const = default;
};

/// A team is up or down only where all of its members are.
inline State teamState(const StateTable& table, const Combination& genes, int sample) {
    const State first = genes.empty() ? State::Missing : table.of(genes[0])[sample];
    const bool agree = std::ranges::all_of(genes, [&](int gene) { return table.of(gene)[sample] == first; });
    return agree && first != State::Missing ? first : State::Unchanged;
}

inline State predictedState(const StateTable& table, const Program& program, int sample) {
    return predict(teamState(table, program.activators, sample), teamState(table, program.inhibitors, sample));
}

} // namespace coregulon
