#include "core/validation/enrichment.h"

namespace coregulon {

EnrichmentTest::EnrichmentTest(const EvidenceSource& source, const GroupFamily& family)
    : m_source(source), m_distribution(int(source.covered.size())) {
    for (const std::vector<int>& pool :
         family.pools.empty() ? std::vector<std::vector<int>>{source.covered} : family.pools) {
        Universe& each = m_universes.emplace_back(
            Universe{{}, BitSet(int(source.setsOfGene.size())), std::vector<int>(source.setIds.size())});
        std::ranges::set_intersection(pool, source.covered, std::back_inserter(each.genes));
        for (const int gene : each.genes) {
            each.members.insert(gene);
            for (const int set : source.setsOfGene[gene])
                ++each.setSizes[set];
        }
    }
}

std::vector<int> EnrichmentTest::coveredGenes(const Group& group) const {
    std::vector<int> genes = group.genes;
    std::erase_if(genes, [&](int gene) { return !m_universes[group.pool].members.contains(gene); });
    return genes;
}

void EnrichmentTest::overlaps(const Group& group, std::vector<int>& counts, std::vector<SetOverlap>& found,
                              bool bestOnly) const {
    const Universe& within = m_universes[group.pool];
    const std::vector<int> genes = coveredGenes(group);
    found.clear();
    for (const int gene : genes)
        for (const int set : m_source.setsOfGene[gene])
            if (counts[set]++ == 0)
                found.push_back({set});
    const double logTried = std::log(double(found.size()));
    double best = -logTried;
    for (SetOverlap& each : found) {
        const Urn urn{int(within.genes.size()), int(genes.size()), within.setSizes[each.set]};
        each = {each.set, std::exchange(counts[each.set], 0), urn.marked, urn.expected(), 0};
        // A tail is no smaller than its first term.
        if (bestOnly && m_distribution.logMass(each.overlap, urn) > best)
            continue;
        const double logTail = m_distribution.logTail(each.overlap, urn);
        each.logP = std::min(0.0, logTail + logTried);
        best = std::min(best, logTail);
    }
}

namespace {

/// Ties go to the id, so that the order of a file's lines decides nothing.
auto strongerFirst(const EvidenceSource& source) {
    return [&source](const SetOverlap& a, const SetOverlap& b) {
        const auto strength = [](const SetOverlap& each) { return std::pair(each.logP, each.expected / each.overlap); };
        return strength(a) != strength(b) ? strength(a) < strength(b) : source.setIds[a.set] < source.setIds[b.set];
    };
}

} // namespace

std::vector<SetOverlap> EnrichmentTest::bestSets(std::span<const Group> groups, const JobControl& job) const {
    std::vector<SetOverlap> best(groups.size());
    std::vector counts(job.threads(), std::vector<int>(m_source.setIds.size()));
    job.parallelFor(groups.size(), [&](size_t group, int worker) {
        std::vector<SetOverlap> found;
        overlaps(groups[group], counts[worker], found, true);
        if (!found.empty())
            best[group] = std::ranges::min(found, strongerFirst(m_source));
    });
    return best;
}

std::vector<SetOverlap> EnrichmentTest::setsOf(const Group& group, size_t atLeast) const {
    std::vector<int> counts(m_source.setIds.size());
    std::vector<SetOverlap> found;
    overlaps(group, counts, found, false);
    std::ranges::sort(found, strongerFirst(m_source));
    found.resize(
        std::min(found.size(), std::max(atLeast, size_t(std::ranges::count_if(found, &SetOverlap::isEnriched)))));
    return found;
}

double shareEnriched(std::span<const SetOverlap> bestSets) {
    return bestSets.empty()
               ? kMissing
               : double(std::ranges::count_if(bestSets, &SetOverlap::isEnriched)) / double(bestSets.size());
}

} // namespace coregulon
