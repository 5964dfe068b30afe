#include "core/network/lattice.h"

namespace coregulon {

BitSet stateBits(std::span<const State> states) {
    const int half = wordsFor(int(states.size())) * kWordBits;
    BitSet bits(2 * half);
    for (int sample = 0; sample < int(states.size()); ++sample) {
        if (states[sample] == State::Up)
            bits.insert(sample);
        else if (states[sample] == State::Down)
            bits.insert(half + sample);
    }
    return bits;
}

SupportRule teamRule(int samples, const NetworkSettings& settings) {
    return {settings.maxSetSize, std::max(1, atLeastShare(settings.minSupport, samples)), 2};
}

Lattice::Lattice(std::span<const BitSet> regulators, int samples, const NetworkSettings& settings, JobControl& job)
    : m_samples(samples), m_words(wordsFor(samples)), m_members(1) {
    job.beginPhase("Listing teams of regulators");
    for (const FrequentSet& set : mineFrequentSets(regulators, teamRule(samples, settings), job))
        m_members.push_back(set.items);
    m_states.resize(m_members.size() * 2 * words());
    m_bySample.resize(size_t(blocks()) * 2 * samples);
    job.parallelFor(blocks(), [&](size_t block, int) {
        const int first = int(block) * kernels::kLanes;
        for (int team = std::max(1, first); team < std::min(size(), first + kernels::kLanes); ++team) {
            const BitSet bits = recordsOf(regulators, m_members[team]);
            std::ranges::copy(bits.words(), &m_states[size_t(team) * 2 * words()]);
            for (const State state : {State::Up, State::Down}) {
                kernels::Lanes* rows = &m_bySample[offset(int(block), state)];
                forEachBit(bits.words().subspan(state == State::Up ? 0 : words(), words()),
                           [&](int sample) { setBit(rows[sample].words.data(), team - first); });
            }
        }
    });
}

} // namespace coregulon
