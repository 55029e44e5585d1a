#pragma once

#include "core/search/incumbent.h"
#include "core/search/watch.h"
#include "core/sliding/solver/layout.h"

namespace bw::sliding {

/// One try at a good solution, as in Puzzle. No one method suits every board, and a search that has gone
/// astray seldom recovers, so the tries take turns among several, and shorten what they find.
void makeAttempt(const std::shared_ptr<const Layout>& layout, std::size_t number, Watch& watch,
                 Incumbent& incumbent);

} // namespace bw::sliding
