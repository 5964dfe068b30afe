#pragma once

#include "core/project/network_insights.h"

namespace coregulon {

struct RankedProgram {
    Program program;
    /// The share of the target's variance that a linear model of its regulators' values explains, adjusted for their
    /// number.
    double fit = 0;
    double supported = 0; ///< The share of its regulators that outside evidence links to the target.
};

/// A target's best programs, fewest errors first. `values` are those behind the analysis.
std::vector<RankedProgram> bestProgramsOf(const NetworkAnalysis& analysis, const Matrix& values,
                                          const NetworkInsights& insights, int target, JobControl& job);

/// By regulator and sample: Welch's t of its activated against its inhibited targets. Where one side has too few, all
/// other genes stand in for it.
struct Activity {
    std::vector<int> regulators; ///< Alike ones stand together.
    Matrix scores;
};

Activity activityOf(const Matrix& values, const NetworkInsights& insights, const JobControl& job);

struct ListExplanation {
    int shared = 0;
    double logP = 0; ///< Times the number of regulators.
};

/// For each of the insights' regulators, how well its targets cover a list of genes.
std::vector<ListExplanation> explainList(const NetworkAnalysis& analysis, const NetworkInsights& insights,
                                         const QStringList& ids);

} // namespace coregulon
