#pragma once

#include "core/rolling/block.h"
#include "core/rolling/level.h"

namespace bw::rolling {

/// A switch's effects, folded into one operation on the bridges' bits.
struct BridgeChange {
    std::uint64_t keep = ~std::uint64_t(0);
    std::uint64_t flip = 0;

    static BridgeChange of(const Level& level, const Switch& trigger);
    constexpr std::uint64_t appliedTo(std::uint64_t extended) const { return (extended & keep) ^ flip; }
};

/// All that one cell does to a block that lands on it.
struct Ground {
    Tile tile = Tile::Void;
    std::uint64_t bridge = 0; ///< The bit of the bridge that the cell belongs to.
    BridgeChange underAnything;
    BridgeChange underStanding;
    std::optional<Block> splitsInto;

    constexpr bool bears(bool standing, std::uint64_t extended) const {
        return (tile == Tile::Floor || (tile == Tile::Fragile && !standing)) && (bridge & ~extended) == 0;
    }
    void addSwitch(const Level& level, const Switch& trigger);
};

struct Stance {
    Block block;
    std::uint64_t extended = 0;

    friend constexpr bool operator==(const Stance&, const Stance&) = default;
};

/// What comes down in one roll: the whole block, or the cube that leaves `cube`.
constexpr Block landing(Block block, Direction direction, Cell cube) {
    return block.isSplit() ? Block{cube + direction, cube + direction} : block.rolled(direction);
}

/// Settles one roll, for play and search alike. `groundAt` gives a cell's Ground. Empty for a fall.
template <class GroundAt>
std::optional<Stance> roll(const Stance& stance, Direction direction, Cell cube, const GroundAt& groundAt) {
    const bool split = stance.block.isSplit();
    const Block landed = landing(stance.block, direction, cube);

    if (landed.first == landed.second) {
        const Ground& ground = groundAt(landed.first);
        if (!ground.bears(!split, stance.extended))
            return std::nullopt;
        if (!split)
            return Stance{ground.splitsInto.value_or(landed),
                          ground.underStanding.appliedTo(stance.extended)};
        const Cell resting = cube == stance.block.first ? stance.block.second : stance.block.first;
        return Stance{Block::on(landed.first, resting), ground.underAnything.appliedTo(stance.extended)};
    }

    // The southern switch fires first; within one row, the western.
    const bool oneRow = landed.first.row == landed.second.row;
    const Ground& earlier = groundAt(oneRow ? landed.first : landed.second);
    const Ground& later = groundAt(oneRow ? landed.second : landed.first);
    if (!earlier.bears(false, stance.extended) || !later.bears(false, stance.extended))
        return std::nullopt;
    return Stance{landed, later.underAnything.appliedTo(earlier.underAnything.appliedTo(stance.extended))};
}

inline Stance stanceOf(const Position& position) {
    return {{position.cells[0], position.cells[1]}, position.flags};
}

inline Position positionOf(const Stance& stance) {
    return {{stance.block.first, stance.block.second}, stance.extended};
}

} // namespace bw::rolling
