#pragma once

#include "core/model/geometry.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace bw::rolling {

/// Each value is the tile's mark in the level file.
enum class Tile : char { Void = '#', Fragile = 'E', Floor = '.' };

/// A board's tiles, in 64×64 chunks that copies share until one of them changes.
class TileMap {
public:
    static constexpr int chunkSide = 64;

    /// One row of a chunk; bit n is its nth column.
    struct RowBits {
        std::uint64_t solid = 0; ///< Floor or fragile.
        std::uint64_t firm = 0;  ///< Floor.

        friend bool operator==(RowBits, RowBits) = default;
    };

    TileMap() = default;
    explicit TileMap(Size size, Tile fill = Tile::Void);

    Size size() const { return m_size; }

    /// Void beyond the edge.
    Tile at(Cell cell) const {
        if (!m_size.contains(cell))
            return Tile::Void;
        const RowBits bits = rowBits(cell.row, cell.column / chunkSide);
        const std::uint64_t bit = std::uint64_t(1) << unsigned(cell.column % chunkSide);
        if ((bits.firm & bit) != 0)
            return Tile::Floor;
        return (bits.solid & bit) != 0 ? Tile::Fragile : Tile::Void;
    }
    /// Does nothing beyond the edge.
    void set(Cell cell, Tile tile);

    RowBits rowBits(int row, int chunkColumn) const {
        const std::shared_ptr<Chunk>& chunk = m_chunks[m_chunkCounts.indexOf({row / chunkSide, chunkColumn})];
        return chunk ? (*chunk)[std::size_t(row % chunkSide)] : RowBits{};
    }

    /// Sets a whole row, many cells at a time, from exactly one mark for each column. Returns the columns
    /// that hold no tile's mark, which are left void.
    std::vector<int> setRow(int row, std::string_view marks);
    std::string rowMarks(int row) const;

    friend bool operator==(const TileMap& a, const TileMap& b);

private:
    using Chunk = std::array<RowBits, chunkSide>;

    void setRowBits(int row, int chunkColumn, RowBits bits);

    Size m_size;
    Size m_chunkCounts;
    std::vector<std::shared_ptr<Chunk>> m_chunks; ///< Null where all is void.
};

} // namespace bw::rolling
