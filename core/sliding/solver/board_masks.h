#pragma once

#include "core/sliding/solver/bit_board.h"
#include "core/sliding/solver/packing.h"

#include <algorithm>

namespace bw::sliding {

/// What moving one group takes, as bits and shifts.
template <class Board>
struct GroupMasks {
    Board shape{};                        ///< A piece at spot 0.
    std::vector<unsigned> offsets;        ///< From a piece's spot to each of its other cells.
    std::array<Board, 4> mayStep{};       ///< By direction: the spots that the walls let it leave.
    std::array<std::vector<int>, 4> edge; ///< By direction: from its spot to the cells that it enters.
    Board goals{};
    /// Whether one move takes it wherever two in a row could.
    bool restsAfterMove = false;

    GroupMasks(const Packing& packing, std::size_t index) {
        const Layout& layout = packing.layout();
        const Group& group = layout.groups[index];
        const Cell first = group.shape.cells()[0];
        for (const Cell cell : group.shape.cells()) {
            const auto offset = unsigned(packing.spotOffset(cell - first));
            shape = shape | (Board(1) << offset);
            if (offset != 0)
                offsets.push_back(offset);
        }
        for (const Direction direction : allDirections) {
            Board& spots = mayStep[std::size_t(direction)];
            for (const Packing::Place& place : packing.places(index))
                if (allows(group.axis, direction) && group.places.contains(place.corner + direction))
                    spots = spots | (Board(1) << place.spot);
            for (const Cell cell : group.shape.cells())
                if (hasAny(spots) && !group.shape.contains(cell + direction))
                    edge[std::size_t(direction)].push_back(packing.spotOffset(cell + direction - first));
        }
        for (const Target& target : layout.targets)
            if (std::ranges::count(target.groups, index) != 0)
                goals = goals | (Board(1) << packing.spotOf(index, target.at));
        restsAfterMove =
            layout.metric == Metric::Move || (layout.metric == Metric::Slide && group.axis != Axis::Free);
    }
};

} // namespace bw::sliding
