#pragma once

#include "core/model/move.h"

#include <concepts>
#include <span>

namespace bw {

using Word = std::uint64_t;

/// A position packed into words. Equal words, and nothing less, mean an equal position.
using State = std::span<const Word>;

/// What the general searches need to know of a family. `forEachSuccessor` may repeat a state.
template <class R>
concept Rules = requires(const R& rules, State state, std::span<const State> path, void (*visit)(State)) {
    { rules.start() } -> std::convertible_to<std::vector<Word>>;
    { rules.isGoal(state) } -> std::same_as<bool>;
    rules.forEachSuccessor(state, visit);
    { rules.positionOf(state) } -> std::same_as<Position>;
    { rules.movesAlong(path) } -> std::same_as<Moves>;
};

} // namespace bw
