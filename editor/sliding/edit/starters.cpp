#include "core/sliding/design/changes.h"
#include "core/sliding/design/number_tiles.h"
#include "editor/pack/gallery/library.h"
#include "editor/sliding/edit/tools.h"

#include <QCoreApplication>

namespace bw::sliding {
namespace {

struct Starters {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::Starters)
};

std::shared_ptr<Level> emptyTray(Size size) {
    const auto level = std::make_shared<Level>();
    level->board = Grid<Tile>(size, Tile::Floor);
    return level;
}

LevelPtr huarongDao(Size /*size*/) {
    const std::shared_ptr<bw::Level> level = builtInPacks().front().levels.front()->clone();
    level->annotations = {};
    return level;
}

LevelPtr carPark(Size size) {
    const std::shared_ptr<Level> level = emptyTray(size);
    level->pieces = {{"X", {2, 0}, Shape::rectangle({1, 2}), Axis::Horizontal}};
    level->goals = {{"X", {2, size.columns - 2}}};
    return level;
}

LevelPtr twoTeams(Size size) {
    const std::shared_ptr<Level> level = emptyTray(size);
    addPiece(*level, {.at = {1, 3}, .shape = Shape::rectangle({2, 2}), .team = "red"});
    addPiece(*level, {.at = {3, 1}, .shape = Shape({{0, 0}, {1, 0}, {1, 1}}), .team = "blue"});
    level->doors = {{{{3, 0}, {4, 0}}, Direction::Left, "red"}, {{{0, 3}, {0, 4}}, Direction::Up, "blue"}};
    for (const Piece& piece : level->pieces)
        setMustLeave(*level, piece, true);
    return level;
}

} // namespace

std::vector<Starter> makeStarters() {
    constexpr int longestTileSide = 16;
    return {{"huarong-dao",
             Starters::tr("Huarong Dao"),
             Starters::tr(
                 "Drag the pieces to where they are on your toy, and press R to turn one. Whatever is in the "
                 "way is parked beside the tray."),
             "select",
             {5, 4},
             0,
             huarongDao},
            {"tiles",
             Starters::tr("Number Tiles"),
             Starters::tr("Type the numbers as they lie on your toy, or shuffle them."),
             "numbers",
             {4, 4},
             longestTileSide,
             [](Size size) { return numberTiles(size).clone(); }},
            {"rush-hour",
             Starters::tr("Rush Hour"),
             Starters::tr("Drag out each car and lorry. The red car and the exit are there already."),
             "piece",
             {6, 6},
             0,
             carPark},
            {"doors",
             Starters::tr("Coloured Doors"),
             Starters::tr("Each piece must leave by a door of its own colour."),
             "piece",
             {6, 6},
             0,
             twoTeams},
            {"blank-tray",
             Starters::tr("Blank Tray"),
             Starters::tr("Draw pieces of any shape, and drag one to its goal."),
             "piece",
             {5, 4},
             maxSide,
             emptyTray}};
}

} // namespace bw::sliding
