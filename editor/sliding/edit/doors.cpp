#include "editor/sliding/edit/doors.h"

#include "core/sliding/design/door_edits.h"
#include "editor/edit/tools/family_editor.h"

#include <QCoreApplication>

namespace bw::sliding {
namespace {

struct Doors {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::Doors)
};

/// So many cells along the wall of a door that opens that way.
Cell alongWall(Direction way, int count) {
    return isHorizontal(way) ? Cell{count, 0} : Cell{0, count};
}

int placeAlongWall(Direction way, Cell cell) {
    return isHorizontal(way) ? cell.row : cell.column;
}

bool placeDoor(Level& level, std::size_t door, Side first, int width) {
    const std::vector<Cell> cells =
        Area::between(first.cell, first.cell + alongWall(first.way, width - 1)).cells();
    if (!doorFits(level, door, cells, first.way))
        return false;
    level.doors[door].cells = cells;
    level.doors[door].way = first.way;
    return true;
}

/// The end that was not taken hold of stays.
Draft stretchDoor(const Gesture& gesture, std::size_t index) {
    const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
    const Direction way = level->doors[index].way;
    const auto [first, last] = std::ranges::minmax(level->doors[index].cells);
    const int held = placeAlongWall(way, gesture.from());
    const Cell fixed = held - placeAlongWall(way, first) < placeAlongWall(way, last) - held ? last : first;
    const int reach = placeAlongWall(way, gesture.to() - fixed);
    if (!placeDoor(*level, index, {fixed + alongWall(way, std::min(reach, 0)), way}, std::abs(reach) + 1))
        return Draft::refused(Doors::tr("There is no room there."));
    return {level, Doors::tr("Stretch Door"), Area{fixed + way}};
}

} // namespace

std::optional<std::size_t> doorInto(const Level& level, Cell cell) {
    for (const Direction way : allDirections)
        if (const std::optional<std::size_t> door = doorAt(level, {cell + opposite(way), way});
            door && level.tileAt(cell) == Tile::Wall)
            return door;
    return std::nullopt;
}

std::optional<std::size_t> doorBeside(const Level& level, Cell cell, Direction way) {
    const std::optional<std::size_t> door = doorAt(level, {cell, way});
    return door ? door : doorAt(level, {cell + opposite(way), way});
}

std::vector<Cell> cellsBeyond(const Door& door) {
    std::vector<Cell> cells = door.cells;
    for (Cell& cell : cells)
        cell = cell + door.way;
    return cells;
}

bool setDoorWidth(Level& level, std::size_t door, int width) {
    const Side first{std::ranges::min(level.doors[door].cells), level.doors[door].way};
    for (int back = 0; back < width; ++back)
        if (placeDoor(level, door, {first.cell - alongWall(first.way, back), first.way}, width))
            return true;
    return false;
}

Draft dragDoor(const Gesture& gesture, std::size_t door) {
    if (gesture.modified)
        return stretchDoor(gesture, door);
    const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
    const Door before = level->doors[door];
    const int width = int(before.cells.size());
    const int grip =
        std::min(placeAlongWall(before.way, gesture.from() - std::ranges::min(before.cells)), width - 1);
    std::vector<Side> grips;
    forEachCell(level->size(), [&](Cell cell) {
        for (const Direction way : allDirections)
            if (mayHaveDoor(*level, {cell, way}))
                grips.push_back({cell, way});
    });
    std::ranges::stable_sort(grips, {}, [&](Side side) {
        return std::pair(distance(side.cell, gesture.to()) + distance(side.beyond(), gesture.to()),
                         side.way != before.way);
    });
    for (const Side side : grips)
        if (placeDoor(*level, door, {side.cell - alongWall(side.way, grip), side.way}, width))
            return {level, Doors::tr("Move Door"), Area{side.beyond()}};
    return Draft::refused(Doors::tr("There is no room there."));
}

} // namespace bw::sliding
