#include "core/rolling/design/tidiness.h"

#include "core/rolling/design/changes.h"

#include <bit>

namespace bw::rolling {
namespace {

/// The four cells round a point, as bits in reading order.
class Crossing {
public:
    void moveRight(bool above, bool below) {
        m_bits = (m_bits & 0b0101U) << 1U | unsigned(above) << 2U | unsigned(below);
    }
    bool isPinch() const { return m_bits == 0b1001 || m_bits == 0b0110; }
    int corners() const { return isPinch() ? 2 : std::popcount(m_bits) % 2; }

private:
    unsigned m_bits = 0;
};

bool isSpecial(Tile tile) {
    return tile != Tile::Void && tile != Tile::Floor;
}

} // namespace

Tidiness::Tidiness(const Level& level, const CellMarks& touched, const CellMarks& reached) {
    Crossing land;
    Crossing patches;
    forEachCell({level.size().rows + 1, level.size().columns + 1}, [&](Cell cell) {
        const Tile above = level.tiles.at(cell + Direction::Up);
        const Tile tile = level.tiles.at(cell);
        land.moveRight(above != Tile::Void, tile != Tile::Void);
        patches.moveRight(isSpecial(above), isSpecial(tile));
        corners += land.corners();
        pinches += int(land.isPinch());
        patchCorners += patches.corners();
        if (tile == Tile::Void)
            return;
        ++tiles;
        specialTiles += int(isSpecial(tile));
        idleTiles += int(touched[cell] == 0);
        unreachedTiles += int(touched[cell] == 0 && reached[cell] == 0);
    });
    for (const Bridge& bridge : level.bridges)
        strayBridges += int(bridge.cells.empty() || !spansGap(level, Area::around(bridge.cells)));
    for (const Switch& trigger : level.switches)
        for (const Effect& effect : trigger.effects)
            lazySwitches +=
                int(std::ranges::any_of(level.bridges[*level.findBridge(effect.bridge)].cells,
                                        [&](Cell cell) { return distance(cell, trigger.at) <= 3; }));
}

double Tidiness::blemish() const {
    const auto beyond = [this](int count, double share) { return std::max(0.0, count - share * tiles); };
    // Special tiles look meant when they lie in a few good patches.
    const double patchiness = 0.2 * patchCorners + 0.4 * beyond(specialTiles, 0.28) +
                              (specialTiles == 0 ? 0 : 0.4 * std::max(0.0, 0.14 * tiles - specialTiles));
    return 0.05 * idleTiles + 0.8 * beyond(idleTiles, 0.22) + 0.3 * unreachedTiles + 0.25 * corners +
           0.8 * beyond(corners, 0.48) + 3.0 * pinches + 12.0 * strayBridges + 3.0 * lazySwitches +
           patchiness;
}

double exposureOf(const TileMap& tiles, const Block& place) {
    int gaps = 0;
    Area::between(place.first - Cell{1, 1}, place.last + Cell{1, 1}).forEach([&](Cell cell) {
        gaps += int(tiles.at(cell) != Tile::Floor);
    });
    return 1.2 * gaps;
}

bool spansGap(const Level& level, Area cells) {
    const auto isLand = [&](Cell cell) { return bearsStart(level.tiles.at(cell)) && !bridgeAt(level, cell); };
    const auto spans = [&](Direction along, Direction across) {
        bool isFree = isLand(cells.corner + opposite(along)) && isLand(cells.last() + along);
        cells.forEach([&](Cell cell) {
            isFree = isFree && level.tiles.at(cell + across) == Tile::Void &&
                     level.tiles.at(cell + opposite(across)) == Tile::Void;
        });
        return isFree;
    };
    return (cells.size.rows == 1 && spans(Direction::Right, Direction::Down)) ||
           (cells.size.columns == 1 && spans(Direction::Down, Direction::Right));
}

} // namespace bw::rolling
