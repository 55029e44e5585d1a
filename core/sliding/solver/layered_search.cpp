#include "core/sliding/solver/layered_search.h"

#include "core/sliding/solver/sweep.h"

namespace bw::sliding {
namespace {

Verdict solvedBy(const std::vector<Hop>& hops, const Layout& layout, const Watch& watch) {
    return Verdict::shortest(Length(hops.size()),
                             watch.options().wantMoves ? layout.movesFor(hops) : Moves());
}

template <std::size_t Words>
Verdict sweepFromStart(const Packing& packing, ThreadTeam& team, Watch& watch) {
    Sweep<Words> sweep(packing, packing.layout().startArrangement(), team, watch);
    while (sweep.width() != 0) {
        watch.proveAtLeast(sweep.depth() + 1);
        if (const std::optional<std::size_t> goal = sweep.deepen(true))
            return solvedBy(sweep.hopsTo(*goal), packing.layout(), watch);
    }
    return Verdict::unsolvable();
}

template <std::size_t Words>
Verdict sweepFromBothEnds(const Packing& packing, const Arrangement& goal, ThreadTeam& team, Watch& watch) {
    Sweep<Words> forward(packing, packing.layout().startArrangement(), team, watch);
    Sweep<Words> backward(packing, goal, team, watch);
    while (forward.width() != 0 && backward.width() != 0) {
        watch.proveAtLeast(forward.depth() + backward.depth() + 1);
        const bool goesForward = forward.width() <= backward.width();
        (goesForward ? forward : backward).deepen(false);
        const auto meeting = goesForward ? forward.meet(backward) : backward.meet(forward);
        if (!meeting)
            continue;
        std::vector<Hop> hops = forward.hopsTo(goesForward ? meeting->first : meeting->second);
        std::vector<Hop> rest = backward.hopsTo(goesForward ? meeting->second : meeting->first);
        for (; !rest.empty(); rest.pop_back())
            hops.push_back({rest.back().group, rest.back().to, rest.back().from});
        return solvedBy(hops, packing.layout(), watch);
    }
    return Verdict::unsolvable();
}

template <std::size_t Words>
Verdict sweepWithKeysOf(const Packing& packing, const std::optional<Arrangement>& goal, Watch& watch) {
    ThreadTeam team(watch.options().threads);
    return goal ? sweepFromBothEnds<Words>(packing, *goal, team, watch)
                : sweepFromStart<Words>(packing, team, watch);
}

} // namespace

std::optional<Verdict> searchInLayers(const Layout& layout, Watch& watch) {
    const std::optional<Arrangement> goal = layout.onlyGoalPosition();
    const std::optional<Packing> packing = Packing::of(layout, !goal);
    if (!packing || !layout.isReversible)
        return std::nullopt;
    if (packing->keyWords() == 1)
        return sweepWithKeysOf<1>(*packing, goal, watch);
    if (packing->keyWords() == 2)
        return sweepWithKeysOf<2>(*packing, goal, watch);
    return sweepWithKeysOf<Packing::mostKeyWords>(*packing, goal, watch);
}

} // namespace bw::sliding
