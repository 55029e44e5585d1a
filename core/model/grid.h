#pragma once

#include "core/model/geometry.h"

#include <algorithm>
#include <vector>

namespace bw {

/// One value for each cell of a board.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = T()) : m_size(size), m_values(size.area(), fill) {}

    Size size() const { return m_size; }
    T& operator[](Cell cell) { return m_values[m_size.indexOf(cell)]; }
    const T& operator[](Cell cell) const { return m_values[m_size.indexOf(cell)]; }
    T valueOr(Cell cell, const T& outside) const { return m_size.contains(cell) ? (*this)[cell] : outside; }

    bool contains(const T& value) const { return std::ranges::find(m_values, value) != m_values.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size m_size;
    std::vector<T> m_values;
};

/// Visits the cells of a board in reading order.
template <class Visit>
void forEachCell(Size size, Visit visit) {
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column)
            visit(Cell{row, column});
}

} // namespace bw
