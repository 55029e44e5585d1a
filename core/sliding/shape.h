#pragma once

#include "core/model/geometry.h"

#include <string>
#include <vector>

namespace bw::sliding {

/// A piece's cells, counted from the top left of their bounding box. They need not touch.
class Shape {
public:
    Shape() = default;
    /// From cells anywhere, in any order; `cornerOf(cells)` is then the piece's `at`.
    explicit Shape(std::vector<Cell> cells);
    static Shape rectangle(Size size);

    /// In reading order.
    const std::vector<Cell>& cells() const { return m_cells; }
    Size size() const { return m_size; }
    bool contains(Cell offset) const;
    /// Rows of 'X' and '.', as in the level file.
    std::vector<std::string> rows() const;

    friend bool operator==(const Shape&, const Shape&) = default;

private:
    std::vector<Cell> m_cells;
    Size m_size;
};

/// The top left of the cells' bounding box.
Cell cornerOf(const std::vector<Cell>& cells);

} // namespace bw::sliding
