#pragma once

#include "core/model/grid.h"
#include "core/sliding/io/legend.h"
#include "core/sliding/io/typed_grid.h"

namespace bw::sliding {

/// A grid's marks, with "" for every empty cell.
using Marks = Grid<std::string>;

struct FramedGrids {
    Marks start;
    std::optional<Marks> goal;
    std::vector<int> goalLines; ///< Where each row of the goal stands in the text.
};

/// Settles which of the rows and spaces typed are cells, and which cells are empty; `emptyMark` is the
/// user's word on that, if any. Rows that are none are taken out of the grids. Throws Refusal.
FramedGrids frameGrids(TypedGrid& start, TypedGrid* goal, const Legend& legend, const std::string& emptyMark,
                       Entry& entry);

/// The cells of each mark, in reading order.
std::map<std::string, std::vector<Cell>> cellsByMark(const Marks& marks);

/// Notes for the user that `mark` was taken as the empty cell.
void assumeEmpty(Entry& entry, const std::string& mark);

} // namespace bw::sliding
