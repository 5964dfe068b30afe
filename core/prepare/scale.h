#pragma once

#include "core/data/matrix.h"
#include "core/prepare/preparation_settings.h"

namespace coregulon {

Scale guessScale(const Matrix& values);

/// At most about `most` of the values that are not missing, from rows spread evenly over the matrix.
std::vector<double> sampleOfValues(const Matrix& values, size_t most = 2'000'000);

/// Divides each column by its median ratio to the rows' geometric means (Anders and Huber 2010). Returns the factors.
std::vector<double> normaliseByMedianOfRatios(Matrix& values);

/// Takes log2 where the scale needs it, and returns a sentence that says how.
QString takeLogs(Matrix& values, Scale scale);

} // namespace coregulon
