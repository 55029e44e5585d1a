#pragma once

#include "core/model/geometry.h"

#include <algorithm>

namespace bw {

/// A flip, a quarter turn or a resize of a whole board.
class Transform {
public:
    static constexpr Transform flipLeftRight(Size size) { return symmetry(size, 2); }
    static constexpr Transform flipUpDown(Size size) { return symmetry(size, 1); }
    static constexpr Transform turnClockwise(Size size) { return symmetry(size, 5); }
    static constexpr Transform turnAnticlockwise(Size size) { return symmetry(size, 6); }
    /// One of the eight ways to lay a board down. Bits 0 and 1 flip its rows and its columns, and bit 2 then
    /// exchanges the two.
    static constexpr Transform symmetry(Size size, unsigned number) {
        const int down = (number & 1U) != 0 ? -1 : 1;
        const int right = (number & 2U) != 0 ? -1 : 1;
        const Cell origin{down < 0 ? size.rows - 1 : 0, right < 0 ? size.columns - 1 : 0};
        return (number & 4U) == 0
                   ? Transform(size, {down, 0}, {0, right}, origin)
                   : Transform({size.columns, size.rows}, {0, down}, {right, 0}, {origin.column, origin.row});
    }
    static constexpr unsigned symmetryCount = 8;
    /// The old top left cell ends at `shift` on a board of `newSize`.
    static constexpr Transform resize(Size newSize, Cell shift = {}) {
        return {newSize, {1, 0}, {0, 1}, shift};
    }

    /// The board's size afterwards.
    constexpr Size size() const { return m_size; }
    constexpr bool swapsAxes() const { return m_down.row == 0; }

    /// Where a cell goes, which may be off the new board.
    constexpr Cell operator()(Cell cell) const {
        return m_origin + Cell{cell.row * m_down.row + cell.column * m_right.row,
                               cell.row * m_down.column + cell.column * m_right.column};
    }

    constexpr Direction operator()(Direction direction) const {
        const Cell offset = (*this)(offsetOf(direction))-m_origin;
        return *std::ranges::find(allDirections, offset, offsetOf);
    }
    /// Where a cell goes, if that is on the new board.
    constexpr std::optional<Cell> onBoard(Cell cell) const {
        const Cell moved = (*this)(cell);
        return m_size.contains(moved) ? std::optional(moved) : std::nullopt;
    }

private:
    constexpr Transform(Size size, Cell down, Cell right, Cell origin)
        : m_size(size), m_down(down), m_right(right), m_origin(origin) {}

    Size m_size;
    Cell m_down;
    Cell m_right;
    Cell m_origin;
};

} // namespace bw
