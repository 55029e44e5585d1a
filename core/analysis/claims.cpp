#include "core/analysis/claims.h"

#include "core/analysis/shortest_solutions.h"

namespace bw {
namespace {

Message findingOf(const Verdict& verdict) {
    if (verdict.length)
        return phrase("found-length", "The shortest length is %1.").with(*verdict.length);
    if (verdict.status == Status::Unsolvable)
        return phrase("found-unsolvable", "The level has no solution.");
    return phrase("found-lower-bound", "No solution is shorter than %1.").with(verdict.lowerBound);
}

void refute(Claim& claim, Message finding, std::optional<Moves> counterExample = std::nullopt) {
    claim.holds = false;
    claim.finding = std::move(finding);
    claim.counterExample = std::move(counterExample);
}

/// Lists positions little further than `depth`: a whole graph may be far larger than its solutions need.
Result<std::shared_ptr<const PositionGraph>> exploreToDepth(const Level& level, const Study& study,
                                                            Length depth) {
    SearchOptions options = study.exploration();
    options.cancel = CancelToken();
    options.onProgress = [&study, depth, enough = options.cancel](const Progress& progress) {
        if (progress.depth > depth || study.mustStop())
            enough.cancel();
    };
    return explore(level, options);
}

} // namespace

Message statementOf(const Intent& intent) {
    if (const auto* needs = std::get_if<Intent::NeedsCell>(&intent.claim))
        return phrase("claim-needs-cell", "Every solution uses the cell %1").with(needs->cell);
    if (const auto* needs = std::get_if<Intent::NeedsPiece>(&intent.claim))
        return phrase("claim-needs-piece", "Every solution moves the piece \"%1\"").with(needs->piece);
    if (const auto* range = std::get_if<Intent::LengthWithin>(&intent.claim))
        return phrase("claim-length", "The length is from %1 to %2").with(range->least, range->most);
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
    return claims;
}

Claim ClaimChecker::check(const Intent& intent) {
    constexpr std::array<std::string_view, 4> keys{"needs", "needs", "unique", "length"};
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

void ClaimChecker::judge(Claim& claim, const Intent::NeedsCell& needs) {
    judgeWithout(claim, {needs.cell, std::nullopt});
}

void ClaimChecker::judge(Claim& claim, const Intent::NeedsPiece& needs) {
    judgeWithout(claim, {std::nullopt, needs.piece});
}

void ClaimChecker::judgeWithout(Claim& claim, const Restriction& restriction) {
    SearchOptions options = m_study.search();
    options.restriction = restriction;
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
    if (!verdict.length)
        return;
    const auto explored = exploreToDepth(m_level, m_study, *verdict.length);
    if (!explored || !ShortestSolutions::areAllIn(**explored)) {
        m_stopCause = explored ? (*explored)->stoppedBy() : StopCause::Memory;
        return;
    }
    const PositionGraph& graph = **explored;
    const StopCause cause = Watch::guard([&] {
        const ShortestSolutions solutions(graph, m_study);
        if (solutions.count() == BigCount::one()) {
            claim.holds = true;
            return;
        }
        // Show one that the designer has not already seen from the solver.
        Moves other = graph.movesAlong(solutions.lastPath());
        if (other == verdict.moves)
            other = graph.movesAlong(solutions.firstPath());
        refute(claim,
               phrase("found-several", "There are %1 shortest solutions.").with(solutions.count().decimal()),
               std::move(other));
    });
    if (cause != StopCause::None)
        m_stopCause = cause;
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
