#pragma once

#include "core/explore/figure_sources.h"

namespace coregulon {

// Plots are widgets, so all of these run on the GUI thread.

/// The module × time map, two modules' profiles with their logos, predictive strength and a sub-network.
Figure overviewFigure(const FigureSources& sources, const PageSettings& page);

/// Gives a figure without panels where the project lacks the results for it.
using FigureRecipe = std::function<Figure()>;
/// The standard figures, the overview first, and then the project’s own in their own sizes but the format of `page`.
std::vector<FigureRecipe> figureRecipes(const FigureSources& sources, const PageSettings& page);
/// Those of them that have panels.
std::vector<Figure> allFigures(const FigureSources& sources, const PageSettings& page);

/// What every picture of this project must say.
QString captionOf(const Project& project);

} // namespace coregulon
