#include "widgets/figures/panels.h"

#include "core/base/errors.h"
#include "widgets/plots/activity_map.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/plots/box_plot.h"
#include "widgets/plots/cluster_grid.h"
#include "widgets/plots/module_map.h"
#include "widgets/plots/network_view.h"
#include "widgets/plots/overlap_diagram.h"
#include "widgets/plots/pair_graph.h"
#include "widgets/plots/plot_contents.h"
#include "widgets/plots/profile_heat_map.h"
#include "widgets/plots/profile_plot.h"
#include "widgets/plots/promoter_map.h"
#include "widgets/plots/sample_plots.h"
#include "widgets/plots/scatter_plot.h"
#include "widgets/plots/signal_strip.h"
#include "widgets/plots/state_diagram.h"
#include "widgets/plots/strength_plot.h"

#include <typeindex>

namespace coregulon {

namespace {

struct PlotKind {
    QString name;
    std::type_index type;
    std::function<std::unique_ptr<Plot>()> make;
};

template <class Kind, class... Blanks>
PlotKind kind(const char* name) {
    return {name, typeid(Kind), [] { return std::make_unique<Kind>(Blanks()...); }};
}

/// The names are part of the project format.
std::vector<PlotKind> plotKinds() {
    return {kind<ActivityMap>("activity"),
            kind<BarPlot, QString>("bars"),
            kind<BoxPlot, QString, QString>("boxes"),
            kind<ClusterGrid>("clusters"),
            kind<ComponentPlot>("components"),
            kind<CorrelationMap>("correlations"),
            kind<HistogramPlot, QString>("histogram"),
            kind<ModuleMap>("modules"),
            kind<NetworkView>("network"),
            kind<OverlapDiagram, QString>("overlap"),
            kind<PairGraph>("pairs"),
            kind<ProfileHeatMap, QString>("heat-map"),
            kind<ProfilePlot, QString>("profiles"),
            kind<PromoterMap>("promoters"),
            kind<ScatterPlot, QString, QString, QString>("scatter"),
            kind<SignalStrip>("signal"),
            kind<StateDiagram>("states"),
            kind<StrengthPlot>("strength")};
}

} // namespace

Panel panelOf(Plot& plot) {
    PlotContents contents;
    plot.exchange(contents);
    const std::vector<PlotKind> kinds = plotKinds();
    const auto found = std::ranges::find(kinds, std::type_index(typeid(plot)), &PlotKind::type);
    return {found == kinds.end() ? "" : found->name,
            contents.bytes(),
            {plot.subject(), plot.xAxis->label(), plot.yAxis->label().trimmed()},
            {},
            plot.tallness()};
}

std::unique_ptr<Plot> plotOf(const Panel& panel) {
    try {
        const std::vector<PlotKind> kinds = plotKinds();
        const auto found = std::ranges::find(kinds, panel.kind, &PlotKind::name);
        cbor::require(found != kinds.end());
        std::unique_ptr<Plot> plot = found->make();
        PlotContents contents(panel.contents);
        plot->exchange(contents);
        for (const auto& [axis, label, range] : {std::tie(plot->xAxis, panel.look.xLabel, panel.look.xRange),
                                                 std::tie(plot->yAxis, panel.look.yLabel, panel.look.yRange)}) {
            axis->setLabel(label);
            if (range && axis == plot->xAxis)
                axis->setRange(plot->xOf(range->first), plot->xOf(range->second));
            else if (range)
                axis->setRange(range->first, range->second);
        }
        return plot;
    } catch (const cbor::Malformed&) {
        throw InputError("A panel of this figure is damaged. Remove it, and add the view again.");
    }
}

} // namespace coregulon
