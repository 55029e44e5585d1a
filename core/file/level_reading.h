#pragma once

#include "core/model/level.h"

namespace bw {

/// One level, as far as it could be read.
struct LevelReading {
    /// Null if nothing could be made of it; an error among the diagnostics then says why.
    LevelPtr level;
    /// What reading found. With an error among them, `level` is only there to be mended.
    Diagnostics diagnostics;
    int line = 0;
    std::string title;
    std::string original; ///< For a null level: what the file had, as JSON.
};

} // namespace bw
