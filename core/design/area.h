#pragma once

#include "core/model/grid.h"
#include "core/model/transform.h"

#include <algorithm>

namespace bw {

/// One of a cell's four edges.
struct Side {
    Cell cell;
    Direction way = Direction::Up;

    Cell beyond() const { return cell + way; }
};

/// A rectangle of cells.
struct Area {
    Cell corner;
    Size size{1, 1};

    static constexpr Area between(Cell a, Cell b) {
        const Cell first{std::min(a.row, b.row), std::min(a.column, b.column)};
        const Cell last{std::max(a.row, b.row), std::max(a.column, b.column)};
        return {first, {last.row - first.row + 1, last.column - first.column + 1}};
    }
    /// The bounding box of at least one cell.
    static Area around(const std::vector<Cell>& cells) {
        const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
        return between({top.row, left.column}, {bottom.row, right.column});
    }

    constexpr Cell last() const { return corner + Cell{size.rows - 1, size.columns - 1}; }
    constexpr bool isOneCell() const { return size == Size{1, 1}; }
    constexpr bool contains(Cell cell) const { return size.contains(cell - corner); }

    /// The part that is on a board.
    constexpr std::optional<Area> clippedTo(Size board) const {
        const Cell first{std::max(corner.row, 0), std::max(corner.column, 0)};
        const Cell end{std::min(last().row, board.rows - 1), std::min(last().column, board.columns - 1)};
        if (first.row > end.row || first.column > end.column)
            return std::nullopt;
        return between(first, end);
    }
    /// The nearest place where it lies wholly on a board, if it is small enough.
    constexpr Area pushedOnto(Size board) const {
        return {{std::max(0, std::min(corner.row, board.rows - size.rows)),
                 std::max(0, std::min(corner.column, board.columns - size.columns))},
                size};
    }

    /// Makes this area the whole board.
    constexpr Transform asBoard() const { return Transform::resize(size, Cell{} - corner); }

    template <class Visit>
    void forEach(Visit visit) const {
        forEachCell(size, [&](Cell offset) { visit(corner + offset); });
    }

    /// In reading order.
    std::vector<Cell> cells() const {
        std::vector<Cell> all;
        forEach([&](Cell cell) { all.push_back(cell); });
        return all;
    }

    friend constexpr bool operator==(Area, Area) = default;
};

constexpr std::optional<Cell> loneCellOf(const std::optional<Area>& area) {
    return area && area->isOneCell() ? std::optional(area->corner) : std::nullopt;
}

/// Takes the cells of one area to another place on the same board, perhaps flipped or turned.
struct Relocation {
    Area from;
    Transform turn; ///< Within `from`.
    Cell corner;

    /// Stops at the board's edge.
    static constexpr Relocation shift(Area from, Cell offset, Size board) {
        return {from, Transform::resize(from.size),
                Area{from.corner + offset, from.size}.pushedOnto(board).corner};
    }

    constexpr Area to() const { return {corner, turn.size()}; }
    constexpr Cell operator()(Cell cell) const { return corner + turn(cell - from.corner); }
};

} // namespace bw
