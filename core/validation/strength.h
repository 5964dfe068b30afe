#pragma once

#include "core/validation/enrichment.h"

namespace coregulon {

/// Predictive strength: each gene with the p of one of its groups, strongest first.
struct StrengthCurve {
    struct Point {
        double logP = 0;
        int gene = 0;
        int group = 0;
    };

    QString name;
    std::vector<Point> points;

    [[nodiscard]] int genesBelowLine() const;
};

enum class GroupChoice { Best, Worst };

/// `logP` has an entry for each group.
StrengthCurve strengthOf(const QString& name, std::span<const Group> groups, std::span<const double> logP,
                         GroupChoice choice = GroupChoice::Best);

/// All that one source says of one family of groups.
struct SourceVerdict {
    std::vector<SetOverlap> bestSets;
    double score = 0;       ///< The share of groups that are enriched.
    double chanceScore = 0; ///< The same with gene labels permuted.
    StrengthCurve best;
    StrengthCurve worst;
    StrengthCurve permuted;
};

SourceVerdict judge(const GroupFamily& family, const EvidenceSource& source, int seed, const JobControl& job);

} // namespace coregulon
