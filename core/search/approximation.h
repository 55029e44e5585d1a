#pragma once

#include "core/search/pulse.h"
#include "core/search/puzzle.h"

#include <algorithm>
#include <queue>

namespace bw {

/// The states of a solution, which own their words.
using Route = std::vector<std::vector<Word>>;

inline Route routeOf(const std::vector<State>& path) {
    Route route;
    for (const State state : path)
        route.emplace_back(state.begin(), state.end());
    return route;
}

/// Some solution, found by always going on from the state that `rank` puts lowest, the oldest of equals.
/// An empty route if there is none; no route if it gave up. `rank` sees each state once, and may learn.
template <Rules R, class Rank>
std::optional<Route> searchBestFirst(const R& rules, Rank&& rank, Watch& watch,
                                     std::size_t mostStates = SIZE_MAX) {
    using Waiting = std::pair<std::uint32_t, StateStore::Index>;
    StateStore store(rules.start(), watch.memory());
    Pulse pulse(watch, store);
    std::priority_queue<Waiting, BudgetVector<Waiting>, std::greater<>> open(
        std::greater<>(), BudgetVector<Waiting>(watch.memory()));
    std::optional<StateStore::Index> goal;
    for (open.emplace(rank(store[0]), 0); !open.empty() && !goal;) {
        if (store.size() > mostStates)
            return std::nullopt;
        const StateStore::Index parent = open.top().second;
        open.pop();
        rules.forEachSuccessor(store[parent], [&](State state) {
            const StateStore::Entry entry = store.add(state, parent, watch);
            if (entry.isNew && rules.isGoal(state))
                goal = entry.index;
            else if (entry.isNew)
                open.emplace(rank(state), entry.index);
            pulse.beat();
        });
    }
    return goal ? routeOf(store.pathTo(*goal)) : Route();
}

/// The shortest solution that stays among the `width` states nearest to a route.
template <Rules R>
Route shortestNear(const R& rules, const Route& route, std::size_t width, Watch& watch) {
    StateStore near(route.front(), watch.memory());
    Pulse pulse(watch, near);
    for (const std::vector<Word>& state : route)
        near.add(state, 0, watch);
    for (StateStore::Index next = 0; next < near.size() && near.size() < width; ++next)
        rules.forEachSuccessor(near[next], [&](State state) {
            near.add(state, 0, watch);
            pulse.beat();
        });

    BudgetVector<StateStore::Index> queue(1, 0, watch.memory());
    const Buffer<bool> isReached = Buffer<bool>::zeroed(watch.memory(), near.size());
    isReached[0] = true;
    std::size_t head = 0;
    for (; !rules.isGoal(near[queue[head]]); ++head)
        rules.forEachSuccessor(near[queue[head]], [&](State state) {
            const std::optional<StateStore::Index> index = near.find(state);
            if (index && !std::exchange(isReached[*index], true)) {
                near.setParent(*index, queue[head]);
                queue.push_back(*index);
            }
            pulse.beat();
        });
    return routeOf(near.pathTo(queue[head]));
}

/// Offers a route's moves, then those of each shorter route found in ever wider searches around it.
template <Rules R>
void offerShortened(const R& rules, Route route, Watch& watch, const Puzzle::Offer& offer) {
    constexpr std::size_t firstWidth = 20'000;
    constexpr std::size_t lastWidth = 3'000'000;
    const auto offerRoute = [&] { offer(rules.movesAlong(std::vector<State>(route.begin(), route.end()))); };
    if (route.empty())
        return;
    offerRoute();
    for (std::size_t width = firstWidth;
         width <= lastWidth && Length(route.size()) - 1 > watch.progress().depth;) {
        Route shorter = shortestNear(rules, route, route.size() * 4 + width, watch);
        if (shorter.size() == route.size()) {
            width *= 2;
            continue;
        }
        route = std::move(shorter);
        offerRoute();
    }
}

} // namespace bw
