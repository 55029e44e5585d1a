#include "core/analysis/insight.h"

#include "core/analysis/designer.h"
#include "core/analysis/goal_distances.h"
#include "core/analysis/shortest_solutions.h"

namespace bw {
namespace {

std::vector<std::size_t> countByDepth(const PositionGraph& graph) {
    const std::span<const PositionGraph::Node> starts = graph.depthStarts();
    std::vector<std::size_t> counts;
    // A depth is whole once every position before it has been expanded.
    for (std::size_t depth = 0; depth < starts.size() && starts[depth] <= graph.expandedCount(); ++depth)
        counts.push_back((depth + 1 < starts.size() ? starts[depth + 1] : graph.size()) - starts[depth]);
    return counts;
}

Insight::Approach closestApproach(const Level& level, const PositionGraph& graph, const Study& study) {
    const Designer& designer = designerOf(level);
    Insight::Approach approach{{}, std::numeric_limits<int>::max(), Grid<std::uint8_t>(level.size())};
    PositionGraph::Node closest = 0;
    for (PositionGraph::Node node = 0; node < graph.size(); ++node) {
        study.checkpoint(node, graph.size());
        const Position position = graph.position(node);
        for (const Cell cell : designer.leadCells(level, position))
            approach.reachable[cell] = 1;
        if (const int gap = designer.gapToGoal(level, position); gap < approach.gap) {
            approach.gap = gap;
            closest = node;
        }
    }
    approach.moves = graph.movesAlong(graph.pathTo(closest));
    return approach;
}

/// Settles from the graph what the solver left open.
void settleVerdict(Verdict& verdict, const PositionGraph& graph) {
    const Metric metric = verdict.metric;
    if (const std::optional<PositionGraph::Node> goal = nearestGoal(graph))
        verdict = Verdict::shortest(graph.depthOf(*goal), graph.movesAlong(graph.pathTo(*goal)));
    else if (graph.stoppedBy() == StopCause::None)
        verdict = Verdict::unsolvable();
    verdict.metric = metric;
}

void readGraph(Insight& insight, const Level& level, const PositionGraph& graph, const Study& study,
               InsightScope scope) {
    const bool whole = graph.stoppedBy() == StopCause::None;
    insight.statesSeen = graph.size();
    insight.statesByDepth = countByDepth(graph);
    if (whole)
        insight.states = graph.size();
    if (insight.verdict.status == Status::Limit)
        settleVerdict(insight.verdict, graph);

    if (insight.verdict.status == Status::Unsolvable) {
        insight.shortestSolutions = BigCount();
        insight.deadStates = insight.states;
        if (whole && scope == InsightScope::WithCells)
            insight.approach = closestApproach(level, graph, study);
        return;
    }
    if (whole) {
        const GoalDistances distances(level, graph, study);
        insight.deadStates = graph.size() - distances.living().size();
        insight.farthest = distances[distances.living().back()];
    }
    if (ShortestSolutions::areAllIn(graph)) {
        const ShortestSolutions solutions(graph, study);
        insight.shortestSolutions = solutions.count();
        if (scope == InsightScope::WithCells)
            insight.heat = solutions.heat(level, study);
    }
}

} // namespace

Insight analyze(const Level& level, const Study& study, InsightScope scope) {
    Insight insight;
    // The solver goes further than a whole graph can, so the length is often known when little else is.
    insight.verdict = solve(level, study.search(0.4));
    if (insight.verdict.status == Status::Invalid)
        return insight;

    const auto graph = explore(level, study.exploration());
    if (!graph) {
        insight.stoppedBy = StopCause::Memory;
        return insight;
    }
    insight.stoppedBy = Watch::guard([&] { readGraph(insight, level, **graph, study, scope); });
    if ((*graph)->stoppedBy() != StopCause::None)
        insight.stoppedBy = (*graph)->stoppedBy();
    return insight;
}

} // namespace bw
