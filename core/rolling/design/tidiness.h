#pragma once

#include "core/design/area.h"
#include "core/rolling/design/roll_distances.h"

// What makes a level look drawn by a designer. The figures are those of the Bloxorz stages.
namespace bw::rolling {

struct Tidiness {
    int tiles = 0;
    int idleTiles = 0;      ///< Untouched by the solution.
    int unreachedTiles = 0; ///< Where the block can never rest.
    int specialTiles = 0;   ///< Neither floor nor void.
    int corners = 0;        ///< Of the outline, holes included.
    int pinches = 0;        ///< Where two tiles meet only at their corners.
    int patchCorners = 0;   ///< Of the patches of special tiles.
    int strayBridges = 0;   ///< Those that span no gap.
    int lazySwitches = 0;   ///< Those within a roll or so of their own bridge.

    Tidiness(const Level& level, const CellMarks& touched, const CellMarks& reached);

    /// The moves of length that the search gives up to be rid of all the flaws.
    double blemish() const;
    double touchedShare() const { return 1 - double(idleTiles) / tiles; }
    double cornersPerTile() const { return double(corners) / tiles; }
};

/// The same measure for a start or a goal that is not in the middle of an island.
double exposureOf(const TileMap& tiles, const Block& place);

/// Whether a bridge on these cells would have land at both ends and void along both sides.
bool spansGap(const Level& level, Area cells);

} // namespace bw::rolling
