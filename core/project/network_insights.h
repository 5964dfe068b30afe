#pragma once

#include "core/data/named_genes.h"
#include "core/project/project.h"

#include <set>

namespace coregulon {

/// Regulator and target, or the two regulators of a pair, numbered as in the network.
using GenePair = std::pair<int, int>;

/// Regulation that is known from outside, as far as it concerns the network's genes.
struct OutsideEdges {
    QString name;
    std::set<GenePair> edges;
    std::set<int> regulators; ///< Those that it has anything to say about.
    BitSet targets;

    /// Of the network's edges that it could confirm.
    int testable = 0;
    int confirmed = 0;
    /// How many it would confirm if each regulator's targets were drawn at random.
    double expected = 0;
};

struct RegulatorSummary {
    int gene = 0;
    std::vector<int> activated;
    std::vector<int> inhibited;
    int partners = 0;

    [[nodiscard]] int targets() const { return int(activated.size() + inhibited.size()); }
};

struct RegulatorPair {
    GenePair genes;
    std::vector<int> targets; ///< Those that have both in one team.
    double expected = 0;
    double logP = 0; ///< Fisher's one-sided test, times the number of all pairs of active regulators.
    bool interact = false;
    QString sharedTerm;
    QString module; ///< A significant module with a motif of each.
};

struct PowerLaw {
    double exponent = kMissing;
    int from = 1;
    /// The Kolmogorov–Smirnov distance between the tail and its fit.
    double distance = kMissing;
};

/// The discrete fit of Clauset, Shalizi and Newman (2009), on the tail that fits best.
PowerLaw fitPowerLaw(std::vector<int> degrees);

/// What the accepted programs say as a whole: the significant ones or, if none was tested, all.
struct NetworkInsights {
    std::vector<RegulatorSummary> regulators; ///< Those with a target, most first.
    std::vector<RegulatorPair> pairs;         ///< Most shared targets first.
    std::vector<int> targetsByInDegree;
    PowerLaw outDegrees;
    std::vector<OutsideEdges> outside;
    /// The share of all pairs of active regulators that are known to interact; missing without such a file.
    double interactingByChance = kMissing;

    std::shared_ptr<const NetworkAnalysis> analysis;

    [[nodiscard]] bool hasMotif(int regulator, int target) const {
        return analysis && analysis->hasMotif(regulator, target);
    }
    [[nodiscard]] bool isSupported(int regulator, int target) const;
};

/// The project must have a network.
NetworkInsights insightsOf(const Project& project, JobControl& job);

/// The network's edges and the outside ones as sets, among the regulators and targets that all of them cover.
std::vector<NamedGenes> edgeSetsOf(const NetworkAnalysis& analysis, const NetworkInsights& insights);
/// Between the two ids of such an edge.
inline constexpr QChar kEdgeJoint = u'\t';

/// "Known regulation confirms 12% of the 2,000 edges that it covers. Chance gives 11%."
QString describeAgreement(const OutsideEdges& outside);

} // namespace coregulon
