#pragma once

#include "core/search/random.h"
#include "core/sliding/solver/chart.h"
#include "core/sliding/solver/sliding_space.h"

namespace bw::sliding {

/// In one position, the least blocked way to an open door for each piece that is free to move. A way is
/// blocked by a price for each cell that it takes from another piece, which is higher where that cannot give
/// way.
class WaysOut {
public:
    static constexpr int noWay = 16;
    static constexpr int ofMobileCell = 2;

    explicit WaysOut(const SlidingSpace& space);

    /// Of equal ways, one is taken at random.
    void survey(const Word* key, Random& random);

    const SlidingSpace::Lineup& lineup() const { return m_lineup; }
    /// Were that piece alone elsewhere. At most `noWay`.
    int blockageFrom(std::size_t slot, Corner corner) const { return m_blockages[slot][corner]; }
    /// Of each cell of that piece.
    int priceOf(std::size_t slot) const { return m_ownPrices[slot]; }
    /// The slots whose ways enter a cell.
    std::span<const std::uint8_t> crossing(Corner cell) const { return m_crossing[cell]; }

    // What conditions ask. The team on a cell is not looked at.
    int countLeft(const std::string& tag) const;
    bool isCovered(Cell cell, const std::string& /*team*/) const { return m_taken.contains(cell); }

private:
    template <class T>
    using ByCorner = std::array<T, cornerCount>;

    const Chart& chartOf(std::size_t slot) const { return m_charts[m_space.groupOf(slot)]; }
    bool isFree(std::size_t slot) const;
    bool canStep(std::size_t slot) const;
    void priceCells();
    int priceOf(std::span<const int> cells, int corner) const;
    void spreadFromDoors(std::size_t slot, int layer, unsigned firstWay);
    void markWay(std::size_t slot);

    const SlidingSpace& m_space;
    std::vector<Chart> m_charts; ///< By group.
    std::size_t m_corners;       ///< No cell of the floor has a higher number.

    SlidingSpace::Lineup m_lineup{};
    CellSet m_taken;
    int m_left = 0;
    ByCorner<std::uint8_t> m_prices{};
    std::array<std::uint8_t, maxPieces> m_ownPrices{}; ///< By slot.
    std::vector<ByCorner<std::uint8_t>> m_blockages;   ///< By slot.
    std::vector<std::vector<std::uint8_t>> m_crossing;

    // Of the piece in hand.
    std::array<std::vector<int>, noWay> m_queues; ///< Corners, by their blockage.
    ByCorner<Direction> m_onward{};
    ByCorner<const Chart::Doorway*> m_doorways{}; ///< Null where the way goes onward.
};

} // namespace bw::sliding
