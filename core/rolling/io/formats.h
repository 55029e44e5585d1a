#pragma once

#include "core/file/refusal.h"
#include "core/io/format.h"
#include "core/model/grid.h"
#include "core/rolling/level.h"
#include "core/rolling/mechanics.h"

namespace bw::rolling {

const Format& pojFormat();
const Format& courseraFormat();
const Format& codewarsFormat();
const Format& digitMapFormat();

inline char& markAt(std::vector<std::string>& rows, Cell cell) {
    return rows[std::size_t(cell.row)][std::size_t(cell.column)];
}

/// Refuses a level whose block hides what a map of one mark for each cell would have to show.
inline void checkStartIsBare(const Level& level, const Format& format) {
    for (const Cell cell : level.start)
        if (level.tiles.at(cell) != Tile::Floor || level.isGoal(cell))
            refuse(phrase("holds-no-covered-tile",
                          "The format \"%1\" cannot show the fragile tile or the goal under the block at %2.")
                       .with(format.key(), cell));
}

inline Message strangeMark(std::string_view mark, Cell cell, std::string_view marks) {
    return phrase("unknown-mark", "The mark \"%1\" at %2 is not one of %3").with(mark, cell, marks);
}

inline Message secondGoal(Cell first, Cell second) {
    return phrase("second-goal", "There is more than one goal: at %1 and at %2.").with(first, second);
}

} // namespace bw::rolling
