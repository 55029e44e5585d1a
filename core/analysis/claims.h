#pragma once

#include "core/analysis/study.h"

namespace bw {

class ShortestSolutions;
struct UseRule;

/// One thing that a level says of itself, held against the solver.
struct Claim {
    /// The key that makes the claim in a level file ("solution", "par" or an intent's), or else "spelling" or
    /// "solvable".
    std::string_view key;
    std::optional<Intent> intent;
    Metric metric = Metric::Move;
    Message statement;

    std::optional<bool> holds;      ///< Empty at a limit.
    std::optional<Message> finding; ///< What is so instead.
    std::optional<Moves> counterExample;
};

Message statementOf(const Intent& intent);

/// Checks the claims of one valid level, searching once for all that need the same answer.
class ClaimChecker {
public:
    ClaimChecker(const Level& level, const Study& study) : m_level(level), m_study(study) {}

    /// The stored solution, each par, each intent, each misspelt claim, and last that the level can be
    /// solved.
    std::vector<Claim> checkAll();
    Claim check(const Intent& intent);
    /// What last kept a claim from being decided.
    StopCause stopCause() const { return m_stopCause; }

private:
    const Verdict& verdictUnder(Metric metric);
    Claim checkSolution(const Solution& solution) const;
    Claim checkSolvable();
    Verdict anySolution();
    Claim checkPar(Metric metric, std::optional<Length> par);
    void judge(Claim& claim, const Intent::Needs& needs);
    void judge(Claim& claim, const Intent::Order& order);
    void judge(Claim& claim, const Intent::Unique& unique);
    void judge(Claim& claim, const Intent::LengthWithin& range);
    void judge(Claim& claim, const Intent::NoDeadEnds& none);
    void judge(Claim& claim, const Intent::RoutesAtMost& routes);
    void judgeSolutions(const Verdict& verdict, const std::function<void(const ShortestSolutions&)>& judge);
    void judgeWithout(Claim& claim, const Intent::Subject& subject);
    void judgeUses(Claim& claim, const UseRule& rule, Message finding);
    Verdict search(const SearchOptions& options);

    const Level& m_level;
    const Study& m_study;
    std::map<Metric, Verdict> m_verdicts;
    StopCause m_stopCause = StopCause::None;
};

} // namespace bw
