#pragma once

#include "core/model/geometry.h"

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace bw::rolling {

/// Each value is the tile's mark in the level file.
enum class Tile : char { Void = '#', Fragile = 'E', Floor = '.', Wall = 'W', Crumbling = 'C', Ice = 'I' };
inline constexpr std::array allTiles{Tile::Void, Tile::Fragile,   Tile::Floor,
                                     Tile::Wall, Tile::Crumbling, Tile::Ice};

/// A board's tiles, in 64×64 chunks that copies share until one of them changes.
class TileMap {
public:
    static constexpr int chunkSide = 64;

    /// One row of a chunk; bit n is its nth column.
    struct RowBits {
        std::uint64_t solid = 0; ///< Floor or fragile.
        std::uint64_t firm = 0;  ///< Floor.
        std::uint64_t other = 0; ///< Makes void a wall, a fragile tile a crumbling one, and floor ice.

        friend bool operator==(RowBits, RowBits) = default;
    };

    TileMap() = default;
    explicit TileMap(Size size, Tile fill = Tile::Void);

    Size size() const { return m_size; }

    /// Void beyond the edge.
    Tile at(Cell cell) const { return allTiles[indexAt(cell)]; }
    /// The tile's place in `allTiles`.
    std::size_t indexAt(Cell cell) const {
        if (!m_size.contains(cell))
            return 0;
        const RowBits bits = rowBits(cell.row, cell.column / chunkSide);
        const auto bitOf = [&](std::uint64_t row) {
            return std::size_t(row >> unsigned(cell.column % chunkSide)) & 1U;
        };
        return bitOf(bits.solid) + bitOf(bits.firm) + 3 * bitOf(bits.other);
    }
    /// How many tiles there are of any kind but void.
    std::size_t count(Tile tile) const { return m_counts[indexOf(tile)]; }
    std::vector<Cell> crumblingCells() const; ///< In reading order.
                                              /// Does nothing beyond the edge.
    void set(Cell cell, Tile tile);

    RowBits rowBits(int row, int chunkColumn) const {
        const std::shared_ptr<Chunk>& chunk = m_chunks[m_chunkCounts.indexOf({row / chunkSide, chunkColumn})];
        return chunk ? (*chunk)[std::size_t(row % chunkSide)] : RowBits{};
    }

    /// Sets a whole row, many cells at a time, from exactly one mark for each column. Returns the columns
    /// that hold no mark of void, floor or a fragile tile, which are left void.
    std::vector<int> setRow(int row, std::string_view marks);
    std::string rowMarks(int row) const;
    std::vector<std::string> rows() const;

    friend bool operator==(const TileMap& a, const TileMap& b);

private:
    using Chunk = std::array<RowBits, chunkSide>;

    static std::size_t indexOf(Tile tile) {
        return std::size_t(std::ranges::find(allTiles, tile) - allTiles.begin());
    }
    void setRowBits(int row, int chunkColumn, RowBits bits);

    Size m_size;
    Size m_chunkCounts;
    std::array<std::size_t, allTiles.size()> m_counts{};
    std::vector<std::shared_ptr<Chunk>> m_chunks; ///< Null where all is void.
};

} // namespace bw::rolling
