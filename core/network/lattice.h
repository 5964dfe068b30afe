#pragma once

#include "core/network/states.h"
#include "core/stats/item_sets.h"
#include "core/stats/kernels.h"

namespace coregulon {

/// A gene's or a team's states as one bit set: the words for "up", then as many for "down".
BitSet stateBits(std::span<const State> states);

/// The least whole number that is at least this share of `count`.
inline int atLeastShare(double share, int count) {
    return int(std::ceil(share * count - 1e-9));
}

SupportRule teamRule(int samples, const NetworkSettings& settings);

/// Every team (frequent set of regulators) with its states. Team 0 is empty; the rest are in dictionary order.
class Lattice {
public:
    Lattice(std::span<const BitSet> regulators, int samples, const NetworkSettings& settings, JobControl& job);

    [[nodiscard]] int size() const { return int(m_members.size()); }
    [[nodiscard]] int samples() const { return m_samples; }
    [[nodiscard]] int words() const { return m_words; }
    [[nodiscard]] int blocks() const { return (size() + kernels::kLanes - 1) / kernels::kLanes; }

    [[nodiscard]] const Combination& members(int team) const { return m_members[team]; }
    /// Laid out as by stateBits().
    [[nodiscard]] const Word* states(int team) const { return m_states.data() + size_t(team) * 2 * m_words; }
    /// For each sample, which teams of the block are in `state`.
    [[nodiscard]] const kernels::Lanes* bySample(int block, State state) const {
        return &m_bySample[offset(block, state)];
    }

private:
    [[nodiscard]] size_t offset(int block, State state) const {
        return (2 * size_t(block) + size_t(state == State::Down)) * m_samples;
    }

    int m_samples;
    int m_words;
    std::vector<Combination> m_members;
    std::vector<Word> m_states;
    std::vector<kernels::Lanes> m_bySample;
};

} // namespace coregulon
