#include "core/sliding/design/door_trays.h"

#include "core/design/area.h"
#include "core/sliding/design/changes.h"

namespace bw::sliding {
namespace {

/// A corner, a notch in one side, or an island.
Area randomCut(Size size, Random& random) {
    const Size cut{1 + random.below(std::max(size.rows / 3, 1) + int(random.chance(0.3))),
                   1 + random.below(std::max(size.columns / 3, 1) + int(random.chance(0.3)))};
    const Cell farthest{size.rows - cut.rows, size.columns - cut.columns};
    Cell corner{random.chance(0.5) ? 0 : farthest.row, random.chance(0.5) ? 0 : farthest.column};
    if (random.chance(0.3))
        corner.row = farthest.row / 2;
    if (random.chance(0.3))
        corner.column = farthest.column / 2;
    return {corner, cut};
}

bool isGoodTray(const Grid<Tile>& board) {
    const Size size = board.size();
    const auto isRoomy = [&](Cell corner) {
        return std::ranges::all_of(Area{corner, {2, 2}}.cells(),
                                   [&](Cell cell) { return board.valueOr(cell, Tile::Wall) == Tile::Floor; });
    };
    std::vector<Cell> floor;
    forEachCell(size, [&](Cell cell) {
        if (board[cell] == Tile::Floor)
            floor.push_back(cell);
    });
    if (floor.size() * 10 < size.area() * 7 || Area::around(floor).size != size || !isRoomy(floor[0]))
        return false;
    // A square of four cells must be able to get everywhere.
    std::vector<Cell> corners{floor[0]};
    std::set<Cell> reached;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Area{corners[i], {2, 2}}.forEach([&](Cell cell) { reached.insert(cell); });
        for (const Direction way : allDirections)
            if (isRoomy(corners[i] + way) && std::ranges::count(corners, corners[i] + way) == 0)
                corners.push_back(corners[i] + way);
    }
    return reached.size() == floor.size();
}

/// Whether there is nothing but wall from this side to the board's edge.
bool facesOutside(const Level& level, Side side) {
    for (Cell cell = side.beyond(); level.size().contains(cell); cell = cell + side.way)
        if (level.board[cell] != Tile::Wall)
            return false;
    return mayHaveDoor(level, side);
}

} // namespace

Grid<Tile> randomOutline(Size size, bool isSymmetric, Random& random) {
    constexpr int mostTries = 200;
    const Transform across = Transform::flipLeftRight(size);
    const Transform down = Transform::flipUpDown(size);
    for (int tries = 0; tries < mostTries; ++tries) {
        const bool mirrorsAcross = isSymmetric || random.chance(0.6);
        const bool mirrorsDown = random.chance(0.3);
        const bool turnsRound = !mirrorsAcross && random.chance(0.4);
        Grid board(size, Tile::Floor);
        for (int cuts = 1 + random.below(2) + int(random.chance(0.3)); cuts > 0; --cuts)
            randomCut(size, random).forEach([&](Cell cell) {
                for (const Cell half : {cell, mirrorsAcross ? across(cell)
                                              : turnsRound  ? across(down(cell))
                                                            : cell})
                    board[half] = board[mirrorsDown ? down(half) : half] = Tile::Wall;
            });
        if (isGoodTray(board))
            return board;
    }
    return Grid(size, Tile::Floor);
}

bool addRandomDoor(Level& level, Door door, int width, Random& random) {
    std::vector<std::pair<Area, Direction>> places;
    forEachCell(level.size(), [&](Cell corner) {
        for (const Direction way : allDirections) {
            const Area opening{corner, isHorizontal(way) ? Size{width, 1} : Size{1, width}};
            const auto isFree = [&](Cell cell) {
                return facesOutside(level, {cell, way}) && !doorAt(level, {cell, way});
            };
            if (isFree(corner) && std::ranges::all_of(opening.cells(), isFree))
                places.emplace_back(opening, way);
        }
    });
    if (places.empty())
        return false;
    // Of a few places, the one on the side that has the fewest doors.
    random.shuffle(places);
    places.resize(std::min<std::size_t>(places.size(), 3));
    const auto [opening, way] = std::ranges::min(places, {}, [&](const auto& place) {
        return std::ranges::count(level.doors, place.second, &Door::way);
    });
    door.cells = opening.cells();
    door.way = way;
    level.doors.push_back(std::move(door));
    return true;
}

} // namespace bw::sliding
