#include "core/stats/item_sets.h"

#include "core/stats/kernels.h"
#include "core/stats/random.h"

namespace coregulon {

Combination Combination::with(int item) const {
    Combination larger = *this;
    int position = larger.m_size++;
    for (; position > 0 && m_items[position - 1] > item; --position)
        larger.m_items[position] = m_items[position - 1];
    larger.m_items[position] = item;
    return larger;
}

Combination Combination::without(int item) const {
    Combination smaller;
    for (const int kept : *this)
        if (kept != item)
            smaller.m_items[smaller.m_size++] = kept;
    return smaller;
}

BitSet recordsOf(std::span<const BitSet> items, const Combination& combination) {
    BitSet records = items[combination[0]];
    for (int position = 1; position < combination.size(); ++position)
        records &= items[combination[position]];
    return records;
}

namespace {

int sharedSupport(const BitSet& left, const BitSet& right, int parts) {
    const size_t words = left.words().size() / parts;
    int support = 0;
    for (int part = 0; part < parts; ++part)
        support = std::max(support, kernels::countShared(left.words().data() + part * words,
                                                         right.words().data() + part * words, int(words)));
    return support;
}

struct Miner {
    std::span<const BitSet> items;
    SupportRule rule;
    const JobControl& job;
    std::vector<FrequentSet>& found;

    /// Only an item that extended the parent's parent can extend the parent.
    void extend(const Combination& parent, const BitSet& records, std::span<const int> extensions) const {
        if (parent.size() == rule.maxItems)
            return;
        job.throwIfCancelled();
        std::vector<int> frequent;
        std::vector<int> supports;
        for (const int item : extensions) {
            if (const int support = sharedSupport(records, items[item], rule.parts); support >= rule.minSupport) {
                frequent.push_back(item);
                supports.push_back(support);
            }
        }
        for (size_t index = 0; index < frequent.size(); ++index) {
            const Combination child = parent.with(frequent[index]);
            found.push_back({child, supports[index]});
            if (child.size() < rule.maxItems)
                extend(child, records & items[frequent[index]], std::span(frequent).subspan(index + 1));
        }
    }
};

std::vector<int> frequentItems(std::span<const BitSet> items, SupportRule rule) {
    std::vector<int> frequent;
    for (int item = 0; item < int(items.size()); ++item)
        if (sharedSupport(items[item], items[item], rule.parts) >= rule.minSupport)
            frequent.push_back(item);
    return frequent;
}

double combinationsOf(int n, int k) {
    double count = 1;
    for (int taken = 0; taken < k; ++taken)
        count *= double(std::max(0, n - taken)) / (taken + 1);
    return count;
}

} // namespace

std::vector<FrequentSet> mineFrequentSets(std::span<const BitSet> items, SupportRule rule, JobControl& job) {
    const std::vector<int> singles = frequentItems(items, rule);
    std::vector<std::vector<FrequentSet>> branches(singles.size());
    job.parallelFor(singles.size(), [&](size_t index, int) {
        const BitSet& records = items[singles[index]];
        const Combination single = Combination().with(singles[index]);
        branches[index].push_back({single, sharedSupport(records, records, rule.parts)});
        Miner{items, rule, job, branches[index]}.extend(single, records, std::span(singles).subspan(index + 1));
    });
    size_t total = 0;
    for (const auto& branch : branches)
        total += branch.size();
    std::vector<FrequentSet> sets;
    sets.reserve(total);
    for (auto& branch : branches) {
        sets.insert(sets.end(), branch.begin(), branch.end());
        branch = std::vector<FrequentSet>();
    }
    return sets;
}

std::vector<SampledSet> sampleFrequentSets(std::span<const BitSet> items, SupportRule rule) {
    constexpr int kDrawsPerSize = 1500;
    const std::vector<int> singles = frequentItems(items, rule);
    if (singles.empty())
        return {};
    std::vector<int> itemCounts(items[0].words().size() * kWordBits);
    for (const int item : singles)
        forEachBit(items[item].words(), [&](int record) { ++itemCounts[record]; });

    // Draw occurrences (a record, and some of its items) evenly. A combination then comes up in proportion to the
    // number of records that hold it, which its weight undoes.
    Random random(1);
    std::vector<SampledSet> sample;
    std::vector<double> cumulative(itemCounts.size());
    for (int size = 1; size <= rule.maxItems; ++size) {
        double occurrences = 0;
        for (size_t record = 0; record < itemCounts.size(); ++record)
            cumulative[record] = occurrences += combinationsOf(itemCounts[record], size);
        for (int draw = 0; draw < kDrawsPerSize && occurrences > 0; ++draw) {
            const int record =
                int(std::ranges::upper_bound(cumulative, random.uniform(0, occurrences)) - cumulative.begin());
            Combination combination;
            while (combination.size() < size) {
                const int item = singles[random.below(int(singles.size()))];
                if (items[item].contains(record) && !combination.contains(item))
                    combination = combination.with(item);
            }
            const BitSet records = recordsOf(items, combination);
            if (const int support = sharedSupport(records, records, rule.parts); support >= rule.minSupport)
                sample.push_back({{combination, support}, occurrences / kDrawsPerSize / records.count()});
        }
    }
    return sample;
}

} // namespace coregulon
