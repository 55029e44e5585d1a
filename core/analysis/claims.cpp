#include "core/analysis/claims.h"

#include "core/analysis/goal_distances.h"
#include "core/analysis/routes.h"
#include "core/analysis/use_search.h"
#include "core/search/puzzle.h"

namespace bw {
namespace {

Message findingOf(const Verdict& verdict) {
    if (verdict.length)
        return phrase("found-length", "The shortest length is %1.").with(*verdict.length);
    if (verdict.status == Status::Unsolvable)
        return phrase("found-unsolvable", "The level has no solution.");
    return phrase("found-lower-bound", "No solution is shorter than %1.").with(verdict.lowerBound);
}

Message wordingOf(const Intent::Subject& subject) {
    const Cell* cell = std::get_if<Cell>(&subject);
    return cell ? phrase("subject-cell", "enters the cell %1").with(*cell)
                : phrase("subject-piece", "moves the piece \"%1\"").with(std::get<std::string>(subject));
}

void refute(Claim& claim, Message finding, std::optional<Moves> counterExample = std::nullopt) {
    claim.holds = false;
    claim.finding = std::move(finding);
    claim.counterExample = std::move(counterExample);
}

/// Lists positions no further than `depth`: a whole graph may be far larger than its solutions need.
Result<std::shared_ptr<const PositionGraph>> exploreToDepth(const Level& level, const Study& study,
                                                            Length depth) {
    return explore(level, study.exploration(), [depth](const PositionGraph& graph) {
        if (std::ssize(graph.depthStarts()) > depth)
            throw Interrupted{StopCause::Cancelled};
    });
}

/// The counter-example is a shortest way into a dead end.
void judgeDeadEnds(Claim& claim, const Level& level, const PositionGraph& graph, const Study& study) {
    const GoalDistances distances(level, graph, study);
    const std::size_t dead = graph.size() - distances.living().size();
    if (dead == 0) {
        claim.holds = true;
        return;
    }
    PositionGraph::Node nearest = 0;
    while (distances[nearest] != GoalDistances::dead)
        ++nearest;
    refute(claim,
           phrase("found-dead-ends", "Dead positions: %1. Moves to the nearest: %2.")
               .with(dead, graph.depthOf(nearest)),
           graph.movesAlong(graph.pathTo(nearest)));
}

} // namespace

Message statementOf(const Intent& intent) {
    if (const auto* needs = std::get_if<Intent::Needs>(&intent.claim))
        return (needs->times == 1 ? phrase("claim-needs", "Every solution %1")
                                  : phrase("claim-needs-times", "Every solution %1 at least %2 times"))
            .with(wordingOf(needs->subject), needs->times);
    if (const auto* order = std::get_if<Intent::Order>(&intent.claim))
        return phrase("claim-order", "No solution %2 until it %1")
            .with(wordingOf(order->first), wordingOf(order->second));
    if (const auto* range = std::get_if<Intent::LengthWithin>(&intent.claim))
        return phrase("claim-length", "The length is from %1 to %2").with(range->least, range->most);
    if (const auto* routes = std::get_if<Intent::RoutesAtMost>(&intent.claim))
        return phrase("claim-routes", "The number of routes is at most %1").with(routes->most);
    if (std::holds_alternative<Intent::NoDeadEnds>(intent.claim))
        return phrase("claim-no-dead-ends", "There are no dead ends");
    return phrase("claim-unique", "The shortest solution is unique");
}

std::vector<Claim> ClaimChecker::checkAll() {
    const Annotations& annotations = m_level.annotations;
    std::vector<Claim> claims;
    if (annotations.solution)
        claims.push_back(checkSolution(*annotations.solution));
    for (const auto& [metric, par] : annotations.par.lengths)
        claims.push_back(checkPar(metric, par));
    for (const Intent& intent : annotations.intents)
        claims.push_back(check(intent));
    for (const MisspeltKey& slip : m_level.misspeltKeys())
        if (slip.sort == MisspeltKey::Sort::Claim)
            claims.push_back({"spelling", std::nullopt, m_level.countingMetric(m_study.options().metric),
                              phrase("claim-spelling", "The claim \"%1\" can be tested").with(slip.key),
                              false,
                              phrase("misspelt-key", "The key \"%1\" is not known. Did you mean \"%2\"?")
                                  .with(slip.key, slip.meant)});
    const auto deniesSolution = [](const auto& par) { return !par.second; };
    if (!annotations.isDraft && std::ranges::none_of(annotations.par.lengths, deniesSolution))
        claims.push_back(checkSolvable());
    return claims;
}

Claim ClaimChecker::check(const Intent& intent) {
    constexpr std::array<std::string_view, 6> keys{"needs",  "order",    "unique",
                                                   "length", "deadEnds", "routes"};
    Claim claim{keys[intent.claim.index()], intent, m_level.countingMetric(m_study.options().metric),
                statementOf(intent)};
    std::visit([&](const auto& content) { judge(claim, content); }, intent.claim);
    return claim;
}

Verdict ClaimChecker::search(const SearchOptions& options) {
    Verdict verdict = solve(m_level, options);
    if (verdict.status == Status::Limit)
        m_stopCause = verdict.stoppedBy;
    return verdict;
}

const Verdict& ClaimChecker::verdictUnder(Metric metric) {
    const auto [entry, isNew] = m_verdicts.try_emplace(m_level.countingMetric(metric));
    if (isNew) {
        SearchOptions options = m_study.search();
        options.metric = metric;
        entry->second = search(options);
    }
    return entry->second;
}

Claim ClaimChecker::checkSolution(const Solution& solution) const {
    Claim claim{"solution", std::nullopt, solution.metric,
                phrase("claim-solution", "The stored solution reaches the goal"), true};
    if (const std::optional<Diagnostic> fault = faultInSolution(m_level, solution.moves, solution.metric))
        refute(claim, fault->message);
    return claim;
}

Claim ClaimChecker::checkSolvable() {
    Claim claim{"solvable", std::nullopt, m_level.countingMetric(m_study.options().metric),
                phrase("claim-solvable", "There is a solution")};
    const StoredSolution& stored = m_level.annotations.solution;
    // Unless moves can run out, what is proven under one metric holds under all.
    const auto countsHere = [&](Metric metric) {
        return metric == claim.metric || !m_level.traits().hasDeadline;
    };
    if (stored && countsHere(stored->metric) && !faultInSolution(m_level, stored->moves, stored->metric)) {
        claim.holds = true;
        return claim;
    }
    const auto proven = std::ranges::find_if(m_verdicts, [&](const auto& entry) {
        return countsHere(entry.first) && entry.second.status != Status::Limit;
    });
    const Verdict verdict = proven != m_verdicts.end() ? proven->second : anySolution();
    if (verdict.status == Status::Unsolvable)
        refute(claim, verdict.reason ? verdict.reason->message : findingOf(verdict));
    else if (verdict.status == Status::Solved)
        claim.holds = true;
    return claim;
}

/// Ends at the first solution: the proof of a shortest one may be out of reach.
Verdict ClaimChecker::anySolution() {
    SearchOptions options = m_study.search();
    const CancelToken enough = options.cancel = {};
    options.acceptAny = true;
    options.onSolution = [&](const Moves&) { enough.cancel(); };
    options.onProgress = [&, report = options.onProgress](const Progress& progress) {
        if (report)
            report(progress);
        if (m_study.options().cancel.isCancelled())
            enough.cancel();
    };
    return search(options);
}

Claim ClaimChecker::checkPar(Metric metric, std::optional<Length> par) {
    Claim claim{"par", std::nullopt, metric,
                par ? phrase("claim-par", "Par is %1 (%2)").with(*par, keyOf(metric))
                    : phrase("claim-unsolvable", "There is no solution (%1)").with(keyOf(metric))};
    const Verdict& verdict = verdictUnder(metric);
    if (par)
        judge(claim, Intent::LengthWithin{*par, *par});
    else if (verdict.length)
        refute(claim, findingOf(verdict), verdict.moves);
    else if (verdict.status == Status::Unsolvable)
        claim.holds = true;
    return claim;
}

void ClaimChecker::judge(Claim& claim, const Intent::Needs& needs) {
    judgeWithout(claim, needs.subject);
    if (needs.times == 1 || claim.holds != true)
        return;
    claim.holds.reset();
    const auto after = [&](Length count, UseRule::Uses uses) {
        count += Length(uses[0]);
        return count < needs.times ? count : UseRule::kept;
    };
    judgeUses(claim, {{needs.subject}, after, 0},
              phrase("found-fewer-uses", "A solution of length %1 does so less often."));
}

void ClaimChecker::judge(Claim& claim, const Intent::Order& order) {
    constexpr Length broken = 1;
    const auto after = [](Length state, UseRule::Uses uses) {
        return state == broken || uses[1] ? broken : uses[0] ? UseRule::kept : state;
    };
    judgeUses(claim, {{order.first, order.second}, after, broken},
              phrase("found-other-order", "A solution of length %1 does not keep to that order."));
}

void ClaimChecker::judgeUses(Claim& claim, const UseRule& rule, Message finding) {
    const Verdict& verdict = verdictUnder(claim.metric);
    if (verdict.status == Status::Unsolvable) {
        claim.holds = true;
        return;
    }
    const LevelPtr level = countedIn(m_level.clone(), claim.metric);
    const StopCause cause = Watch::guard([&] {
        if (const std::optional<Moves> moves =
                solutionAgainst(rule, *level, claim.metric, verdict.moves, m_study))
            refute(claim, std::move(finding).with(moves->size()), moves);
        else
            claim.holds = true;
    });
    if (cause != StopCause::None)
        m_stopCause = cause;
}

void ClaimChecker::judge(Claim& claim, const Intent::NoDeadEnds& /*none*/) {
    const Verdict& verdict = verdictUnder(claim.metric);
    if (verdict.status == Status::Unsolvable)
        refute(claim, findingOf(verdict));
    else if (verdict.length &&
             (m_level.traits().isReversible || m_level.compile(claim.metric, {})->isNeverSpoilt()))
        claim.holds = true;
    if (claim.holds || !verdict.length)
        return;
    const auto explored = explore(m_level, m_study.exploration());
    StopCause cause = explored ? (*explored)->stoppedBy() : StopCause::Memory;
    if (cause == StopCause::None)
        cause = Watch::guard([&] { judgeDeadEnds(claim, m_level, **explored, m_study); });
    if (cause != StopCause::None)
        m_stopCause = cause;
}

void ClaimChecker::judge(Claim& claim, const Intent::RoutesAtMost& allowed) {
    const Verdict& verdict = verdictUnder(claim.metric);
    if (verdict.status == Status::Unsolvable)
        claim.holds = true;
    judgeSolutions(verdict, [&](const ShortestSolutions& solutions) {
        const auto most = std::size_t(allowed.most);
        const std::size_t counted = std::max(most + 1, mostRoutesCounted);
        const Routes routes(m_level, solutions, counted, m_study);
        if (routes.size() <= most) {
            claim.holds = true;
            return;
        }
        Message finding = routes.size() < counted
                              ? phrase("found-routes", "There are %1 routes.")
                              : phrase("found-many-routes", "There are at least %1 routes.");
        const Moves last = routes.movesOf(routes.size() - 1);
        refute(claim, std::move(finding).with(routes.size()),
               last == verdict.moves ? routes.movesOf(0) : last);
    });
}

void ClaimChecker::judgeSolutions(const Verdict& verdict,
                                  const std::function<void(const ShortestSolutions&)>& judge) {
    if (!verdict.length)
        return;
    const auto explored = exploreToDepth(m_level, m_study, *verdict.length);
    StopCause cause = explored ? (*explored)->stoppedBy() : StopCause::Memory;
    if (explored && ShortestSolutions::areAllIn(**explored))
        cause = Watch::guard([&] { judge(ShortestSolutions(**explored, m_study)); });
    if (cause != StopCause::None)
        m_stopCause = cause;
}

void ClaimChecker::judgeWithout(Claim& claim, const Intent::Subject& subject) {
    SearchOptions options = m_study.search();
    if (const Cell* cell = std::get_if<Cell>(&subject))
        options.restriction.forbiddenCell = *cell;
    else
        options.restriction.frozenPiece = std::get<std::string>(subject);
    const Verdict verdict = search(options);
    if (verdict.length)
        refute(claim,
               phrase("found-shortcut", "A solution of length %1 does without it.").with(*verdict.length),
               verdict.moves);
    else if (verdict.status == Status::Unsolvable)
        claim.holds = true;
}

void ClaimChecker::judge(Claim& claim, const Intent::Unique& /*unique*/) {
    const Verdict& verdict = verdictUnder(claim.metric);
    if (verdict.status == Status::Unsolvable)
        refute(claim, findingOf(verdict));
    judgeSolutions(verdict, [&](const ShortestSolutions& solutions) {
        const PositionGraph& graph = solutions.graph();
        const std::string count = solutions.count(m_study);
        if (count == "1") {
            claim.holds = true;
            return;
        }
        // Show one that the designer has not already seen from the solver.
        Moves other = graph.movesAlong(solutions.lastPath());
        if (other == verdict.moves)
            other = graph.movesAlong(solutions.firstPath());
        refute(claim, phrase("found-several", "There are %1 shortest solutions.").with(count),
               std::move(other));
    });
}

void ClaimChecker::judge(Claim& claim, const Intent::LengthWithin& range) {
    const Verdict& verdict = verdictUnder(claim.metric);
    if (verdict.length && *verdict.length < range.least)
        refute(claim, findingOf(verdict), verdict.moves);
    else if (verdict.status == Status::Unsolvable || verdict.length.value_or(verdict.lowerBound) > range.most)
        refute(claim, findingOf(verdict));
    else if (verdict.length)
        claim.holds = true;
}

} // namespace bw
