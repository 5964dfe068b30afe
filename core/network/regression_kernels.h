#pragma once

#include <span>

/// The inner loops of the edges' confidence. Each sum has a fixed order, so all instruction sets give the same bits.
namespace coregulon::kernels {

/// Arrays over the regulators are padded with zeros to a multiple of this.
inline constexpr int kPanelRows = 48;
inline constexpr int kColumnGroup = 4;

/// Multiplies a matrix by `count` columns of `depth` values, a multiple of kColumnGroup, into columns of `rows`.
/// The matrix comes in panels of kPanelRows rows, each stored column after column.
void multiplyPanels(const float* panels, int rows, int depth, const float* columns, int count, float* products);

/// A regulator with less of its variance left than this is explained by those chosen already.
inline constexpr float kLeastVariance = 1e-3F;

/// Writes how much of the target each regulator would explain, times its handicap, and returns the most.
float weighRegulators(const float* residual, const float* variance, const float* handicaps, std::span<float> merits);

/// `values` −= `factor` × `other`.
void subtractScaled(std::span<float> values, const float* other, float factor);
/// `values` −= `other`².
void subtractSquares(std::span<float> values, const float* other);

} // namespace coregulon::kernels
