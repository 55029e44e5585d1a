#pragma once

#include "core/search/watch.h"
#include "core/sliding/solver/layout.h"

namespace bw::sliding {

/// The fast search: from both ends if the goals fix the position, else from the start.
/// Empty if the level is too large for it, or has moves that cannot be undone.
std::optional<Verdict> searchInLayers(const Layout& layout, Watch& watch);

} // namespace bw::sliding
