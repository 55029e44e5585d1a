#include "core/sliding/design/door_furnisher.h"

#include "core/design/area.h"

namespace bw::sliding {
namespace {

constexpr std::array doorTeams{"red", "blue", "green", "yellow"}; // by direction

int widthFacing(Size size, Direction way) {
    return isHorizontal(way) ? size.rows : size.columns;
}

/// As wide as the widest piece, which leaves no room to spare.
Door randomDoor(const Level& level, Direction way, Random& random) {
    int width = 1;
    for (const Piece& piece : level.pieces)
        width = std::max(width, widthFacing(piece.shape.size(), way));
    const Size size = level.size();
    const int along = random.below(widthFacing(size, way) - width + 1);
    const Area opening = isHorizontal(way)
                             ? Area{{along, way == Direction::Left ? 0 : size.columns - 1}, {width, 1}}
                             : Area{{way == Direction::Up ? 0 : size.rows - 1, along}, {1, width}};
    return {opening.cells(), way, doorTeams[std::size_t(way)]};
}

} // namespace

void furnishWithDoors(Level& level, Random& random) {
    const std::vector<Door> before = std::exchange(level.doors, {});
    level.goals.clear();
    for (Piece& piece : level.pieces) {
        if (piece.team.empty() || random.chance(0.08))
            piece.team = random.among(doorTeams);
        level.goals.push_back({.piece = piece.id, .out = true});
    }
    for (const Direction way : allDirections) {
        if (std::ranges::count(level.pieces, doorTeams[std::size_t(way)], &Piece::team) == 0)
            continue;
        const Door door = randomDoor(level, way, random);
        const auto old = std::ranges::find(before, way, &Door::way);
        const bool stays =
            old != before.end() && old->cells.size() == door.cells.size() && !random.chance(0.08);
        level.doors.push_back(stays ? *old : door);
    }
}

} // namespace bw::sliding
