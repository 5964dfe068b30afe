#include "core/validation/strength.h"

#include "core/stats/random.h"

namespace coregulon {

namespace {

std::vector<double> logPOf(std::span<const SetOverlap> sets) {
    std::vector<double> logP(sets.size());
    std::ranges::transform(sets, logP.begin(), &SetOverlap::logP);
    return logP;
}

/// One permutation for all groups of a pool, so that they keep their overlaps with each other.
std::vector<Group> withLabelsPermuted(std::vector<Group> groups, const EnrichmentTest& test, int seed) {
    std::vector<int> shuffled;
    int shuffledPool = -1;
    for (Group& group : groups) {
        const std::vector<int>& universe = test.universe(group.pool);
        if (std::exchange(shuffledPool, group.pool) != group.pool) {
            shuffled = universe;
            Random(seed, group.pool).shuffle(shuffled);
        }
        for (int& gene : group.genes)
            gene = shuffled[positionIn(universe, gene)];
    }
    return groups;
}

} // namespace

int StrengthCurve::genesBelowLine() const {
    return int(std::ranges::lower_bound(points, std::log(kEnrichedP), {}, &Point::logP) - points.begin());
}

StrengthCurve strengthOf(const QString& name, std::span<const Group> groups, std::span<const double> logP,
                         GroupChoice choice) {
    std::vector<int> groupOfGene;
    for (int group = 0; group < int(groups.size()); ++group) {
        for (const int gene : groups[group].genes) {
            groupOfGene.resize(std::max<size_t>(groupOfGene.size(), gene + 1), -1);
            int& chosen = groupOfGene[gene];
            if (chosen < 0 || (choice == GroupChoice::Best ? logP[group] < logP[chosen] : logP[group] > logP[chosen]))
                chosen = group;
        }
    }
    StrengthCurve curve{name, {}};
    for (int gene = 0; gene < int(groupOfGene.size()); ++gene)
        if (const int group = groupOfGene[gene]; group >= 0)
            curve.points.push_back({logP[group], gene, group});
    std::ranges::stable_sort(curve.points, {},
                             [](const StrengthCurve::Point& point) { return std::pair(point.logP, point.group); });
    return curve;
}

SourceVerdict judge(const GroupFamily& family, const EvidenceSource& source, int seed, const JobControl& job) {
    const EnrichmentTest test(source, family);
    std::vector<Group> covered = family.groups;
    for (Group& group : covered)
        group.genes = test.coveredGenes(group);
    const std::vector<Group> permuted = withLabelsPermuted(covered, test, seed);
    const std::vector<SetOverlap> real = test.bestSets(covered, job);
    const std::vector<SetOverlap> byChance = test.bestSets(permuted, job);
    return {real,
            shareEnriched(real),
            shareEnriched(byChance),
            strengthOf(family.name, covered, logPOf(real)),
            strengthOf("Worst rule", covered, logPOf(real), GroupChoice::Worst),
            strengthOf("Genes permuted", permuted, logPOf(byChance))};
}

} // namespace coregulon
