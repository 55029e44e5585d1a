#include "core/sliding/io/tile_grid.h"

#include "core/file/text.h"

#include <QByteArrayView>

#include <algorithm>
#include <set>

namespace bw::sliding {
namespace {

/// No move changes this: whether the order of the tiles and the blank's distance from the corner are both odd
/// or both even.
bool parityOf(const Tiles& tiles) {
    const Size size = tiles.size();
    int count = 0;
    forEachCell(size, [&](Cell cell) {
        count += tiles[cell] == 0 ? distance(cell, {}) : 0;
        for (std::size_t before = 0; before < size.indexOf(cell); ++before)
            count += int(tiles[size.cellAt(before)] > tiles[cell]);
    });
    return count % 2 == 0;
}

} // namespace

Tiles usualGoal(std::string_view name, Size size) {
    constexpr std::array clockwise{Direction::Right, Direction::Down, Direction::Left, Direction::Up};
    Tiles goal(size, 0);
    Cell winding;
    std::size_t turns = 0;
    for (std::size_t tile = 1; tile < size.area(); ++tile) {
        if (name != "spiral") {
            goal[size.cellAt(name == "blank-first" ? tile : tile - 1)] = int(tile);
            continue;
        }
        goal[winding] = int(tile);
        turns += std::size_t(goal.valueOr(winding + clockwise[turns % 4], 1) != 0);
        winding = winding + clockwise[turns % 4];
    }
    return goal;
}

bool isUsualGoal(const Tiles& tiles) {
    return std::ranges::any_of(usualTileGoals,
                               [&](std::string_view name) { return tiles == usualGoal(name, tiles.size()); });
}

bool canReach(const Tiles& start, const Tiles& goal) {
    return start.size() == goal.size() && parityOf(start) == parityOf(goal);
}

std::optional<Tiles> tilesOf(std::span<const std::string_view> marks, Size size, const Legend& legend) {
    if (marks.size() != size.area() || size.rows < 2 || size.columns < 2 || size.area() > maxSide * maxSide)
        return std::nullopt;
    const auto isBlank = [&](std::string_view mark) { return roleOf(legend, mark) == Role::Empty; };
    const auto order = [&](std::string_view mark) {
        return std::tuple(!isBlank(mark), wholeNumber(mark), mark);
    };
    std::vector<std::string_view> sorted;
    if (std::ranges::count_if(marks, isBlank) == 1) {
        sorted.assign(marks.begin(), marks.end());
        std::ranges::sort(sorted, {}, order);
    }
    // Fifteen tiles of one mark each are numbered in hex.
    const bool isHex =
        marks.size() == 16 && std::ranges::all_of(marks, [](auto mark) { return mark.size() <= 1; });
    Tiles tiles(size);
    std::vector<bool> seen(marks.size());
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const std::string_view mark = marks[i];
        const std::size_t number = !sorted.empty()
                                       ? std::size_t(std::ranges::find(sorted, mark) - sorted.begin())
                                   : isHex ? QByteArrayView(mark).toUInt(nullptr, 16)
                                           : wholeNumber(mark).value_or(0);
        const std::size_t tile = number == marks.size() ? 0 : number;
        if (tile >= seen.size() || seen[tile] ||
            (tile == 0 && sorted.empty() && mark.size() > 1 && isDigit(char32_t(mark[0])) &&
             !wholeNumber(mark)))
            return std::nullopt;
        seen[tile] = true;
        tiles[size.cellAt(i)] = int(tile);
    }
    return tiles;
}

bool areNearlyTiles(std::span<const std::string_view> marks) {
    std::set<std::size_t> tiles;
    for (const std::string_view mark : marks)
        if (const std::optional<std::size_t> tile = wholeNumber(mark); tile && *tile < marks.size() + 3)
            tiles.insert(*tile);
    return marks.size() > 4 && tiles.size() + 2 >= marks.size();
}

Message whyNotTiles(std::span<const std::string_view> marks) {
    for (std::size_t tile = 1; tile < marks.size(); ++tile)
        if (std::ranges::count(marks, std::optional(tile), wholeNumber) == 0)
            return phrase("tile-missing",
                          "These %1 cells lack the tile %2. They need each of 1 to %3 once, and one blank.")
                .with(marks.size(), tile, marks.size() - 1);
    return phrase("tiles-make-no-board",
                  "These %1 tiles make no board: it needs rows of one length, and one blank such as 0.")
        .with(marks.size());
}

} // namespace bw::sliding
