#pragma once

#include "core/rolling/level.h"
#include "editor/tools/area.h"

#include <functional>

// Small changes to a level that is being drawn. Each keeps links whole and things on floor.
namespace bw::rolling {

using CellTest = std::function<bool(Cell)>;

std::optional<std::size_t> bridgeAt(const Level& level, Cell cell);
std::optional<std::size_t> switchAt(const Level& level, Cell cell);
std::optional<std::size_t> splitterAt(const Level& level, Cell cell);
/// The splitter that sends a cube there.
std::optional<std::size_t> splitterAimedAt(const Level& level, Cell cell);
/// Whether the goal, a bridge, a switch or a splitter is there. A cell holds at most one such fixture.
bool hasFixtureAt(const Level& level, Cell cell);

/// A bridge that loses its last cell goes, and so do the wires to it.
void removeFixtures(Level& level, const CellTest& isHit);
/// Removes the start and the cubes' arrival cells, which may lie on any tile.
void removeMarkers(Level& level, const CellTest& isHit);
/// Removes whatever the tiles of the hit cells can no longer hold.
void removeUnsupported(Level& level, const CellTest& isHit);

/// Makes a cell plain floor, ready for a fixture.
void prepareForFixture(Level& level, Cell cell);
/// Lays floor where there is void.
void prepareForMarker(Level& level, Cell cell);

/// Sets what a switch does to a bridge; with no action, nothing.
void link(Switch& trigger, const std::string& bridge, std::optional<Action> action);

std::string unusedBridgeId(const Level& level);

} // namespace bw::rolling
