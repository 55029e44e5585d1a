#pragma once

#include "core/io/format.h"

#include <map>

// Maps of the Tiled editor, which game engines import. A map is the level file's JSON laid out otherwise: the
// board as a tile layer, each list of things as a layer of objects, and every other key as a property.
namespace bw::tiled {

inline constexpr std::string_view formatKey = "tiled";
inline constexpr std::string_view pictureName = "blockwright-tiles.png";
inline constexpr int tileSide = 64;
inline constexpr int pictureColumns = 8;
inline constexpr int pictureRows = 3;

/// The tileset's picture, in reading order. Maps that people have saved count on these places.
inline constexpr auto sprites = std::to_array<std::string_view>(
    {"floor", "wall",   "fragile",     "ice",    "crumbling",    "gate",     "piece",      "goal",
     "start", "bridge", "bridge-true", "switch", "switch-heavy", "splitter", "teleporter", "destination",
     "gem",   "door",   "door-D",      "door-L", "door-R",       "mark",     "locked"});

/// How the things of one list say where they are.
enum class Placing : std::uint8_t {
    Bare,  ///< Each is a cell.
    At,    ///< By "at".
    Shape, ///< By "at" and "shape".
    Cells, ///< By "cells".
    Edge   ///< Each is a pair of cells, and lies between them.
};

/// A key of the level that becomes a layer of objects.
struct Layer {
    std::string_view key;
    std::string_view sprite;
    Placing placing = Placing::At;
    std::string_view nameKey;    ///< Becomes the object's name.
    std::string_view variantKey; ///< Its value, after a hyphen, may name another sprite.
};

/// How a family's keys are laid out.
struct MapLegend {
    std::map<char, std::string_view> tiles; ///< The sprite for each mark of the board; "" for no tile.
    std::vector<Layer> layers;              ///< A thing that is named comes before what links to it.
    std::vector<std::string_view> linkKeys; ///< Keys that lead to another thing or to a cell.
};

inline constexpr std::string_view boardLayer = "board";
inline constexpr std::string_view destinationLayer = "destinations";
/// The property that joins a further cell to the object of a thing's first one.
inline constexpr std::string_view partOf = "partOf";
/// Ends the name of a property whose text is JSON, since Tiled has no lists.
inline constexpr std::string_view jsonSuffix = " (JSON)";

/// The family's legend, with the layers that every level has.
MapLegend legendFor(std::string_view kind);

std::string mapOf(const Level& level);

const Format& format();

} // namespace bw::tiled
