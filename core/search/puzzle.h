#pragma once

#include "core/search/position_graph.h"
#include "core/search/watch.h"

namespace bw {

/// A valid level compiled for search: one virtual call for each job, none for each position.
/// At a limit, a job throws Interrupted or std::bad_alloc.
class Puzzle {
public:
    using Offer = std::function<void(Moves)>;

    virtual ~Puzzle() = default;

    /// A shortest solution, or the proof that there is none. The start is not a goal.
    virtual Verdict findShortest(Watch& watch) const = 0;
    /// Offers ever shorter solutions, none of them proven shortest, until it sees no way to gain.
    virtual void approximate(Watch& watch, const Offer& offer) const = 0;
    virtual std::shared_ptr<const PositionGraph> explore(Watch& watch) const = 0;
};

} // namespace bw
