#pragma once

#include "core/io/format.h"
#include "core/io/refusal.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// Huarong Dao's board, and where its 2×2 piece is bound.
inline constexpr Size classicSize{5, 4};
inline constexpr Cell classicExit{3, 1};

inline void checkPieceCount(std::size_t count) {
    if (count > maxPieces)
        refuse(phrase("too-many-pieces", "The level has %1 pieces, and the limit is %2.")
                   .with(count, maxPieces));
}

} // namespace bw::sliding
