#include "core/search/puzzle.h"
#include "core/search/shortest_path.h"
#include "core/sliding/solver/sliding_space.h"
#include "core/sliding/solver/tile_puzzle.h"
#include "core/sliding/solver/tiles/pattern_tables.h"
#include "core/sliding/solver/tiles/tile_beam.h"
#include "core/sliding/solver/tiles/tile_searches.h"
#include "tests/engine/agreement.h"
#include "tests/reference/sample_levels.h"

#include <utility>

namespace bw::testing {
namespace {

/// The picture after the gap has wandered for a while.
std::string shuffledTiles(std::string picture, int steps, std::uint32_t seed) {
    Dice dice(seed);
    const int rowLength = int(picture.find('/')) + 1;
    for (int gap = int(picture.find('.')); steps > 0;) {
        const Cell offset = offsetOf(Direction(dice.below(4)));
        const int next = gap + offset.row * rowLength + offset.column;
        if (next < 0 || next >= int(picture.size()) || picture[std::size_t(next)] == '/')
            continue;
        std::swap(picture[std::size_t(std::exchange(gap, next))], picture[std::size_t(next)]);
        --steps;
    }
    return picture;
}

/// Each tile starts where `startOf` its home is, unless two must be swapped for the right parity.
sliding::Level patternedTiles(int side, const std::function<Cell(Cell)>& startOf) {
    sliding::Level level;
    level.board = Grid(Size{side, side}, sliding::Tile::Floor);
    forEachCell(level.size(), [&](Cell home) {
        if (const std::string id = toString(home); home != Cell{side - 1, side - 1}) {
            level.pieces.push_back({id, startOf(home), sliding::Shape::rectangle({1, 1})});
            level.goals.push_back({id, home});
        }
    });
    const sliding::MoveTable table(level, Metric::Step);
    if (sliding::TilePuzzle::of(table)->hasWrongParity())
        std::swap(level.pieces[0].at, level.pieces[1].at);
    return level;
}

/// Turned half round, mirrored, and with opposite quarters exchanged.
std::vector<sliding::Level> farFromHome(int n) {
    return {patternedTiles(n, [n](Cell at) { return Cell{n - 1 - at.row, n - 1 - at.column}; }),
            patternedTiles(n, [n](Cell at) { return Cell{at.row, n - 1 - at.column}; }),
            patternedTiles(n, [n](Cell at) { return Cell{(at.row + n / 2) % n, (at.column + n / 2) % n}; })};
}

bool isDismissedByParity(const sliding::Level& level) {
    const Verdict verdict = solve(level);
    return verdict.status == Status::Unsolvable && verdict.reason &&
           std::string(verdict.reason->message.code) == "wrong-parity";
}

} // namespace

TEST_CASE("the hardest 8-puzzle takes 31 moves") {
    checkShortest(rearrangement("867/254/3.1", "123/456/78."), {}, 31);
}

TEST_CASE("swapping two tiles is dismissed by parity, but only with one gap and a goal for each tile") {
    CHECK(isDismissedByParity(rearrangement("1234/5678/9abc/dfe.", "1234/5678/9abc/def.")));
    checkShortest(rearrangement("21./34.", "12./34."), {}, 6);

    sliding::Level alike = rearrangement("213/45.", "123/45.");
    CHECK(isDismissedByParity(alike));
    alike.goals.resize(3);
    CHECK(checkAgainstNaive(alike, {}));
    CHECK(solve(alike).status == Status::Solved);
}

TEST_CASE("the right parity is no promise on a board with walls") {
    const sliding::Level ring = rearrangement("231/4#5/67.", "123/4#5/67.");
    CHECK_FALSE(isDismissedByParity(ring));
    checkShortest(ring, {}, std::nullopt);
}

TEST_CASE("pattern tables never overestimate, and one pattern of all the tiles is exact") {
    for (const std::string goal : {"12/34/5.", "1.2/345", "123/4.5/678"}) {
        const sliding::Level level = rearrangement(goal, goal);
        const Size size = level.size();
        const auto gapHome = int(goal.find('.'));
        const sliding::TileFrame frame(size, {gapHome / (size.columns + 1), gapHome % (size.columns + 1)});
        const auto graph = *explore(level);
        for (const std::size_t patternSize : {2, 5}) {
            const sliding::PatternTables tables(frame, patternSize, Watch({}));
            for (PositionGraph::Node node = 0; node < graph->size(); node += 1 + node / 500) {
                const sliding::Corners corners = sliding::cornersOf(graph->position(node));
                std::vector<std::ptrdiff_t> indexes(tables.patternCount());
                for (std::size_t i = 0; i < corners.size(); ++i) {
                    const auto term = tables.termOf(sliding::TileCell(size.indexOf(level.pieces[i].at)));
                    indexes[term.pattern] += term.weight * std::ptrdiff_t(size.indexOf(*corners[i]));
                }
                Length bound = 0;
                for (std::size_t pattern = 0; pattern < indexes.size(); ++pattern)
                    bound += tables.table(pattern)[indexes[pattern]];
                REQUIRE(bound <= graph->depthOf(node));
                REQUIRE((bound == graph->depthOf(node) || tables.patternCount() > 1));
            }
        }
    }
}

TEST_CASE("every attempt solves a rectangle of any size, wherever the gap belongs, in at most 3n³ steps") {
    std::uint32_t seed = 0;
    for (const Size size :
         {Size{2, 2}, {2, 9}, {7, 2}, {3, 3}, {4, 5}, {6, 6}, {3, 20}, {10, 10}, {16, 16}}) {
        Dice dice(++seed);
        CAPTURE(seed);
        std::vector<Cell> places;
        forEachCell(size, [&](Cell cell) { places.push_back(cell); });
        std::swap(places.back(), places[size.indexOf(dice.cell(size))]);
        const std::vector<Cell> homes = places;
        // An even number of swaps that leave the gap alone keeps it solvable.
        for (std::size_t swaps = 0; swaps < 8 * size.area(); ++swaps) {
            const int tiles = int(size.area()) - 1;
            const int first = dice.below(tiles);
            std::swap(places[std::size_t(first)],
                      places[std::size_t((first + dice.between(1, tiles - 1)) % tiles)]);
        }
        sliding::Level level;
        level.board = Grid(size, sliding::Tile::Floor);
        for (std::size_t i = 0; i + 1 < size.area(); ++i) {
            level.pieces.push_back({std::to_string(i), places[i], sliding::Shape::rectangle({1, 1})});
            level.goals.push_back({std::to_string(i), homes[i]});
        }
        Watch watch({});
        Incumbent incumbent(level, Metric::Step);
        tryEachMethod(level, Metric::Step, seed % 3, watch, incumbent);
        REQUIRE(incumbent.best());
        CHECK_FALSE(faultInSolution(level, *incumbent.best(), Metric::Step));
        CHECK(incumbent.best()->size() <= 3 * size.area() * std::size_t(std::max(size.rows, size.columns)));
    }
}

TEST_CASE("the method of rows keeps to 2.2n³ steps where every tile is far from home") {
    for (const int side : {4, 5, 8, 11, 16})
        for (const sliding::Level& level : farFromHome(side)) {
            CAPTURE(side);
            Watch watch({});
            const Verdict verdict = level.compile(Metric::Step, {})->solveByRows(watch).value();
            CHECK_FALSE(faultInSolution(level, verdict.moves, Metric::Step));
            CHECK(double(verdict.moves.size()) <= 2.2 * side * side * side);
        }
}

TEST_CASE(
    "a narrow beam gets a large board nearly home, though every way from the gap's corner leads uphill") {
    const Size size{12, 12};
    sliding::TilePosition board{{size, {11, 11}}, {}, sliding::TileCell(size.indexOf({5, 5}))};
    forEachCell(size, [&](Cell at) {
        board.tiles.push_back(sliding::TileCell(size.indexOf({(at.row + 6) % 12, (at.column + 6) % 12})));
    });
    const int before = board.frame.lowerBound(board.tiles.data());
    Watch watch({});
    sliding::searchTileBeam(board, size.area(), 0, watch);
    CHECK(board.frame.lowerBound(board.tiles.data()) < before / 20);
}

TEST_CASE("iterative deepening agrees with the search from both ends") {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const std::string goal = seed % 2 == 0   ? "1234/5678/9abc/def."
                                 : seed % 4 == 1 ? "12.4/5678/9abc"
                                                 : "1234/56.7/89ab/cdef";
        const std::string start = shuffledTiles(goal, 1 + 3 * int(seed), seed);
        const sliding::Level level = rearrangement(start, goal);
        const auto table = std::make_shared<sliding::MoveTable>(level, Metric::Step);
        Watch watch({});
        const std::optional<Length> length =
            start == goal
                ? 0
                : searchFromBothEnds(makeSpace(table, StateSpace::Purpose::EveryPosition),
                                     level.startPosition(),
                                     {sliding::positionOf(table->fewWinningPositions().at(0))}, watch)()
                      .length;
        checkShortest(level, {.threads = 1 + int(seed % 3)}, length);
    }
}

} // namespace bw::testing
