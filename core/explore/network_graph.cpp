#include "core/explore/network_graph.h"

#include <map>

namespace coregulon {

namespace {

constexpr int kMainRegulators = 5;
constexpr int kBundlesPerOpening = 3;

using Bundle = NetworkGraph::Bundle;

/// Largest first. Until they are laid out, links name their regulators by gene.
std::vector<Bundle> bundlesOf(std::span<const Edge> edges, const NetworkInsights& insights) {
    std::map<std::vector<std::pair<int, int>>, Bundle> byProgram;
    for (auto first = edges.begin(); first != edges.end();) {
        const std::span<const Edge> own(first,
                                        std::ranges::upper_bound(first, edges.end(), first->target, {}, &Edge::target));
        std::vector<std::pair<int, int>> key;
        for (const Edge& edge : own)
            key.emplace_back(edge.regulator, edge.sign);
        Bundle& bundle = byProgram[key];
        bundle.targets.push_back(first->target);
        bundle.links.resize(own.size());
        for (size_t index = 0; index < own.size(); ++index) {
            NetworkGraph::Link& link = bundle.links[index];
            link = {own[index].regulator, own[index].sign,
                    link.confidence + (own[index].confidence - link.confidence) / double(bundle.targets.size()),
                    link.supported + int(insights.isSupported(own[index].regulator, first->target)),
                    link.withMotif + int(insights.hasMotif(own[index].regulator, first->target))};
        }
        first += std::ssize(own);
    }
    std::vector<Bundle> bundles;
    for (auto& entry : byProgram)
        bundles.push_back(std::move(entry.second));
    std::ranges::stable_sort(bundles, std::greater(), [](const Bundle& bundle) {
        return std::pair(bundle.targets.size(),
                         std::ranges::max(bundle.links, {}, &NetworkGraph::Link::confidence).confidence);
    });
    return bundles;
}

std::vector<Bundle> inFocus(std::vector<Bundle> bundles, const GraphFocus& focus) {
    if (focus.showsAll)
        return bundles;
    std::vector<Bundle> shown;
    const auto take = [&](int most, const auto& isWanted) {
        const auto rest = std::ranges::stable_partition(
            bundles, [&](const Bundle& bundle) { return !(isWanted(bundle) && most-- > 0); });
        std::ranges::move(rest, std::back_inserter(shown));
        bundles.erase(rest.begin(), rest.end());
    };
    take(1, [&](const Bundle& bundle) { return std::ranges::binary_search(bundle.targets, focus.target); });
    for (const int regulator : focus.opened)
        take(kBundlesPerOpening, [&](const Bundle& bundle) {
            return std::ranges::count(bundle.links, regulator, &NetworkGraph::Link::regulator) > 0;
        });
    return shown;
}

template <class Node>
void spreadInOrder(std::vector<Node>& nodes) {
    std::vector<int> order = indexRange(int(nodes.size()));
    std::ranges::stable_sort(order, {}, [&](int node) { return nodes[node].x; });
    for (size_t rank = 0; rank < order.size(); ++rank)
        nodes[order[rank]].x = (double(rank) + 0.5) / double(order.size());
}

/// Each layer in turn moves to the mean place of its neighbours in the other.
void cutCrossings(NetworkGraph& graph) {
    spreadInOrder(graph.regulators);
    for (int sweep = 0; sweep < 24; ++sweep) {
        for (Bundle& bundle : graph.bundles) {
            bundle.x = 0;
            for (const NetworkGraph::Link& link : bundle.links)
                bundle.x += graph.regulators[link.regulator].x / double(bundle.links.size());
        }
        spreadInOrder(graph.bundles);
        std::vector<int> links(graph.regulators.size());
        for (const Bundle& bundle : graph.bundles) {
            for (const NetworkGraph::Link& link : bundle.links) {
                double& x = graph.regulators[link.regulator].x;
                x += (bundle.x - x) / ++links[link.regulator];
            }
        }
        spreadInOrder(graph.regulators);
    }
}

} // namespace

std::vector<Edge> filterEdges(const NetworkResult& result, const NetworkInsights& insights, const EdgeFilter& filter) {
    const bool ofPrograms = filter.kind == EdgeKind::Programs;
    const auto passes = [&](const Edge& edge) {
        return (!ofPrograms || (edge.inProgram != 0 &&
                                (result.permutations == 0 || result.programOf(edge.target)->q <= filter.maxQ))) &&
               edge.confidence >= filter.minConfidence && (filter.sign == 0 || edge.sign == filter.sign) &&
               (!filter.supportedOnly || insights.isSupported(edge.regulator, edge.target) ||
                insights.hasMotif(edge.regulator, edge.target));
    };
    std::vector<Edge> kept;
    for (auto next = result.edges.begin(); next != result.edges.end();) {
        const std::span<const Edge> all = result.edgesOf(next->target);
        next += std::ssize(all);
        std::vector<Edge> own;
        std::ranges::copy_if(all, std::back_inserter(own), passes);
        if (!ofPrograms) {
            own = mostConfident(own, kLikelyRegulators);
            std::ranges::sort(own, {}, &Edge::regulator);
        }
        kept.insert(kept.end(), own.begin(), own.end());
    }
    return kept;
}

std::vector<Edge> NetworkGraph::shownAmong(std::vector<Edge> edges) const {
    std::set<int> targets;
    for (const Bundle& bundle : bundles)
        targets.insert(bundle.targets.begin(), bundle.targets.end());
    std::erase_if(edges, [&](const Edge& edge) { return !targets.contains(edge.target); });
    return edges;
}

int NetworkGraph::shownTargets() const {
    int count = 0;
    for (const Bundle& bundle : bundles)
        count += int(bundle.targets.size());
    return count;
}

NetworkGraph layOutNetwork(std::span<const Edge> edges, const NetworkInsights& insights, GraphFocus focus) {
    std::map<int, int> targetsOfRegulator;
    for (const Edge& edge : edges)
        ++targetsOfRegulator[edge.regulator];
    if (focus == GraphFocus()) {
        for (const auto& entry : targetsOfRegulator)
            focus.opened.push_back(entry.first);
        std::ranges::stable_sort(focus.opened, std::greater(), [&](int gene) { return targetsOfRegulator[gene]; });
        focus.opened.resize(std::min<size_t>(focus.opened.size(), kMainRegulators));
    }
    NetworkGraph graph{{}, bundlesOf(edges, insights), focus, int(targetsOfRegulator.size())};
    graph.allTargets = graph.shownTargets();
    graph.bundles = inFocus(std::move(graph.bundles), focus);
    std::map<int, int> places;
    for (Bundle& bundle : graph.bundles) {
        for (NetworkGraph::Link& link : bundle.links) {
            const auto [entry, isNew] = places.try_emplace(link.regulator, int(places.size()));
            if (isNew)
                graph.regulators.push_back({link.regulator, targetsOfRegulator[link.regulator]});
            link.regulator = entry->second;
            graph.regulators[link.regulator].shownTargets += int(bundle.targets.size());
        }
    }
    cutCrossings(graph);
    return graph;
}

} // namespace coregulon
