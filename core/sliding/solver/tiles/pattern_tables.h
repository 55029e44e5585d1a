#pragma once

#include "core/search/watch.h"
#include "core/sliding/solver/tiles/tile_board.h"

namespace bw::sliding {

/// Additive pattern databases. The tiles are split into patterns, and a table gives, for each placing of a
/// pattern's tiles, the fewest moves of those tiles alone that bring them home. The sum is a lower bound.
///
/// They depend only on the frame, so the last ones built serve later levels too.
class PatternTables {
public:
    static constexpr std::size_t mostCells = 64;

    /// A tile adds its cell times `weight` to the index into its pattern's table.
    struct Term {
        std::size_t pattern = 0;
        std::ptrdiff_t weight = 0;
    };

    /// The largest tables that this frame has been worth so far, or null.
    static std::shared_ptr<const PatternTables> cachedFor(const TileFrame& frame);
    /// Counts positions searched on a frame. True once they have cost about as much as larger tables would.
    static bool deserveMore(const TileFrame& frame, std::uint64_t positions);
    /// Builds those, if they fit in memory.
    static void enlarge(const TileFrame& frame, const Watch& watch);
    /// Drops the cached tables if other work is short of memory.
    static void yieldTo(const MemoryBudget& memory);

    PatternTables(const TileFrame& frame, std::size_t patternSize, const Watch& watch);

    std::size_t patternCount() const { return m_tables.size(); }
    const std::uint8_t* table(std::size_t pattern) const { return m_tables[pattern].data(); }
    const Term& termOf(TileCell tile) const { return m_terms[tile]; }
    /// Where a mirror that keeps the gap's home takes each cell, or empty. It gives a second bound for free.
    const std::vector<TileCell>& mirror() const { return m_mirror; }

private:
    std::shared_ptr<MemoryBudget> m_memory;
    std::vector<Buffer<std::uint8_t>> m_tables;
    std::vector<Term> m_terms;
    std::vector<TileCell> m_mirror;
};

} // namespace bw::sliding
