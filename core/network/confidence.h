#pragma once

#include "core/base/job_control.h"
#include "core/network/network_result.h"

namespace coregulon {

/// A confidence for regulator–target pairs, from the continuous values of single samples.
///
/// On many random halves of the samples, each target is explained by forward regression on randomly handicapped
/// regulators. A regulator's share of the explained variance is then weighted by how clearly it stands out for its
/// best targets, which tells a cause from a gene that merely moves along. Edges are in order of target and regulator.
std::vector<Edge> scoreEdges(const Matrix& samples, std::span<const int> regulators, std::span<const int> targets,
                             int seed, JobControl& job);

/// Marks the edges of the programs, adding those that are lacking with a confidence of 0.
void addProgramEdges(std::span<const Program> programs, std::vector<Edge>& edges);

} // namespace coregulon
