#pragma once

#include "core/search/portfolio.h"
#include "core/search/state_space.h"

namespace bw {

/// A valid level compiled for search. At a limit, a job throws as `Watch::guard` expects.
class Puzzle {
public:
    virtual ~Puzzle() = default;

    /// The start is not a goal. The puzzle and the watch must outlive the result.
    virtual Proof proof(Watch& watch) const = 0;
    /// The approximate searches that suit it. The puzzle must outlive them.
    virtual std::vector<Method> methods() const = 0;
    /// Whether a proof that has got as far as `lowerBound` may yet close the gap to a solution in hand.
    virtual bool isProofInReach(Length /*lowerBound*/, Length /*length*/) const { return true; }
    /// Whether it is known without a search that no move can spoil a position that has a solution.
    virtual bool isNeverSpoilt() const { return false; }
    /// A solution in stages, or the proof that there is none. Empty unless the level is a plain tile puzzle.
    virtual std::optional<Verdict> solveByRows(Watch& /*watch*/) const { return std::nullopt; }
    virtual std::unique_ptr<StateSpace> everyPosition() const = 0;
};

} // namespace bw
