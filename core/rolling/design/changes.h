#pragma once

#include "core/design/area.h"
#include "core/rolling/level.h"

#include <functional>

// The changes that tools, what-if and suggestions make to a level, which may be unfinished or faulty.
// Each keeps links whole, and things on tiles that can hold them.
namespace bw::rolling {

using CellTest = std::function<bool(Cell)>;

std::optional<std::size_t> bridgeAt(const Level& level, Cell cell);
std::optional<std::size_t> switchAt(const Level& level, Cell cell);
std::optional<std::size_t> splitterAt(const Level& level, Cell cell);
std::optional<std::size_t> teleporterAt(const Level& level, Cell cell);
bool hasGemAt(const Level& level, Cell cell);
/// Whether a bridge, a switch, a splitter, a teleporter or a gem is there.
bool holdsMechanism(const Level& level, Cell cell);
/// Whether the goal or a mechanism is there. A cell holds at most one such fixture.
bool hasFixtureAt(const Level& level, Cell cell);
/// Whether a splitter or a teleporter leads there.
bool isArrival(const Level& level, Cell cell);

bool bearsStart(Tile tile);
bool bearsArrival(Tile tile);
bool bearsGem(Tile tile);
/// Whether all that is on a cell could stay, were its tile this one.
bool wouldBearAll(const Level& level, Cell cell, Tile tile);

/// The ways that the block can rest, the smallest first.
std::vector<Size> facesOf(const Level& level);

/// Takes a bridge and its wires away, leaving its cells as floor.
void removeBridge(Level& level, std::size_t index);
/// A bridge that loses its last cell goes, and so does a goal that loses any.
void removeFixtures(Level& level, const CellTest& isHit);
void removeFixtureAt(Level& level, Cell cell);
void removeArrivals(Level& level, const CellTest& isHit);
/// Removes whatever the tiles of the hit cells can no longer hold.
void removeUnsupported(Level& level, const CellTest& isHit);

/// Lays floor unless the tile will do.
void support(Level& level, Cell cell, bool (*willDo)(Tile));
/// Makes a cell plain floor, ready for a fixture.
void prepareForFixture(Level& level, Cell cell);

// Each of these lays floor where it must, and takes the place of any other fixture.
void placeStart(Level& level, const std::vector<Cell>& cells);
void placeGoal(Level& level, const std::vector<Cell>& cells);
void placeGem(Level& level, Cell cell);
void aimTeleporter(Level& level, Cell at, std::optional<Cell> to);
/// A start or a goal that is no face of the new block becomes its smallest.
void resizeBlock(Level& level, Edges edges);

/// Sets what a switch does to a bridge; with no action, nothing.
void link(Switch& trigger, const std::string& bridge, std::optional<Action> action);

std::string unusedBridgeId(const Level& level);

} // namespace bw::rolling
