#pragma once

#include <QtGlobal>

namespace coregulon {

class Plot;

/// The window that a plot is in does these for it.
class PlotHost {
public:
    PlotHost() = default;
    virtual ~PlotHost() = default;
    Q_DISABLE_COPY_MOVE(PlotHost)

    virtual void copyPlot(Plot& plot) = 0;
    virtual void exportPlot(Plot& plot) = 0;
    virtual void addToFigure(Plot& plot) = 0;
};

} // namespace coregulon
