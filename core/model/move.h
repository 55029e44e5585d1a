#pragma once

#include "core/model/extras.h"
#include "core/model/geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace bw {

/// One counted move. The mover is named by id, by the cell that it leaves, or not at all if it is alone.
struct Move {
    std::string piece;
    std::optional<Cell> from;
    std::vector<Direction> path; ///< One direction for each step of the route.
    Extras extras;

    friend bool operator==(const Move&, const Move&) = default;
};

using Moves = std::vector<Move>;

using Word = std::uint64_t;

/// All that changes during play, in words that only the level's family reads.
struct Position {
    std::vector<Word> words;

    friend auto operator<=>(const Position&, const Position&) = default;
};

inline std::string spell(const std::vector<Direction>& path) {
    std::string letters;
    for (const Direction direction : path)
        letters += letterOf(direction);
    return letters;
}

} // namespace bw
