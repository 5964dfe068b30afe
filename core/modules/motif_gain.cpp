#include "core/modules/motif_gain.h"

namespace coregulon {

MotifGain::MotifGain(const ModuleInput& input, const Clustering& clustering, const SearchCorrection& correction,
                     std::span<const FrequentSet> candidates, std::span<const Rule> best)
    : m_input(input), m_clustering(clustering), m_correction(correction), m_candidates(candidates), m_best(best),
      m_motifsOfGene(correction.genes()) {
    for (const BitSet& motif : input.motifs)
        forEachBit(motif.words(), [&](int gene) { ++m_motifsOfGene[gene]; });
    for (size_t count = 0; count <= input.motifs.size(); ++count)
        m_stratumOfCount.push_back(int(std::sqrt(2.0 * double(count))));
}

/// Promoters with many motifs behave differently, so genes are compared only with those that have about as many.
double MotifGain::conditionalTail(std::span<const int> parentGenes, int parentSize, int motif, const BitSet& matching,
                                  int cluster) const {
    std::vector<Urn> strata(m_stratumOfCount.back() + 1);
    int hits = 0;
    for (const int gene : parentGenes) {
        const int carries = int(matching.contains(gene));
        const int follows = int(m_clustering.members[cluster].contains(gene));
        Urn& stratum =
            strata[m_stratumOfCount[m_motifsOfGene[gene] - parentSize - int(m_input.motifs[motif].contains(gene))]];
        ++stratum.total;
        stratum.drawn += carries;
        stratum.marked += follows;
        hits += carries & follows;
    }
    return m_correction.distribution().stratifiedTail(hits, strata);
}

MotifGain::Verdict MotifGain::test(int candidate, double interest) const {
    const auto& [motifs, matching] = m_candidates[candidate];
    const Rule& best = m_best[candidate];
    // The rarest motif leaves the largest parent, so it goes last.
    std::vector<std::pair<int, int>> parents;
    for (const int motif : motifs) {
        const auto found = std::ranges::lower_bound(m_candidates, motifs.without(motif), {}, &FrequentSet::items);
        parents.emplace_back(int(found - m_candidates.begin()), motif);
    }
    std::ranges::sort(parents, {}, [&](const auto& parent) { return m_candidates[parent.first].support; });

    const BitSet carriers = m_input.matching(motifs);
    const std::vector<int> repeats = m_input.repeatsAmong(carriers);
    Verdict verdict{0, 0};
    for (const auto& [parent, motif] : parents) {
        const bool isSingle = motifs.size() == 1;
        BitSet parentGenes =
            isSingle ? BitSet::full(m_correction.genes()) : m_input.matching(m_candidates[parent].items);
        for (const int repeat : repeats)
            parentGenes.erase(repeat);
        const std::vector<int> genes = parentGenes.members();
        const double own = conditionalTail(genes, motifs.size() - 1, motif, carriers, best.cluster);
        verdict.conditionalP = std::max(verdict.conditionalP, own);
        if (verdict.moduleP == 1)
            continue;
        double gain = m_correction.corrected(matching, std::log(own));
        if (!isSingle && m_best[parent].exists()) {
            const double inherited = conditionalTail(genes, motifs.size() - 1, motif, carriers, m_best[parent].cluster);
            gain = std::min(1.0, 2 * std::min(gain, inherited));
        }
        if (gain > interest)
            return {};
        verdict.moduleP = std::max(verdict.moduleP, gain);
    }
    if (verdict.moduleP < 1)
        verdict.moduleP = std::max(verdict.moduleP, m_correction.corrected(matching, best.logP));
    return verdict;
}

} // namespace coregulon
