#include "core/analysis/position_map.h"

#include "core/analysis/goal_distances.h"
#include "core/analysis/graph_layout.h"

#include <algorithm>

namespace bw {
namespace {

/// Cuts the breadth-first tree into branches of about equal size, one for each dot.
/// Returns the dot of every position.
BudgetVector<PositionMap::Index> gatherDots(PositionMap& map, std::span<const PositionGraph::Node> path,
                                            std::size_t mostDots, const Study& study) {
    using Node = PositionGraph::Node;
    const PositionGraph& graph = *map.graph;
    // What no whole list of moves leads to was found from the position at which the search stopped.
    BudgetVector<Node> parents(graph.size(), Node(graph.expandedCount()), study.memory());
    for (auto node = Node(graph.expandedCount()); node-- > 0;) {
        study.checkpoint(graph.size() - node, graph.size());
        for (const Node next : graph.successors(node))
            parents[next] = node;
    }

    // A position of the shortest path keeps a dot of its own, unless they are too many.
    const std::size_t groupSize = (graph.size() + mostDots - 1) / mostDots;
    const std::span<const Node> kept = path.size() < mostDots / 4 ? path : path.last(1);
    BudgetVector<std::uint32_t> sizes(graph.size(), 1, study.memory());
    for (auto node = Node(graph.size() - 1); node > 0; --node)
        if (sizes[node] < groupSize && !std::ranges::binary_search(kept, node))
            sizes[parents[node]] += std::exchange(sizes[node], 0);

    BudgetVector<PositionMap::Index> dotOf = std::move(parents);
    for (Node node = 0; node < graph.size(); ++node) {
        dotOf[node] = sizes[node] == 0 ? dotOf[dotOf[node]] : PositionMap::Index(map.dots.size());
        if (sizes[node] != 0)
            map.dots.push_back({0, 0, node, sizes[node], std::nullopt});
    }
    return dotOf;
}

void linkDots(PositionMap& map, std::span<const PositionMap::Index> dotOf, const Study& study) {
    // In a summary each group borders on dozens; a few links show the shape as well, and draw faster.
    const std::size_t mostLinks = map.isSummary() ? 4 : 16;
    std::vector<std::vector<PositionMap::Index>> earlier(map.dots.size());
    for (PositionGraph::Node node = 0; node < map.graph->expandedCount(); ++node) {
        study.checkpoint(node, map.graph->size());
        for (const PositionGraph::Node next : map.graph->successors(node)) {
            const auto [low, high] = std::minmax(dotOf[node], dotOf[next]);
            std::vector<PositionMap::Index>& known = earlier[high];
            if (low != high && known.size() < mostLinks && std::ranges::count(known, low) == 0) {
                known.push_back(low);
                map.links.emplace_back(low, high);
            }
        }
    }
    for (PositionMap::Index dot = 1; dot < earlier.size(); ++dot)
        if (earlier[dot].empty())
            map.links.emplace_back(dotOf[map.graph->expandedCount()], dot);
}

void drawUp(PositionMap& map, const Level& level, std::size_t mostDots, const Study& study) {
    const std::optional<PositionGraph::Node> goal = nearestGoal(*map.graph);
    const auto path = goal ? map.graph->pathTo(*goal) : std::vector<PositionGraph::Node>();
    {
        const BudgetVector<PositionMap::Index> dotOf = gatherDots(map, path, mostDots, study);
        linkDots(map, dotOf, study);
        for (const PositionGraph::Node node : path)
            if (map.shortestPath.empty() || map.shortestPath.back() != dotOf[node])
                map.shortestPath.push_back(dotOf[node]);
    }
    if (map.isWhole()) {
        const GoalDistances distances(level, *map.graph, study);
        for (PositionMap::Dot& dot : map.dots)
            if (distances[dot.node] != GoalDistances::dead)
                dot.distanceToGoal = distances[dot.node];
    }
    const std::vector<LayoutPoint> points = layOutGraph(map.dots.size(), map.links, study);
    for (std::size_t i = 0; i < points.size(); ++i) {
        map.dots[i].x = points[i].x;
        map.dots[i].y = points[i].y;
    }
}

} // namespace

Result<PositionMap> mapPositions(const Level& level, const Study& study, std::size_t mostDots) {
    SearchOptions options = study.exploration();
    options.timeout = study.search(0.4).timeout;
    const auto graph = explore(level, options);
    if (!graph)
        return graph.failure();
    PositionMap map{*graph};
    const StopCause cause = Watch::guard([&] { drawUp(map, level, mostDots, study); });
    if (cause == StopCause::Memory)
        return error(phrase("map-memory", "There is not enough memory to map this level."));
    if (cause != StopCause::None)
        return error(phrase("map-stopped", "The map was stopped before it was laid out."));
    return map;
}

} // namespace bw
