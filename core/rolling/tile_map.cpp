#include "core/rolling/tile_map.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace bw::rolling {
namespace {

static_assert(std::endian::native == std::endian::little, "marks are compared eight to a word");

std::uint64_t lowBits(int count) {
    return count >= 64 ? ~std::uint64_t(0) : (std::uint64_t(1) << unsigned(count)) - 1;
}

/// A row with the nth of `allTiles` in the given columns, and void elsewhere.
TileMap::RowBits rowOf(std::size_t tile, std::uint64_t columns) {
    return {tile % 3 > 0 ? columns : 0, tile % 3 > 1 ? columns : 0, tile >= 3 ? columns : 0};
}

/// The columns that hold the nth of `allTiles`, which is not void.
std::uint64_t columnsOf(std::size_t tile, TileMap::RowBits bits) {
    const TileMap::RowBits wanted = rowOf(tile, ~std::uint64_t(0));
    return ~((bits.solid ^ wanted.solid) | (bits.firm ^ wanted.firm) | (bits.other ^ wanted.other));
}

/// Bit n tells whether the nth byte of `marks` is the tile's mark.
std::uint64_t matchingBytes(std::uint64_t marks, Tile tile) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    constexpr std::uint64_t lowSeven = ones * 0x7f;
    constexpr std::uint64_t gather = 0x0102040810204080;
    const std::uint64_t difference = marks ^ (ones * std::uint8_t(tile));
    const std::uint64_t isZero = ~(((difference & lowSeven) + lowSeven) | difference | lowSeven);
    return ((isZero >> 7U) * gather) >> 56U;
}

} // namespace

TileMap::TileMap(Size size, Tile fill)
    : m_size(size),
      m_chunkCounts{(size.rows + chunkSide - 1) / chunkSide, (size.columns + chunkSide - 1) / chunkSide},
      m_chunks(m_chunkCounts.area()) {
    if (fill == Tile::Void)
        return;
    for (int row = 0; row < size.rows; ++row)
        for (int chunkColumn = 0; chunkColumn < m_chunkCounts.columns; ++chunkColumn) {
            const std::uint64_t all = lowBits(size.columns - chunkColumn * chunkSide);
            setRowBits(row, chunkColumn, rowOf(indexOf(fill), all));
        }
}

void TileMap::set(Cell cell, Tile tile) {
    if (!m_size.contains(cell))
        return;
    const std::uint64_t bit = std::uint64_t(1) << unsigned(cell.column % chunkSide);
    const RowBits old = rowBits(cell.row, cell.column / chunkSide);
    const RowBits put = rowOf(indexOf(tile), bit);
    setRowBits(
        cell.row, cell.column / chunkSide,
        {(old.solid & ~bit) | put.solid, (old.firm & ~bit) | put.firm, (old.other & ~bit) | put.other});
}

std::vector<Cell> TileMap::crumblingCells() const {
    std::vector<Cell> cells;
    const std::size_t tile = indexOf(Tile::Crumbling);
    for (int row = 0; cells.size() < m_counts[tile]; ++row)
        for (int chunkColumn = 0; chunkColumn < m_chunkCounts.columns; ++chunkColumn)
            for (std::uint64_t rest = columnsOf(tile, rowBits(row, chunkColumn)); rest != 0; rest &= rest - 1)
                cells.push_back({row, chunkColumn * chunkSide + std::countr_zero(rest)});
    return cells;
}

std::vector<int> TileMap::setRow(int row, std::string_view marks) {
    std::vector<int> strangers;
    for (int chunkColumn = 0; chunkColumn < m_chunkCounts.columns; ++chunkColumn) {
        const std::string_view part = marks.substr(std::size_t(chunkColumn) * chunkSide, chunkSide);
        std::array<std::uint64_t, chunkSide / 8> words{};
        std::memcpy(words.data(), part.data(), part.size());

        RowBits bits;
        std::uint64_t voids = 0;
        for (std::size_t i = 0; i < words.size(); ++i) {
            bits.firm |= matchingBytes(words[i], Tile::Floor) << (8 * i);
            bits.solid |= matchingBytes(words[i], Tile::Fragile) << (8 * i);
            voids |= matchingBytes(words[i], Tile::Void) << (8 * i);
        }
        bits.solid |= bits.firm;
        setRowBits(row, chunkColumn, bits);

        for (std::uint64_t rest = lowBits(int(part.size())) & ~(bits.solid | voids); rest != 0;
             rest &= rest - 1)
            strangers.push_back(chunkColumn * chunkSide + std::countr_zero(rest));
    }
    return strangers;
}

std::vector<std::string> TileMap::rows() const {
    std::vector<std::string> all;
    all.reserve(std::size_t(size().rows));
    for (int row = 0; row < size().rows; ++row)
        all.push_back(rowMarks(row));
    return all;
}

std::string TileMap::rowMarks(int row) const {
    std::string marks;
    for (int column = 0; column < m_size.columns; ++column)
        marks += char(at({row, column}));
    return marks;
}

void TileMap::setRowBits(int row, int chunkColumn, RowBits bits) {
    const RowBits old = rowBits(row, chunkColumn);
    if (old == bits)
        return;
    for (std::size_t tile = 1; tile < allTiles.size(); ++tile)
        if (const std::uint64_t before = columnsOf(tile, old), after = columnsOf(tile, bits); before != after)
            m_counts[tile] += std::size_t(std::popcount(after) - std::popcount(before));
    std::shared_ptr<Chunk>& chunk = m_chunks[m_chunkCounts.indexOf({row / chunkSide, chunkColumn})];
    if (chunk.use_count() != 1)
        chunk = std::make_shared<Chunk>(chunk ? *chunk : Chunk{});
    (*chunk)[std::size_t(row % chunkSide)] = bits;
}

bool operator==(const TileMap& a, const TileMap& b) {
    static constexpr TileMap::Chunk allVoid{};
    using Shared = std::shared_ptr<TileMap::Chunk>;
    return a.m_size == b.m_size &&
           std::ranges::equal(a.m_chunks, b.m_chunks, [](const Shared& x, const Shared& y) {
               return x == y || (x ? *x : allVoid) == (y ? *y : allVoid);
           });
}

} // namespace bw::rolling
