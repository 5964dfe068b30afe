#pragma once

#include "core/base/job_control.h"
#include "core/data/matrix.h"

#include <Eigen/Core>

namespace coregulon {

/// Each gene's values or ranks, less their mean, with 0 for a missing one. A column for each gene.
Eigen::MatrixXf centredColumns(const Matrix& samples, bool takesRanks, const JobControl& job);

} // namespace coregulon
