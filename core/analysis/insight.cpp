#include "core/analysis/insight.h"

#include "core/analysis/goal_distances.h"
#include "core/search/puzzle.h"

namespace bw {
namespace {

constexpr std::size_t mostMovesInRoutes = 100'000;

std::vector<std::size_t> countByDepth(const PositionGraph& graph) {
    const std::span<const PositionGraph::Node> starts = graph.depthStarts();
    std::vector<std::size_t> counts;
    // A depth is whole once every position before it has been expanded.
    for (std::size_t depth = 0; depth < starts.size() && starts[depth] <= graph.expandedCount(); ++depth)
        counts.push_back((depth + 1 < starts.size() ? starts[depth + 1] : graph.size()) - starts[depth]);
    return counts;
}

Insight::Approach closestApproach(const Level& level, const PositionGraph& graph, const Study& study) {
    Insight::Approach approach{{}, std::numeric_limits<int>::max(), Grid<std::uint8_t>(level.size())};
    PositionGraph::Node closest = 0;
    for (PositionGraph::Node node = 0; node < graph.size(); ++node) {
        study.checkpoint(node, graph.size());
        const Position position = graph.position(node);
        for (const Cell cell : level.leadCells(position))
            approach.reachable[cell] = 1;
        if (const int gap = level.gapToGoal(position); gap < approach.gap) {
            approach.gap = gap;
            closest = node;
        }
    }
    approach.moves = graph.movesAlong(graph.pathTo(closest));
    return approach;
}

Verdict verdictFrom(const PositionGraph& graph) {
    if (const std::optional<PositionGraph::Node> goal = nearestGoal(graph))
        return Verdict::shortest(graph.depthOf(*goal), graph.movesAlong(graph.pathTo(*goal)));
    if (graph.isWhole())
        return Verdict::unsolvable();
    return Verdict::limit(graph.stoppedBy(), Length(countByDepth(graph).size()));
}

void readSolutions(Insight& insight, const Level& level, const PositionGraph& graph, const Study& study,
                   InsightScope scope) {
    const ShortestSolutions solutions(graph, study);
    insight.shortestSolutions = solutions.count(study);
    const Routes routes(level, solutions, mostRoutesCounted, study);
    insight.routes = routes.size();
    if (scope != InsightScope::WithCells)
        return;
    for (std::size_t i = 0; i < routes.size() && i * insight.verdict.moves.size() <= mostMovesInRoutes; ++i)
        insight.routeSolutions.push_back(routes.movesOf(i));
    insight.heat = solutions.heat(level, study);
}

void readGraph(Insight& insight, const Level& level, const PositionGraph& graph, const Study& study,
               InsightScope scope) {
    const bool whole = graph.isWhole();
    insight.statesSeen = graph.size();
    insight.statesByDepth = countByDepth(graph);
    if (whole)
        insight.states = graph.size();
    insight.verdict = verdictFrom(graph);
    insight.verdict.metric = level.countingMetric(study.options().metric);

    if (insight.verdict.status == Status::Unsolvable) {
        insight.deadStates = insight.states;
        if (scope == InsightScope::WithCells)
            insight.approach = closestApproach(level, graph, study);
    } else if (whole) {
        const GoalDistances distances(level, graph, study);
        insight.deadStates = graph.size() - distances.living().size();
        insight.farthest = distances[distances.living().back()];
    }
    if (!insight.routes && ShortestSolutions::areAllIn(graph))
        readSolutions(insight, level, graph, study, scope);
}

} // namespace

Insight analyze(const Level& level, const Study& study, InsightScope scope,
                const std::function<void(const Insight&)>& onPartial) {
    constexpr std::size_t instantStates = 100'000;
    Insight insight;
    const auto onLayer = [&](const PositionGraph& graph) {
        if (!onPartial || graph.size() < std::max(instantStates, insight.statesSeen + insight.statesSeen / 8))
            return;
        readGraph(insight, level, graph, study, scope);
        onPartial(insight);
    };
    SearchOptions listing = study.exploration();
    listing.timeout = study.search(0.6).timeout;
    if (const auto graph = explore(level, listing, onLayer)) {
        insight.stoppedBy = Watch::guard([&] { readGraph(insight, level, **graph, study, scope); });
        if ((*graph)->stoppedBy() != StopCause::None)
            insight.stoppedBy = (*graph)->stoppedBy();
    } else if (!blockerOf(level)) {
        insight.stoppedBy = StopCause::Memory;
    }
    // The solver goes further than a whole graph can, and may know why there is no solution.
    if (insight.verdict.status != Status::Solved) {
        if (onPartial && insight.statesSeen != 0)
            onPartial(insight);
        Verdict verdict = solve(level, study.search());
        verdict.lowerBound = std::max(verdict.lowerBound, insight.verdict.lowerBound);
        if (verdict.status != Status::Limit || insight.verdict.status == Status::Limit)
            insight.verdict = std::move(verdict);
    }
    insight.verdict.metric = level.countingMetric(study.options().metric);
    if (insight.verdict.length && !insight.deadStates &&
        level.compile(insight.verdict.metric, {})->isNeverSpoilt())
        insight.deadStates = 0;
    if (insight.verdict.status == Status::Unsolvable) {
        insight.shortestSolutions = "0";
        insight.routes = 0;
    }
    return insight;
}

} // namespace bw
