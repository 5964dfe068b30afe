#pragma once

#include "core/data/matrix.h"

#include <QColor>
#include <QImage>

namespace coregulon {

/// Where the curves fall in an image, in its pixels.
struct CloudFrame {
    QSize size;
    std::vector<double> x; ///< For each point.
    double yOfZero = 0;
    double yPerUnit = 1;
    double lineWidth = 1;
    size_t mostCurves = 0; ///< Of more than this, a sample stands in for the crowd.

    bool operator==(const CloudFrame&) const = default;
};

/// Many curves as one image, darker where more of them pass. This takes milliseconds where a painter takes seconds.
QImage paintCurveCloud(const Matrix& values, std::span<const int> rows, const CloudFrame& frame, QColor colour);

} // namespace coregulon
