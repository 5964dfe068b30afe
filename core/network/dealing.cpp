#include "core/network/dealing.h"

namespace coregulon {

namespace {

/// The ranks from this one on are missing.
int firstMissingRank(StateCounts counts, int samples) {
    return counts.up + (samples - counts.up - counts.down - counts.missing) / 2;
}

} // namespace

StateCounts StateCounts::of(std::span<const State> states) {
    const auto count = [&](State state) { return int(std::ranges::count(states, state)); };
    return {count(State::Up), count(State::Down), count(State::Missing)};
}

StateCounts StateCounts::most(std::span<const StateCounts> counts) {
    return {std::ranges::max(counts, {}, &StateCounts::up).up, std::ranges::max(counts, {}, &StateCounts::down).down,
            0};
}

void Dealing::prepare(End& end, std::span<const StateCounts> counts, int StateCounts::* side) const {
    const int samples = m_lattice.samples();
    const size_t words = m_lattice.words();
    end.firstSamples.assign((samples + 1) * words, 0);
    for (int rank = 0; rank < samples; ++rank) {
        Word* mask = &end.firstSamples[(rank + 1) * words];
        std::copy_n(mask - words, words, mask);
        setBit(mask, end.order[rank]);
    }

    // Slot 0 stays empty: a side on which the target has no samples does not count.
    end.slotOfCount.assign(samples + 1, 0);
    for (const StateCounts& wanted : counts)
        end.slotOfCount[wanted.*side] = int(wanted.*side > 0);
    end.checkpoints.clear();
    for (int count = 1; count <= samples; ++count) {
        if (end.slotOfCount[count] != 0) {
            end.checkpoints.push_back({count, atLeastShare(m_minOverlap, count)});
            end.slotOfCount[count] = int(end.checkpoints.size());
        }
    }
    const size_t blocks = m_lattice.blocks();
    for (const State state : {State::Up, State::Down}) {
        std::vector<kernels::Lanes>& marks = state == State::Up ? end.upMarks : end.downMarks;
        marks.resize(std::max(marks.size(), (end.checkpoints.size() + 1) * blocks));
        for (size_t block = 0; block < blocks; ++block)
            kernels::markRunningCounts(m_lattice.bySample(int(block), state), end.order.data(), end.checkpoints,
                                       marks.data() + blocks + block, blocks);
    }
}

void Dealing::deal(std::span<const int> ranking, std::span<const StateCounts> counts) {
    m_top.order.assign(ranking.begin(), ranking.end());
    m_bottom.order.assign(ranking.rbegin(), ranking.rend());
    prepare(m_top, counts, &StateCounts::up);
    prepare(m_bottom, counts, &StateCounts::down);
}

Target Dealing::target(StateCounts counts) {
    const int samples = m_lattice.samples();
    const size_t words = m_lattice.words();
    const int above = firstMissingRank(counts, samples);
    const int below = samples - above - counts.missing;
    m_present.resize(words);
    for (size_t word = 0; word < words; ++word)
        m_present[word] = m_top.firstSamples[above * words + word] | m_bottom.firstSamples[below * words + word];
    const size_t top = size_t(m_top.slotOfCount[counts.up]) * m_lattice.blocks();
    const size_t bottom = size_t(m_bottom.slotOfCount[counts.down]) * m_lattice.blocks();
    return {counts,
            &m_top.firstSamples[counts.up * words],
            &m_bottom.firstSamples[counts.down * words],
            m_present.data(),
            {m_top.upMarks[top].words.data(), m_bottom.downMarks[bottom].words.data()},
            {m_top.downMarks[top].words.data(), m_bottom.upMarks[bottom].words.data()}};
}

Target Dealing::envelope(std::span<const StateCounts> counts) {
    const size_t blocks = m_lattice.blocks();
    m_envelopeMarks.assign(2 * blocks, {});
    const auto include = [&](const End& end, int StateCounts::* side, size_t upRole) {
        BitSet used(int(end.checkpoints.size()) + 1);
        for (const StateCounts& each : counts)
            used.insert(end.slotOfCount[each.*side]);
        forEachBit(used.words(), [&](int slot) {
            for (size_t block = 0; block < blocks; ++block) {
                m_envelopeMarks[upRole * blocks + block] |= end.upMarks[slot * blocks + block];
                m_envelopeMarks[(1 - upRole) * blocks + block] |= end.downMarks[slot * blocks + block];
            }
        });
    };
    include(m_top, &StateCounts::up, 0);
    include(m_bottom, &StateCounts::down, 1);
    Target widest = target(StateCounts::most(counts));
    widest.activatorMarks.fill(m_envelopeMarks[0].words.data());
    widest.inhibitorMarks.fill(m_envelopeMarks[blocks].words.data());
    return widest;
}

Target Dealing::observed(std::span<const State> states) {
    const StateCounts counts = StateCounts::of(states);
    std::vector<int> ranking;
    for (const State state : {State::Up, State::Missing, State::Unchanged, State::Down})
        for (int sample = 0; sample < int(states.size()); ++sample)
            if (states[sample] == state)
                ranking.push_back(sample);
    const auto missing = ranking.begin() + counts.up;
    std::rotate(missing, missing + counts.missing,
                ranking.begin() + firstMissingRank(counts, int(states.size())) + counts.missing);
    deal(ranking, {&counts, 1});
    return target(counts);
}

} // namespace coregulon
