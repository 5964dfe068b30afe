#pragma once

#include "core/stats/bit_set.h"
#include "core/stats/hypergeometric.h"
#include "core/validation/evidence_source.h"

#include <cmath>

namespace coregulon {

struct Group {
    QString name;
    std::vector<int> genes;
    int pool = 0;
    QString label; ///< For the window, where `name` is for tables.
};

/// Groups to be judged together, and the pools of genes that they could have been drawn from. With no pools, that is
/// any gene.
struct GroupFamily {
    QString name;
    std::vector<Group> groups;
    std::vector<std::vector<int>> pools; ///< Each rising.
};

struct SetOverlap {
    int set = -1;
    int overlap = 0;
    int setSize = 0;
    double expected = 0;
    double logP = 0; ///< Times the number of sets that hold a gene of the group, and at most log 1.

    [[nodiscard]] bool isEnriched() const { return logP < std::log(kEnrichedP); }
};

/// Tests the groups of one family against one source.
class EnrichmentTest {
public:
    EnrichmentTest(const EvidenceSource& source, const GroupFamily& family);

    /// The genes of a pool that the source covers.
    [[nodiscard]] const std::vector<int>& universe(int pool) const { return m_universes[pool].genes; }
    /// The group's genes that are in its universe.
    [[nodiscard]] std::vector<int> coveredGenes(const Group& group) const;
    /// The best set of each group.
    [[nodiscard]] std::vector<SetOverlap> bestSets(std::span<const Group> groups, const JobControl& job) const;
    /// Best first: all that are enriched, and more up to `atLeast`.
    [[nodiscard]] std::vector<SetOverlap> setsOf(const Group& group, size_t atLeast) const;

private:
    struct Universe {
        std::vector<int> genes;
        BitSet members;
        std::vector<int> setSizes;
    };

    /// Every set that holds a gene of the group. `counts` is scratch, and is left all 0.
    void overlaps(const Group& group, std::vector<int>& counts, std::vector<SetOverlap>& found, bool bestOnly) const;

    const EvidenceSource& m_source;
    std::vector<Universe> m_universes;
    Hypergeometric m_distribution;
};

double shareEnriched(std::span<const SetOverlap> bestSets);

} // namespace coregulon
