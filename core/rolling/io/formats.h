#pragma once

#include "core/io/format.h"
#include "core/rolling/level.h"

namespace bw::rolling {

/// The tiles in the level file's marks.
inline std::vector<std::string> tileRows(const Level& level) {
    std::vector<std::string> rows;
    rows.reserve(std::size_t(level.size().rows));
    for (int row = 0; row < level.size().rows; ++row)
        rows.push_back(level.tiles.rowMarks(row));
    return rows;
}

inline char& markAt(std::vector<std::string>& rows, Cell cell) {
    return rows[std::size_t(cell.row)][std::size_t(cell.column)];
}

} // namespace bw::rolling
