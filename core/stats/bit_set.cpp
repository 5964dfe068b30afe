#include "core/stats/bit_set.h"

#include "core/stats/kernels.h"

#include <algorithm>

namespace coregulon {

BitSet BitSet::full(int size) {
    BitSet all(size);
    std::ranges::fill(all.m_words, ~Word{0});
    if (size % kWordBits != 0)
        all.m_words.back() >>= kWordBits - size % kWordBits;
    return all;
}

int BitSet::countShared(const BitSet& other) const {
    return kernels::countShared(m_words.data(), other.m_words.data(), int(m_words.size()));
}

std::vector<int> BitSet::members() const {
    std::vector<int> members;
    members.reserve(count());
    forEachBit(m_words, [&](int member) { members.push_back(member); });
    return members;
}

BitSet& BitSet::operator&=(const BitSet& other) {
    for (size_t index = 0; index < m_words.size(); ++index)
        m_words[index] &= other.m_words[index];
    return *this;
}

BitSet& BitSet::operator|=(const BitSet& other) {
    for (size_t index = 0; index < m_words.size(); ++index)
        m_words[index] |= other.m_words[index];
    return *this;
}

std::vector<BitSet> selectMembers(std::span<const BitSet> sets, std::span<const int> members) {
    std::vector<BitSet> selected;
    for (const BitSet& set : sets) {
        BitSet& within = selected.emplace_back(int(members.size()));
        for (int place = 0; place < int(members.size()); ++place)
            if (set.contains(members[place]))
                within.insert(place);
    }
    return selected;
}

} // namespace coregulon
