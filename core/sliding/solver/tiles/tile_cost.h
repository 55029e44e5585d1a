#pragma once

#include "core/sliding/solver/tiles/tile_features.h"

#include <span>

namespace bw::sliding {

/// The weights of the features, arranged for the windows round one cell.
class TileWeights {
public:
    /// From a cell to those that share a window with it. The first four are by direction.
    static constexpr std::array<Cell, 12> nearOffsets{{{-1, 0},
                                                       {1, 0},
                                                       {0, -1},
                                                       {0, 1},
                                                       {-1, -1},
                                                       {1, 1},
                                                       {-1, 1},
                                                       {1, -1},
                                                       {-2, 0},
                                                       {2, 0},
                                                       {0, -2},
                                                       {0, 2}}};
    struct Headings {
        Heading ofLongReach;
        Heading ofShortReach;

        constexpr std::size_t in(const TileWindow& window) const {
            return window.reach() == TileWindow::longReach ? ofLongReach : ofShortReach;
        }
    };
    using Around = std::array<Headings, nearOffsets.size()>;

    explicit TileWeights(std::span<const std::int16_t> weights);
    /// Those that `./dev fit-tiles` found.
    static const TileWeights& fitted();

    int ofCell(const CellFeatures& features) const;
    /// What a tile adds to all the windows that hold it, over what the gap would.
    int ofTile(Headings own, const Around& around) const {
        return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            return (inPlacement<Index>(own, around) + ...);
        }(std::make_index_sequence<placements.size()>());
    }

private:
    /// A window, laid with one of its cells on the tile.
    struct Placement {
        std::size_t window;
        std::size_t own;
        std::array<std::size_t, 3> others; ///< Among the near cells.
        std::size_t firstWeight;
    };
    static constexpr auto placements = [] {
        std::array<Placement, 22> all{};
        std::size_t count = 0;
        for (std::size_t index = 0, first = 0; index < tileWindows.size(); ++index)
            for (std::size_t own = 0; own < tileWindows[index].size; ++own) {
                const TileWindow& window = tileWindows[index];
                all[count] = {index, own, {}, first};
                for (std::size_t i = 0; i + 1 < window.size; ++i)
                    all[count].others[i] =
                        std::size_t(std::ranges::find(nearOffsets, window.cells[i + std::size_t(i >= own)] -
                                                                       window.cells[own]) -
                                    nearOffsets.begin());
                first += window.placeValue(window.size);
                ++count;
            }
        return all;
    }();

    template <std::size_t Index>
    int inPlacement(Headings own, const Around& around) const {
        constexpr Placement placement = placements[Index];
        constexpr TileWindow window = tileWindows[placement.window];
        std::size_t held = own.in(window);
        for (std::size_t i = 0; i + 1 < window.size; ++i)
            held = held * window.base() + around[placement.others[i]].in(window);
        return m_ofWindows[placement.firstWeight + held];
    }

    std::vector<std::int16_t> m_ofCells;
    std::vector<std::int16_t> m_ofWindows;
};

/// How much work a tile position has left, for ranking a beam. It is no bound, and has no unit.
class TileCost {
public:
    using Around = TileWeights::Around;

    TileCost(const TileFrame& frame, const TileWeights& weights);

    /// The cell itself at the edge of the board.
    TileCell next(TileCell cell, Direction way) const { return m_near[cell][std::size_t(way)].cell; }

    Around around(const TileCell* tiles, TileCell cell) const {
        Around headings;
        for (std::size_t i = 0; i < headings.size(); ++i)
            headings[i] = m_headings[m_near[cell][i].firstHeading + tiles[m_near[cell][i].cell]];
        return headings;
    }

    /// How it changes if the gap goes that way: the tile is lifted, and then put down between two gaps.
    int change(const TileCell* tiles, TileCell gap, Around aroundGap, Direction way) const {
        const TileCell from = next(gap, way);
        const std::size_t before = from * m_area + tiles[from];
        const std::size_t after = gap * m_area + tiles[from];
        aroundGap[std::size_t(way)] = {gapHeading(TileWindow::longReach), gapHeading(TileWindow::shortReach)};
        return m_costs[after] - m_costs[before] + m_weights.ofTile(m_headings[after], aroundGap) -
               m_weights.ofTile(m_headings[before], around(tiles, from));
    }

private:
    struct NearCell {
        TileCell cell;
        std::uint32_t firstHeading;
    };

    const TileWeights& m_weights;
    std::size_t m_area;
    std::vector<std::array<NearCell, TileWeights::nearOffsets.size()>> m_near;
    /// By cell and tile. One more cell stands for all that are outside, to spare a branch.
    std::vector<TileWeights::Headings> m_headings;
    std::vector<int> m_costs; ///< By cell and tile, less what the gap would cost there.
};

} // namespace bw::sliding
