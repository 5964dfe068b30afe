#include "core/modules/rule_scanner.h"

#include "core/stats/kernels.h"

#include <utility>

namespace coregulon {

using kernels::kLanes;
using kernels::Lanes;

namespace {

/// Gene lists are written out for a batch of modules at a time, to bound their memory.
constexpr size_t kRowsPerBatch = 8'000'000;
constexpr size_t kRowsPerGroup = 100'000;

size_t paddedRows(int genes) {
    return size_t(genes + kernels::kRowGroup - 1) / kernels::kRowGroup * kernels::kRowGroup;
}

/// Gives the counters from lane `first` on a new value, by flipping the bits in which it differs from the old.
void flipFrom(int first, unsigned difference, Lanes* planes) {
    for (; difference != 0; difference &= difference - 1) {
        auto& words = planes[std::countr_zero(difference)].words;
        words[first / kWordBits] ^= ~Word{0} << (first % kWordBits);
        for (int word = first / kWordBits + 1; word < kernels::kLaneWords; ++word)
            words[word] = ~words[word];
    }
}

} // namespace

/// Modules with the same number of genes, which therefore need the same hits in each cluster.
struct RuleScanner::Group {
    int matching = 0;
    std::vector<int> modules;
    std::vector<std::uint32_t> rows;
    int leastHits = kMinGenes;
    std::vector<int> hitSteps; ///< The cluster sizes at which one more hit is needed.

    [[nodiscard]] size_t rowCount() const { return modules.size() * paddedRows(matching); }
};

RuleScanner::RuleScanner(const ModuleInput& input, const Clustering& clustering, const SearchCorrection& correction,
                         Preset preset)
    : m_input(input), m_clustering(clustering), m_correction(correction), m_preset(preset),
      m_bySize(indexRange(int(clustering.clusters.size()))) {
    std::ranges::stable_sort(m_bySize, {}, [&](int cluster) { return clustering.clusters[cluster].size; });
}

std::vector<RuleScanner::Group> RuleScanner::groupBySupport(std::span<const FrequentSet> modules) const {
    std::vector<std::vector<int>> bySupport(m_correction.genes() + 1);
    for (int module = 0; module < int(modules.size()); ++module)
        bySupport[modules[module].support].push_back(module);
    std::vector<Group> groups;
    for (int matching = 0; matching < int(bySupport.size()); ++matching) {
        for (const int module : bySupport[matching]) {
            if (groups.empty() || groups.back().matching != matching || groups.back().rowCount() > kRowsPerGroup)
                groups.emplace_back().matching = matching;
            groups.back().modules.push_back(module);
        }
    }
    return groups;
}

void RuleScanner::fill(Group& group, std::span<const FrequentSet> modules) const {
    if (m_preset == Preset::Paper)
        group.leastHits = std::max(kMinGenes, (2 * group.matching + 2) / 3);
    else
        group.hitSteps = m_correction.hitSteps(group.matching, std::log(kRuleP));
    // The padding points at the empty row that follows the last gene.
    group.rows.assign(group.rowCount(), m_correction.genes());
    for (size_t index = 0; index < group.modules.size(); ++index) {
        std::uint32_t* row = &group.rows[index * paddedRows(group.matching)];
        forEachBit(m_input.matching(modules[group.modules[index]].items).words(), [&](int gene) { *row++ = gene; });
    }
}

void RuleScanner::scanBlock(size_t block, std::span<const Group> groups, JobControl& job,
                            const std::function<void(std::span<const RuleHit>)>& report) const {
    const auto clusters =
        std::span(m_bySize).subspan(block * kLanes, std::min<size_t>(kLanes, m_bySize.size() - block * kLanes));
    std::vector<Lanes> membership(m_correction.genes() + 1);
    std::vector<int> sizes;
    for (int lane = 0; lane < int(clusters.size()); ++lane) {
        sizes.push_back(m_clustering.clusters[clusters[lane]].size);
        forEachBit(m_clustering.members[clusters[lane]].words(),
                   [&](int gene) { setBit(membership[gene].words.data(), lane); });
    }

    std::vector<RuleHit> found;
    std::array<Lanes, kernels::kMaxPlanes> start;
    std::array<Lanes, kernels::kMaxPlanes + 1> sums;
    std::array<int, kLanes> needed{};
    for (const Group& group : groups) {
        job.advance(qint64(group.rowCount()));
        auto step = std::ranges::upper_bound(group.hitSteps, sizes.front());
        int hits = group.leastHits + int(step - group.hitSteps.begin());
        if (hits > std::min(group.matching, sizes.back()))
            continue;

        // Each counter starts as far below overflow as its cluster needs hits.
        const int planes = int(std::bit_width(unsigned(group.matching)));
        std::fill_n(start.begin(), planes, Lanes{});
        unsigned value = 0;
        for (int lane = 0; lane < int(sizes.size()); ++lane) {
            for (; step != group.hitSteps.end() && *step <= sizes[lane]; ++step)
                ++hits;
            needed[lane] = hits;
            const unsigned wanted = (1U << planes) - hits;
            flipFrom(lane, std::exchange(value, wanted) ^ wanted, start.data());
        }

        const size_t rows = paddedRows(group.matching);
        found.clear();
        for (size_t index = 0; index < group.modules.size(); ++index) {
            if (!kernels::addRows(membership.data(), {&group.rows[index * rows], rows}, start.data(), planes,
                                  sums.data()))
                continue;
            forEachBit(sums[planes].words, [&](int lane) {
                int excess = 0;
                for (int plane = 0; plane < planes; ++plane)
                    excess |= int(testBit(sums[plane].words.data(), lane)) << plane;
                found.push_back({group.modules[index], clusters[lane], needed[lane] + excess});
            });
        }
        report(found);
    }
}

void RuleScanner::scan(std::span<const FrequentSet> modules, const QString& phase, JobControl& job,
                       const Sink& sink) const {
    std::vector<Group> groups = groupBySupport(modules);
    const size_t blocks = (m_bySize.size() + kLanes - 1) / kLanes;
    size_t allRows = 0;
    for (const Group& group : groups)
        allRows += group.rowCount();
    job.beginPhase(phase, qint64(allRows) * qint64(blocks));

    for (auto first = groups.begin(); first != groups.end();) {
        auto last = first;
        for (size_t rows = 0; last != groups.end() && rows < kRowsPerBatch; ++last)
            rows += last->rowCount();
        const std::span<Group> batch(first, last);
        job.parallelFor(batch.size(), [&](size_t index, int) { fill(batch[index], modules); });
        job.parallelFor(blocks, [&](size_t turn, int worker) {
            // Large clusters hold the most rules, so they go first.
            scanBlock(blocks - 1 - turn, batch, job, [&](std::span<const RuleHit> found) { sink(found, worker); });
        });
        std::ranges::fill(batch, Group{});
        first = last;
    }
}

} // namespace coregulon
