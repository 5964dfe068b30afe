#pragma once

#include "core/base/job_control.h"
#include "core/network/network_result.h"

namespace coregulon {

/// What a site is taken to score where a table gives only its presence.
inline constexpr double kUsualSiteBits = 12;

struct LinkedMotif {
    std::vector<int> regulators;
    std::vector<int> carriers; ///< Rising.
    std::vector<double> bits;  ///< Of each carrier's best site.
};

/// Raises the confidence of each edge whose target has its regulator's motif, and adds the edges that are lacking.
/// A site counts for more the better it scores, and the more its gene behaves like the motif's other carriers.
void addMotifSupport(const Matrix& samples, std::span<const LinkedMotif> motifs, std::span<const int> targets,
                     std::vector<Edge>& edges, JobControl& job);

} // namespace coregulon
