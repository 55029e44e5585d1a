#include "tests/reference/sample_levels.h"

#include <algorithm>
#include <map>

namespace bw::testing {
namespace {

Grid<char> marksOf(std::string_view picture) {
    const int columns = int(std::min(picture.find('/'), picture.size()));
    Grid<char> marks({int(picture.size() + 1) / (columns + 1), columns});
    forEachCell(marks.size(), [&](Cell cell) { marks[cell] = picture[Size{0, columns + 1}.indexOf(cell)]; });
    return marks;
}

/// Makes a change, and takes it back if it leaves the level with an error.
template <class AnyLevel, class Change>
void attempt(AnyLevel& level, Change change) {
    const AnyLevel before = level;
    change();
    const Diagnostics problems = level.validate();
    if (std::ranges::count(problems, Severity::Error, &Diagnostic::severity) != 0)
        level = before;
}

sliding::Shape randomShape(Dice& dice) {
    if (!dice.oneIn(4))
        return sliding::Shape::rectangle({dice.between(1, 2), dice.between(1, 2)});
    return sliding::Shape({dice.cell({2, 3}), dice.cell({2, 3}), dice.cell({2, 3})});
}

void addRandomMechanisms(rolling::Level& level, Dice& dice) {
    const Size size = level.size();
    for (int i = dice.below(4); i > 0; --i)
        attempt(level, [&] {
            level.bridges.push_back({std::to_string(i), {dice.cell(size), dice.cell(size)}, dice.oneIn(2)});
        });
    for (int i = level.bridges.empty() ? 0 : dice.below(7); i > 0; --i) {
        rolling::Switch trigger{dice.cell(size), rolling::SwitchKind(dice.below(2))};
        for (int effects = dice.between(1, 2); effects > 0; --effects)
            trigger.effects.push_back({level.bridges[std::size_t(dice.below(int(level.bridges.size())))].id,
                                       rolling::Action(dice.below(3))});
        attempt(level, [&] { level.switches.push_back(trigger); });
    }
    for (int i = dice.below(3); i > 0; --i)
        attempt(level,
                [&] { level.splitters.push_back({dice.cell(size), {dice.cell(size), dice.cell(size)}}); });
}

} // namespace

sliding::Level slidingLevel(std::string_view picture, std::vector<sliding::Goal> goals) {
    const Grid<char> marks = marksOf(picture);
    sliding::Level level;
    level.board = Grid(marks.size(), sliding::Tile::Floor);
    std::map<char, std::vector<Cell>> pieces;
    forEachCell(marks.size(), [&](Cell cell) {
        if (std::string_view(".#-").find(marks[cell]) != std::string_view::npos)
            level.board[cell] = sliding::Tile(marks[cell]);
        else
            pieces[marks[cell]].push_back(cell);
    });
    for (const auto& [mark, cells] : pieces)
        level.pieces.push_back({std::string(1, mark), sliding::cornerOf(cells), sliding::Shape(cells)});
    level.goals = std::move(goals);
    return level;
}

sliding::Level classicLevel() {
    return slidingLevel("BAAC/BAAC/DEEF/DGHF/I..J", {{"A", {3, 1}}});
}

sliding::Level rearrangement(std::string_view start, std::string_view goal) {
    sliding::Level level = slidingLevel(start);
    for (const sliding::Piece& piece : slidingLevel(goal).pieces)
        level.goals.push_back({piece.id, piece.at});
    return level;
}

sliding::Level vastLevel() {
    return slidingLevel("AAbccde/AAbfghh/iijfkl./mnjoop./mqrrs../tquvv..", {{"A", {4, 5}}});
}

rolling::Level rollingField(int side, int holeOdds) {
    Dice dice(1);
    rolling::Level level;
    level.tiles = rolling::TileMap({side, side}, rolling::Tile::Floor);
    level.start = {{0, 0}};
    level.goal = {{side - 1, side - 1}};
    forEachCell(level.size(), [&](Cell cell) {
        const int luck = dice.below(holeOdds);
        if (luck < 2 && distance(cell, level.start[0]) > 8 && distance(cell, level.goal[0]) > 8)
            level.tiles.set(cell, luck == 0 ? rolling::Tile::Void : rolling::Tile::Fragile);
    });
    return level;
}

rolling::Level rollingLevel(std::string_view picture) {
    const Grid<char> marks = marksOf(picture);
    rolling::Level level;
    level.tiles = rolling::TileMap(marks.size(), rolling::Tile::Floor);
    forEachCell(marks.size(), [&](Cell cell) {
        if (marks[cell] == 'X')
            level.start.push_back(cell);
        else if (marks[cell] == 'O')
            level.goal = {cell};
        else
            level.tiles.set(cell, rolling::Tile(marks[cell]));
    });
    return level;
}

sliding::Level randomSlidingLevel(std::uint32_t seed) {
    Dice dice(seed);
    const Size size{dice.between(2, 4), dice.between(3, 5)};
    sliding::Level level;
    level.board = Grid(size, sliding::Tile::Floor);
    level.pieces.push_back({"first", dice.cell(size), sliding::Shape::rectangle({1, 1})});
    for (int i = dice.below(4); i > 0; --i)
        attempt(level, [&] {
            const Cell cell = dice.cell(size);
            level.board[cell] = dice.oneIn(2) ? sliding::Tile::Wall : sliding::Tile::Gate;
        });
    for (int i = dice.between(3, 24); i > 0; --i)
        attempt(level, [&] {
            level.pieces.push_back({std::to_string(i), dice.cell(size), randomShape(dice),
                                    dice.oneIn(5) ? sliding::Axis(dice.between(1, 2)) : sliding::Axis::Free,
                                    dice.oneIn(6)});
        });
    for (int i = dice.oneIn(3) ? 2 : 1; i > 0; --i) {
        const sliding::Piece& piece = level.pieces[std::size_t(dice.below(int(level.pieces.size())))];
        const Size room{size.rows - piece.shape.size().rows + 1,
                        size.columns - piece.shape.size().columns + 1};
        level.goals.push_back({piece.id, dice.cell(room), dice.oneIn(3)});
    }
    return level;
}

rolling::Level randomRollingLevel(std::uint32_t seed) {
    Dice dice(seed);
    const Size size{dice.between(3, 10), dice.between(4, 11)};
    rolling::Level level;
    level.tiles = rolling::TileMap(size, rolling::Tile::Floor);
    level.goal = {dice.cell(size)};
    level.start = {dice.cell(size)};
    if (dice.oneIn(3))
        attempt(level, [&] {
            level.start.push_back(dice.oneIn(3) ? dice.cell(size)
                                                : level.start[0] + Direction(dice.below(4)));
        });
    for (int i = dice.below(int(size.area()) / 2); i > 0; --i)
        attempt(level, [&] {
            const Cell cell = dice.cell(size);
            level.tiles.set(cell, dice.oneIn(2) ? rolling::Tile::Void : rolling::Tile::Fragile);
        });
    if (!dice.oneIn(3))
        addRandomMechanisms(level, dice);
    return level;
}

} // namespace bw::testing
