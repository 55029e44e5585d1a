#pragma once

#include "core/search/incumbent.h"
#include "core/search/state_space.h"
#include "core/search/watch.h"

namespace bw {

/// A valid level compiled for search. At a limit, a job throws as `Watch::guard` expects.
class Puzzle {
public:
    virtual ~Puzzle() = default;

    /// A shortest solution, or the proof that there is none. The start is not a goal.
    virtual Verdict findShortest(Watch& watch) const = 0;
    /// One try at a good solution, with more effort the higher its number. Several may run at once.
    virtual void attempt(std::size_t number, Watch& watch, Incumbent& incumbent) const = 0;
    /// Whether a proof that has got as far as `lowerBound` may yet close the gap to a solution in hand.
    virtual bool isProofInReach(Length /*lowerBound*/, Length /*length*/) const { return true; }
    virtual std::unique_ptr<StateSpace> everyPosition() const = 0;
};

} // namespace bw
