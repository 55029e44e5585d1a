#pragma once

#include "core/model/level.h"

namespace bw {

/// What one level file holds.
struct Pack {
    Description description;
    std::vector<LevelPtr> levels;
    Extras extras;
};

} // namespace bw
