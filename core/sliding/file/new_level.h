#pragma once

#include "core/file/refusal.h"
#include "core/sliding/level.h"

// How every reader begins a level.
namespace bw::sliding {

/// Of Huarong Dao's board.
inline constexpr Size classicSize{5, 4};

inline void checkPieceCount(std::size_t count) {
    if (count > maxPieces)
        refuse(phrase("too-many-pieces", "The level has %1 pieces, and the limit is %2.")
                   .with(count, maxPieces));
}

/// A level with a board of floor and nothing else.
inline std::shared_ptr<Level> emptyLevel(Size size) {
    const auto level = std::make_shared<Level>();
    level->board = Grid<Tile>(size, Tile::Floor);
    return level;
}

} // namespace bw::sliding
