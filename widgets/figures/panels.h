#pragma once

#include "core/project/figure.h"

#include <memory>

namespace coregulon {

class Plot;

/// The plot as it is now, with its zoom and its highlight.
Panel panelOf(Plot& plot);
/// A new plot of the panel's contents. Throws an InputError if they are damaged.
std::unique_ptr<Plot> plotOf(const Panel& panel);

} // namespace coregulon
