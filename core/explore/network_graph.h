#pragma once

#include "core/project/network_insights.h"

namespace coregulon {

/// A target's best program, or its most confident regulators, which need not form teams.
enum class EdgeKind { Programs, Confident };

struct EdgeFilter {
    EdgeKind kind = EdgeKind::Programs;
    double minConfidence = 0;
    double maxQ = kProgramQ; ///< Of programs.
    int sign = 0;            ///< 0 for both.
    bool supportedOnly = false;
};

/// The edges that pass, in order of target and regulator.
std::vector<Edge> filterEdges(const NetworkResult& result, const NetworkInsights& insights, const EdgeFilter& filter);

/// The part of the network that is in view.
struct GraphFocus {
    /// Each entry adds a few more of that regulator's bundles, largest first. With no entries and no target, the main
    /// regulators are shown.
    std::vector<int> opened;
    int target = -1;
    bool showsAll = false;

    bool operator==(const GraphFocus&) const = default;
};

/// Two layers, ordered to cut crossings. Positions run from 0 to 1.
struct NetworkGraph {
    struct Link {
        int regulator = 0; ///< A place in `regulators`.
        int sign = 1;
        double confidence = 0; ///< The mean over the bundle's targets.
        int supported = 0;     ///< How many of them outside evidence confirms.
        int withMotif = 0;
    };
    /// Targets that have the same regulators in the same roles.
    struct Bundle {
        std::vector<int> targets;
        std::vector<Link> links;
        double x = 0;
    };
    struct Regulator {
        int gene = 0;
        int targets = 0;
        int shownTargets = 0;
        double x = 0;
    };

    std::vector<Regulator> regulators;
    std::vector<Bundle> bundles;
    GraphFocus focus; ///< With the main regulators filled in.
    int allRegulators = 0;
    int allTargets = 0;
    EdgeKind kind = EdgeKind::Programs;

    [[nodiscard]] int shownTargets() const;
    /// Of the edges that it was laid out from.
    [[nodiscard]] std::vector<Edge> shownAmong(std::vector<Edge> edges) const;
};

NetworkGraph layOutNetwork(std::span<const Edge> edges, const NetworkInsights& insights, GraphFocus focus);

} // namespace coregulon
