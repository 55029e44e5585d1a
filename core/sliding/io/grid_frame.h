#pragma once

#include "core/model/grid.h"
#include "core/sliding/io/sketch.h"

namespace bw::sliding {

/// A grid's marks, with "" for every empty cell.
using Marks = Grid<std::string>;

struct FramedGrids {
    Marks start;
    std::optional<Marks> goal;
};

/// Settles which of the rows, spaces and zeros typed are cells. Rows that are not are taken out of the
/// sketches. Throws Refusal.
FramedGrids frameGrids(Sketch& start, Sketch* goal, Diagnostics& diagnostics);

} // namespace bw::sliding
