#pragma once

// A door is a thing that lies on the cells beyond it, which are wall or off the board.

#include "core/sliding/design/changes.h"
#include "editor/edit/tools/tool.h"

namespace bw::sliding {

/// The door that opens into a cell.
std::optional<std::size_t> doorInto(const Level& level, Cell cell);
/// The door of that way which opens from a cell, or into it.
std::optional<std::size_t> doorBeside(const Level& level, Cell cell, Direction way);
std::vector<Cell> cellsBeyond(const Door& door);

/// Gives a door another width, at its far end if there is room. False if there is none at either.
bool setDoorWidth(Level& level, std::size_t door, int width);
/// Carries a door to the wall that is nearest to the pointer or, with Shift, stretches it along its own.
Draft dragDoor(const Gesture& gesture, std::size_t door);

} // namespace bw::sliding
