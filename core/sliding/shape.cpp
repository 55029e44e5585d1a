#include "core/sliding/shape.h"

#include "core/model/grid.h"

#include <algorithm>

namespace bw::sliding {

Shape::Shape(std::vector<Cell> cells) : m_cells(std::move(cells)) {
    std::ranges::sort(m_cells);
    m_cells.erase(std::unique(m_cells.begin(), m_cells.end()), m_cells.end());
    const Cell corner = cornerOf(m_cells);
    for (Cell& cell : m_cells) {
        cell = cell - corner;
        m_size = {std::max(m_size.rows, cell.row + 1), std::max(m_size.columns, cell.column + 1)};
    }
}

Shape Shape::rectangle(Size size) {
    std::vector<Cell> cells;
    forEachCell(size, [&](Cell cell) { cells.push_back(cell); });
    return Shape(std::move(cells));
}

bool Shape::contains(Cell offset) const {
    return std::ranges::binary_search(m_cells, offset);
}

std::vector<std::string> Shape::rows() const {
    std::vector<std::string> rows(std::size_t(m_size.rows), std::string(std::size_t(m_size.columns), '.'));
    for (const Cell cell : m_cells)
        rows[std::size_t(cell.row)][std::size_t(cell.column)] = 'X';
    return rows;
}

Cell cornerOf(const std::vector<Cell>& cells) {
    Cell corner = cells.empty() ? Cell{} : cells.front();
    for (const Cell cell : cells)
        corner = {std::min(corner.row, cell.row), std::min(corner.column, cell.column)};
    return corner;
}

} // namespace bw::sliding
