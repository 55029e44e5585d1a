#pragma once

#include "core/model/geometry.h"

#include <algorithm>
#include <span>
#include <vector>

namespace bw::rolling {

/// A cuboid's three edges, in any order.
using Edges = std::array<int, 3>;
inline constexpr Edges usualEdges{1, 1, 2};

/// Where the block is: whole, on the rectangle between two corners, or as two cubes, in reading order.
struct Block {
    Cell first;
    Cell last;
    int height = 1;
    bool isSplit = false;

    /// Two cubes, which are one lying block if they are side by side.
    static constexpr Block cubes(Cell a, Cell b) {
        return {std::min(a, b), std::max(a, b), 1, distance(a, b) > 1};
    }
    /// A block of these edges on the cells, of which there is at least one. They need not be a face.
    static Block on(std::span<const Cell> cells, Edges edges) {
        if (cells.size() == 2 && distance(cells[0], cells[1]) > 1)
            return cubes(cells[0], cells[1]);
        const auto [first, last] = std::ranges::minmax(cells);
        return {first, last, std::max(1, edges[0] * edges[1] * edges[2] / int(cells.size()))};
    }

    // These three are of a whole block.
    constexpr Size face() const { return {last.row - first.row + 1, last.column - first.column + 1}; }
    /// Whether it rests on a smallest face and has a larger one.
    constexpr bool isStanding() const {
        return height >= std::max(face().rows, face().columns) &&
               height > std::min(face().rows, face().columns);
    }
    /// After tipping over an edge of its base.
    constexpr Block tipped(Direction direction) const {
        switch (direction) {
        case Direction::Up:
            return {{first.row - height, first.column}, {first.row - 1, last.column}, face().rows};
        case Direction::Down:
            return {{last.row + 1, first.column}, {last.row + height, last.column}, face().rows};
        case Direction::Left:
            return {{first.row, first.column - height}, {last.row, first.column - 1}, face().columns};
        default:
            return {{first.row, last.column + 1}, {last.row, last.column + height}, face().columns};
        }
    }

    /// What one roll moves: the whole block, or the cube on that cell.
    constexpr Block mover(Cell cube) const { return isSplit ? Block{cube, cube} : *this; }
    /// Whether each cell under a whole block passes a test. They are tried from south to north, and from
    /// west to east within a row.
    template <class Test>
    constexpr bool allCells(Test test) const {
        for (int row = last.row; row >= first.row; --row)
            for (int column = first.column; column <= last.column; ++column)
                if (!test(Cell{row, column}))
                    return false;
        return true;
    }
    /// In reading order.
    std::vector<Cell> cells() const {
        if (isSplit)
            return {first, last};
        std::vector<Cell> under;
        for (std::size_t i = 0; i < face().area(); ++i)
            under.push_back(first + face().cellAt(i));
        return under;
    }

    friend constexpr bool operator==(const Block&, const Block&) = default;
};

} // namespace bw::rolling
