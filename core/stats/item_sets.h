#pragma once

#include "core/base/job_control.h"
#include "core/stats/bit_set.h"

#include <algorithm>
#include <array>

/// Both engines start by listing the combinations of items (motifs, regulators) that occur together often enough.
/// An item is the set of records (genes, or samples in one state) in which it occurs.
namespace coregulon {

inline constexpr int kMaxItems = 6;

/// A few item indices in rising order. Combinations compare as words do in a dictionary.
class Combination {
public:
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] const int* begin() const { return m_items.data(); }
    [[nodiscard]] const int* end() const { return m_items.data() + m_size; }
    int operator[](int position) const { return m_items[position]; }

    [[nodiscard]] bool contains(int item) const { return std::find(begin(), end(), item) != end(); }
    [[nodiscard]] bool overlaps(const Combination& other) const {
        return std::find_first_of(begin(), end(), other.begin(), other.end()) != end();
    }
    [[nodiscard]] Combination with(int item) const;
    [[nodiscard]] Combination without(int item) const;

    // Unused places hold 0, which no later item of a longer combination can be, so comparing members is enough.
    auto operator<=>(const Combination&) const = default;

private:
    std::array<int, kMaxItems> m_items{};
    int m_size = 0;
};

struct FrequentSet {
    Combination items;
    int support = 0;
};

/// The records come in `parts` runs of equally many words. A combination's support is that of its best part.
struct SupportRule {
    int maxItems = 1;
    int minSupport = 1;
    int parts = 1;
};

/// The records that hold every item of a combination that is not empty.
BitSet recordsOf(std::span<const BitSet> items, const Combination& combination);

/// Every frequent combination, in dictionary order.
std::vector<FrequentSet> mineFrequentSets(std::span<const BitSet> items, SupportRule rule, JobControl& job);

struct SampledSet {
    FrequentSet set;
    double weight = 0; ///< How many frequent sets this one stands for.
};

/// A sample of what mineFrequentSets() would give, in milliseconds however large that is. Weighted sums over it are
/// unbiased estimates of the same sums over all frequent sets.
std::vector<SampledSet> sampleFrequentSets(std::span<const BitSet> items, SupportRule rule);

} // namespace coregulon
