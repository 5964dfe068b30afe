#pragma once

#include "core/explore/promoter_view.h"
#include "widgets/style/plot_style.h"

class QPainter;

namespace coregulon {

/// Each position is as tall as its information, and `box` is two bits high.
void drawLogo(QPainter& painter, const QRectF& box, const Matrix& frequencies, const PlotStyle& style);

} // namespace coregulon
