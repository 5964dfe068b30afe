#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace coregulon {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

constexpr int wordsFor(int bits) {
    return (bits + kWordBits - 1) / kWordBits;
}

inline void setBit(Word* words, int bit) {
    words[unsigned(bit) / kWordBits] |= Word{1} << (unsigned(bit) % kWordBits);
}

inline bool testBit(const Word* words, int bit) {
    return ((words[unsigned(bit) / kWordBits] >> (unsigned(bit) % kWordBits)) & 1) != 0;
}

template <class Visit>
void forEachBit(std::span<const Word> words, Visit visit) {
    for (size_t index = 0; index < words.size(); ++index)
        for (Word rest = words[index]; rest != 0; rest &= rest - 1)
            visit(int(index * kWordBits) + std::countr_zero(rest));
}

/// A subset of 0 … size − 1. Sets that are combined must have the same size.
class BitSet {
public:
    BitSet() = default;
    explicit BitSet(int size) : m_words(wordsFor(size)) {}
    static BitSet full(int size);

    void insert(int member) { setBit(m_words.data(), member); }
    void erase(int member) { m_words[member / kWordBits] &= ~(Word{1} << (member % kWordBits)); }
    [[nodiscard]] bool contains(int member) const { return testBit(m_words.data(), member); }
    [[nodiscard]] int count() const { return countShared(*this); }
    [[nodiscard]] int countShared(const BitSet& other) const;
    [[nodiscard]] std::vector<int> members() const;

    BitSet& operator&=(const BitSet& other);
    BitSet& operator|=(const BitSet& other);
    friend BitSet operator&(BitSet left, const BitSet& right) { return std::move(left &= right); }
    bool operator==(const BitSet&) const = default;

    std::span<Word> words() { return m_words; }
    [[nodiscard]] std::span<const Word> words() const { return m_words; }

private:
    std::vector<Word> m_words;
};

/// The sets as they are among some members only, which are numbered anew in the order given.
std::vector<BitSet> selectMembers(std::span<const BitSet> sets, std::span<const int> members);

} // namespace coregulon
