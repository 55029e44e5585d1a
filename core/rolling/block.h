#pragma once

#include "core/model/geometry.h"

#include <algorithm>

namespace bw::rolling {

/// Where the block's two halves are, in reading order.
struct Block {
    Cell first;
    Cell second;

    static constexpr Block on(Cell a, Cell b) { return {std::min(a, b), std::max(a, b)}; }

    constexpr bool isStanding() const { return first == second; }
    constexpr bool isSplit() const { return distance(first, second) > 1; }

    /// The cells that a whole block lands on.
    constexpr Block rolled(Direction direction) const {
        if (isStanding())
            return on(first + direction, first + direction + direction);
        if (first + direction == second)
            return {second + direction, second + direction};
        if (second + direction == first)
            return {first + direction, first + direction};
        return {first + direction, second + direction};
    }

    friend constexpr bool operator==(Block, Block) = default;
};

} // namespace bw::rolling
