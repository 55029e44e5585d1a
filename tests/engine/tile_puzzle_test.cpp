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

TEST_CASE("iterative deepening agrees with the search from both ends") {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const std::string goal = seed % 2 == 0 ? "1234/5678/9abc/def." : "12.4/5678/9abc";
        const std::string start = shuffledTiles(goal, 1 + 3 * int(seed), seed);
        sliding::Level walled = rearrangement(start, goal);
        const Size size = walled.size();
        // A column of wall changes no move, but the board is no longer a plain rectangle.
        walled.board = Grid({size.rows, size.columns + 1}, sliding::Tile::Wall);
        forEachCell(size, [&](Cell cell) { walled.board[cell] = sliding::Tile::Floor; });
        checkShortest(rearrangement(start, goal), {.threads = 1 + int(seed % 3)}, solve(walled).length);
    }
}

} // namespace bw::testing
