#include "core/sliding/solver/tiles/tile_features.h"

#include "core/model/transform.h"

#include <cmath>

namespace bw::sliding {
namespace {

/// The window that a symmetry makes of one, and what that then holds.
std::pair<std::size_t, std::size_t> imageOf(const TileWindow& window, std::size_t held, Transform symmetry) {
    const int reach = window.reach();
    const int side = 2 * reach + 1;
    std::array<std::pair<Cell, Heading>, 4> parts;
    parts.fill({{INT32_MAX, 0}, 0});
    for (std::size_t i = 0; i < window.size; ++i, held /= window.base()) {
        const auto own = Heading(held % window.base());
        const Cell toHome = symmetry(Cell{own / side - reach, own % side - reach});
        parts[i] = {symmetry(window.cells[i]), own < gapHeading(reach) ? headingOf(toHome, reach) : own};
    }
    std::ranges::sort(parts);
    std::array<Cell, 4> cells;
    for (std::size_t i = window.size; i-- > 0;) {
        cells[i] = parts[i].first - parts[0].first;
        held = held * window.base() + parts[i].second;
    }
    return {std::size_t(std::ranges::find(tileWindows, cells, &TileWindow::cells) - tileWindows.begin()),
            held};
}

} // namespace

CellFeatures featuresOf(const TileFrame& frame, TileCell cell, TileCell tile) {
    const Size size = frame.size();
    const Cell gapHome = frame.cellOf(frame.gapHome());
    // 0 for the gap's home, which is filled last, and 1 for the cell that is farthest from it.
    const auto remotenessOf = [&](Cell some) {
        return float(distance(some, gapHome)) /
               float(std::max(gapHome.row, size.rows - 1 - gapHome.row) +
                     std::max(gapHome.column, size.columns - 1 - gapHome.column));
    };
    const auto edgesAt = [&](Cell some) {
        return float(int(some.row == 0 || some.row == size.rows - 1) +
                     int(some.column == 0 || some.column == size.columns - 1));
    };
    const Cell at = frame.cellOf(cell);
    const Cell home = frame.cellOf(tile);
    const auto steps = float(distance(at, home));
    const float here = remotenessOf(at);
    if (tile == frame.gapHome() || steps == 0)
        return {steps / 4, tile == frame.gapHome() ? here : 0};
    // Which of these matter, and how, is left to the fit.
    const float there = remotenessOf(home);
    const auto lesser = float(std::min(std::abs(at.row - home.row), std::abs(at.column - home.column)));
    const float root = std::sqrt(steps);
    return {0,
            0,
            steps,
            steps * steps / 8,
            lesser * (steps - lesser) / 4,
            lesser,
            here,
            here * here,
            steps * here,
            there,
            there * there,
            steps * there,
            steps * there * there,
            steps * here * there,
            edgesAt(home),
            steps * edgesAt(home) / 2,
            steps * edgesAt(at) / 2,
            edgesAt(home) == 2 ? 1.F : 0.F,
            root * there,
            root * here};
}

const WeightNumbers& weightNumbers() {
    static const WeightNumbers all = [] {
        WeightNumbers numbers;
        for (std::size_t i = 0; i < tileWindows.size(); ++i)
            numbers[i].resize(tileWindows[i].placeValue(tileWindows[i].size));
        auto next = std::uint16_t(CellFeatures().size());
        for (std::size_t i = 0; i < tileWindows.size(); ++i)
            for (std::size_t held = 0; held < numbers[i].size(); ++held) {
                if (numbers[i][held] != 0)
                    continue;
                for (unsigned symmetry = 0; symmetry < Transform::symmetryCount; ++symmetry) {
                    const auto [window, image] =
                        imageOf(tileWindows[i], held, Transform::symmetry({1, 1}, symmetry));
                    numbers[window][image] = next;
                }
                ++next;
            }
        return numbers;
    }();
    return all;
}

} // namespace bw::sliding
