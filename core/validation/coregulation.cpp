#include "core/validation/coregulation.h"

#include "core/stats/descriptive.h"
#include "core/stats/random.h"

namespace coregulon {

namespace {

using GeneLists = std::vector<std::vector<int>>;

class PairCounter {
public:
    explicit PairCounter(const EvidenceSource& binding)
        : m_binding(binding), m_genes(int(binding.setsOfGene.size())),
          m_targets(binding.setIds.size(), BitSet(m_genes)) {
        for (int gene = 0; gene < m_genes; ++gene)
            for (const int factor : binding.setsOfGene[gene])
                m_targets[factor].insert(gene);
    }

    [[nodiscard]] double pccOf(const GeneLists& groups, const JobControl& job) const {
        GeneLists groupsOfGene(m_genes);
        // A large group is quicker to merge as bits, and a small one gene by gene.
        std::vector<BitSet> large(groups.size());
        for (int group = 0; group < int(groups.size()); ++group) {
            if (std::ssize(groups[group]) > wordsFor(m_genes) / 2)
                large[group] = BitSet(m_genes);
            for (const int gene : groups[group]) {
                groupsOfGene[gene].push_back(group);
                if (!large[group].words().empty())
                    large[group].insert(gene);
            }
        }
        double pairs = 0;
        double boundPairs = 0;
        for (int gene = 0; gene < m_genes; ++gene) {
            if (groupsOfGene[gene].empty())
                continue;
            job.throwIfCancelled();
            BitSet partners(m_genes);
            for (const int group : groupsOfGene[gene]) {
                if (large[group].words().empty())
                    std::ranges::for_each(groups[group], [&](int partner) { partners.insert(partner); });
                else
                    partners |= large[group];
            }
            BitSet boundAlike(m_genes);
            for (const int factor : m_binding.setsOfGene[gene])
                boundAlike |= m_targets[factor];
            pairs += partners.count() - 1;
            boundPairs += partners.countShared(boundAlike) - int(boundAlike.contains(gene));
        }
        return pairs > 0 ? boundPairs / pairs : kMissing;
    }

private:
    const EvidenceSource& m_binding;
    int m_genes;
    std::vector<BitSet> m_targets;
};

/// `sets` rise in size. Where none is large enough, the largest has to do.
GeneLists drawLike(const GeneLists& groups, GeneLists sets, Random& random) {
    GeneLists drawn;
    for (const std::vector<int>& group : groups) {
        const int first = int(
            std::ranges::lower_bound(sets, std::min(group.size(), sets.back().size()), {}, &std::vector<int>::size) -
            sets.begin());
        std::vector<int>& set = sets[first + random.below(int(sets.size()) - first)];
        const int size = int(std::min(group.size(), set.size()));
        random.shuffleFront(set, size);
        drawn.emplace_back(set.begin(), set.begin() + size);
    }
    return drawn;
}

} // namespace

Coregulation coregulationOf(const GroupFamily& family, const EvidenceSource& binding,
                            std::span<const ControlPool> pools, int seed, const JobControl& job) {
    const EnrichmentTest test(binding, family);
    const PairCounter counter(binding);
    GeneLists groups;
    for (const Group& group : family.groups)
        groups.push_back(test.coveredGenes(group));
    BitSet universe(int(binding.setsOfGene.size()));
    for (int pool = 0; pool < std::max(1, int(family.pools.size())); ++pool)
        std::ranges::for_each(test.universe(pool), [&](int gene) { universe.insert(gene); });

    Coregulation result{counter.pccOf(groups, job), {}};
    for (const ControlPool& pool : pools) {
        GeneLists sets = pool.sets.empty() ? GeneLists{universe.members()} : pool.sets;
        for (std::vector<int>& set : sets)
            std::erase_if(set, [&](int gene) { return !universe.contains(gene); });
        std::ranges::stable_sort(sets, {}, &std::vector<int>::size);
        std::vector<double> draws(kControlDraws);
        job.parallelFor(draws.size(), [&](size_t draw, int) {
            Random random(seed, result.controls.size() * kControlDraws + draw);
            draws[draw] = counter.pccOf(drawLike(groups, sets, random), job);
        });
        result.controls.push_back({pool.name, meanOf(draws), standardDeviationOf(draws)});
    }
    return result;
}

} // namespace coregulon
