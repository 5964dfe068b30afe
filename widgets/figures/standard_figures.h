#pragma once

#include "core/explore/figure_sources.h"

namespace coregulon {

/// Each that the project has the results for, the overview first. Both run on the GUI thread.
std::vector<Figure> standardFigures(const FigureSources& sources, const PageSettings& page);
/// The module × time map, two modules' profiles with their logos, predictive strength and a sub-network.
Figure overviewFigure(const FigureSources& sources, const PageSettings& page);

/// The standard figures, and then the project’s own in their own sizes but the format of `page`.
std::vector<Figure> allFigures(const FigureSources& sources, const PageSettings& page);

/// What every picture of this project must say.
QString captionOf(const Project& project);

} // namespace coregulon
