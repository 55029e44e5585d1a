#pragma once

#include "core/api/option_values.h"
#include "core/design/recipe.h"

// What the command line and the library are asked, in the same words. A bad option throws Refusal.
namespace bw {

/// From `metric`, `threads`, `timeout` and `any`.
SearchOptions searchOptionsOf(const OptionValues& values, int usualThreads);
/// From `memory`.
std::optional<std::size_t> memoryBytesOf(const OptionValues& values);

/// What `kind` may be.
std::vector<std::string> recipeKeys();
/// An order without a fault. `model` is the level that `like` names, or null.
Order orderOf(const OptionValues& values, const LevelPtr& model);
/// From `seed`, or else a random one.
std::uint64_t seedOf(const OptionValues& values);

/// From `method`.
bool asksForRows(const OptionValues& values);
/// Plays some moves on a valid level, and solves from there. An illegal one makes the verdict invalid.
Verdict solveAfter(const Level& level, const Moves& moves, bool byRows, const SearchOptions& options);

} // namespace bw
