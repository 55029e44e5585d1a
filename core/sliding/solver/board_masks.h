#pragma once

#include "core/sliding/mechanics.h"
#include "core/sliding/solver/bit_board.h"
#include "core/sliding/solver/packing.h"

#include <algorithm>

namespace bw::sliding {

/// What moving one group takes, as bits and shifts.
template <class Bits>
struct GroupMasks {
    Bits shape{};                         ///< A piece at spot 0.
    std::vector<unsigned> offsets;        ///< From a piece's spot to each of its other cells.
    std::array<Bits, 4> mayStep{};        ///< By direction: the spots that the walls let it leave.
    std::array<std::vector<int>, 4> edge; ///< By direction: from its spot to the cells that it enters.

    /// Whether one move takes it wherever two in a row could.
    bool restsAfterMove = false;

    /// For a piece with a goal of its own: by a number of moves, the spots from which they might take it
    /// there.
    std::vector<Bits> near;

    /// The mirror takes the spots in `from` that far along.
    struct Shift {
        Bits from{};
        int by = 0;
    };
    std::vector<Shift> mirrorShifts;
    std::size_t twin = 0; ///< The group that the mirror turns it into.

    Bits within([[maybe_unused]] std::optional<Length> moves) const {
        if (moves && !near.empty())
            return near[std::min(std::size_t(*moves), near.size() - 1)];
        return ~Bits{};
    }

    GroupMasks(const Packing& packing, std::size_t index) {
        const Layout& layout = packing.layout();
        const Group& group = layout.groups[index];
        const Cell first = group.shape.cells()[0];
        for (const Cell cell : group.shape.cells()) {
            const auto offset = unsigned(packing.spotOffset(cell - first));
            shape = shape | (Bits(1) << offset);
            if (offset != 0)
                offsets.push_back(offset);
        }
        for (const Direction direction : allDirections) {
            Bits& spots = mayStep[std::size_t(direction)];
            for (const Cell corner : packing.places(index))
                if (group.steps[std::size_t(direction)].contains(corner))
                    spots = spots | (Bits(1) << packing.spotOf(index, corner));
            for (const Cell cell : group.shape.cells())
                if (hasAny(spots) && !group.shape.contains(cell + direction))
                    edge[std::size_t(direction)].push_back(packing.spotOffset(cell + direction - first));
        }
        for (const Target& target : layout.targets)
            if (layout.traits.uses(mechanic::gliding) && group.members.size() == 1 &&
                target.groups == std::vector{index}) {
                const Grid<int> moves =
                    layout.leastMovesTo(target, group.glides ? Metric::Slide : layout.metric);
                near.assign(maxSide, Bits{});
                near.push_back(~Bits{});
                for (const Cell corner : packing.places(index))
                    for (auto enough = std::size_t(moves[corner]); enough < near.size(); ++enough)
                        near[enough] = near[enough] | (Bits(1) << packing.spotOf(index, corner));
            }
        for (const Cell corner : packing.isMirrored() ? packing.places(index) : std::vector<Cell>()) {
            const Spot spot = packing.spotOf(index, corner);
            const std::size_t image = packing.imageOf(packing.placeOf(index, spot));
            twin = image >> packing.spotBits();
            const int by = int(image - packing.placeOf(twin, 0)) - spot;
            auto shift = std::ranges::find(mirrorShifts, by, &Shift::by);
            if (shift == mirrorShifts.end())
                shift = mirrorShifts.insert(shift, {Bits{}, by});
            shift->from = shift->from | (Bits(1) << spot);
        }
        restsAfterMove = !group.glides && (layout.metric == Metric::Move ||
                                           (layout.metric == Metric::Slide && group.axis != Axis::Free));
    }
};

} // namespace bw::sliding
