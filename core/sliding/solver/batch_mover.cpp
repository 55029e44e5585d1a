#include "core/sliding/solver/batch_mover.h"

#include "core/platform/processor.h"
#include "core/sliding/solver/board_masks.h"

#include <cstdlib>
#include <utility>

namespace bw::sliding {
namespace {

/// Loops run in whole strides, over a few unused entries if need be, so that they need no scalar tail.
constexpr std::size_t stride = 16;

template <class Step>
void forEachLane(std::size_t count, Step step) {
    const std::size_t padded = (count + stride - 1) / stride * stride;
    for (std::size_t i = 0; i < padded; ++i)
        step(i);
}

template <class Board>
class BoardMover final : public BatchMover {
public:
    BoardMover(const Packing& packing, MemoryBudget& memory, bool useAvx2)
        : m_packing(packing),
          m_metric(packing.layout().metric),
          m_useAvx2(useAvx2),
          m_rowShift(packing.size().rows > 1 ? unsigned(packing.size().columns) : 0),
          m_planeCount(std::size_t(std::bit_width(packing.layout().groups.size()))),
          m_spots(packing.layout().groups.size(), memory),
          m_hops(memory) {
        for (std::size_t group = 0; group < m_spots.size(); ++group)
            m_groups.emplace_back(packing, group);
        for (unsigned spot = 0; spot < packing.size().area(); ++spot)
            m_bitAt[spot] = Board(1) << spot;
    }

    std::size_t batchBytes() const override { return m_planeCount * sizeof(Plane); }

    void writeFirst(const Arrangement& corners, void* batch) const override {
        auto* planes = static_cast<Plane*>(batch);
        for (std::size_t plane = 0; plane < m_planeCount; ++plane) {
            Board bits{};
            for (std::size_t group = 0; group < corners.size(); ++group)
                for (const Cell corner : corners[group])
                    if (isInPlane(group, plane))
                        bits = bits | m_bitAt[m_packing.spotOf(group, corner)];
            planes[plane][0] = bits;
        }
    }

    std::span<const BatchHop> findHops(const void* batch, std::span<const Link> links) override {
        const auto* planes = static_cast<const Plane*>(batch);
        m_hopCount = 0;
        m_useAvx2 ? listHopsWithAvx2(planes, links) : listHopsPortably(planes, links);
        return {m_hops.data(), m_hopCount};
    }

    std::optional<std::size_t> apply(const void* parents, std::span<const BatchHop> hops, void* children,
                                     std::size_t first) const override {
        std::array<Board, batchSize> moved;
        Board arrivals{};
        for (std::size_t i = 0; i < hops.size(); ++i) {
            moved[i] = m_bitAt[hops[i].from()] | m_bitAt[hops[i].to()];
            arrivals = arrivals | (m_bitAt[hops[i].to()] & m_groups[hops[i].group()].goals);
        }
        auto* planes = static_cast<Plane*>(children);
        for (std::size_t plane = 0; plane < m_planeCount; ++plane) {
            const Board* BW_RESTRICT before = static_cast<const Plane*>(parents)[plane].data();
            Board* BW_RESTRICT after = &planes[plane][first];
            for (std::size_t i = 0; i < hops.size(); ++i) {
                const Board bits = before[hops[i].parent()];
                after[i] = bits ^ (moved[i] & m_noneOrAll[hasAny(bits & moved[i])]);
            }
        }
        for (std::size_t i = 0; hasAny(arrivals) && i < hops.size(); ++i)
            if (hasAny(m_bitAt[hops[i].to()] & m_groups[hops[i].group()].goals) && wins(planes, first + i))
                return first + i;
        return std::nullopt;
    }

private:
    using Plane = std::array<Board, batchSize>;
    /// Room for one more round of a batch on top of a full one.
    using Movers = std::array<Board, 2 * batchSize>;

    static bool isInPlane(std::size_t group, std::size_t plane) { return (((group + 1) >> plane) & 1U) != 0; }

    bool wins(const Plane* planes, std::size_t index) const {
        return std::ranges::all_of(m_packing.layout().targets, [&](const Target& target) {
            return std::ranges::any_of(target.groups, [&](std::size_t group) {
                Board spot = m_bitAt[m_packing.spotOf(group, target.at)];
                for (std::size_t plane = 0; plane < m_planeCount; ++plane)
                    spot = spot & (planes[plane][index] ^ m_noneOrAll[!isInPlane(group, plane)]);
                return hasAny(spot);
            });
        });
    }

    BW_TARGET_AVX2 BW_INLINE_ALL void listHopsWithAvx2(const Plane* planes, std::span<const Link> links) {
        listHops(planes, links);
    }
    BW_INLINE_ALL void listHopsPortably(const Plane* planes, std::span<const Link> links) {
        listHops(planes, links);
    }

    void listHops(const Plane* planes, std::span<const Link> links) {
        const std::size_t count = links.size();
        for (std::size_t i = 0; i < count; ++i)
            m_lastMoved[i] = m_bitAt[links[i].to];
        forEachLane(count, [&](std::size_t i) { m_vacant[i] = ~Board{}; });
        for (std::size_t group = 0; group < m_groups.size(); ++group)
            locate(group, planes, count);
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            findMovable(group, count);
            listGroupHops(group, count);
        }
    }

    /// Reads a group's spots from the planes, and takes its cells out of the vacant ones.
    void locate(std::size_t group, const Plane* planes, std::size_t count) {
        Board* BW_RESTRICT spots = m_spots[group].data();
        forEachLane(count, [&](std::size_t i) { m_scratch[i] = ~Board{}; });
        for (std::size_t plane = 0; plane < m_planeCount; ++plane) {
            const Board* BW_RESTRICT bits = planes[plane].data();
            const Board flip = m_noneOrAll[!isInPlane(group, plane)];
            forEachLane(count, [&](std::size_t i) { m_scratch[i] = m_scratch[i] & (bits[i] ^ flip); });
        }
        forEachLane(count, [&](std::size_t i) {
            spots[i] = m_scratch[i];
            m_vacant[i] = m_vacant[i] & ~m_scratch[i];
        });
        for (const unsigned offset : m_groups[group].offsets)
            forEachLane(count, [&](std::size_t i) { m_vacant[i] = m_vacant[i] & ~(m_scratch[i] << offset); });
    }

    /// Finds the spots of the group's pieces that can take a step.
    void findMovable(std::size_t group, std::size_t count) {
        const GroupMasks<Board>& masks = m_groups[group];
        forEachLane(count, [&](std::size_t i) { m_movable[i] = Board{}; });
        for (std::size_t direction = 0; direction < 4; ++direction) {
            const Board mayStep = masks.mayStep[direction];
            if (!hasAny(mayStep))
                continue;
            forEachLane(count, [&](std::size_t i) { m_scratch[i] = mayStep; });
            for (const int offset : masks.edge[direction]) {
                const auto shift = unsigned(std::abs(offset));
                if (offset > 0)
                    forEachLane(count,
                                [&](std::size_t i) { m_scratch[i] = m_scratch[i] & (m_vacant[i] >> shift); });
                else
                    forEachLane(count,
                                [&](std::size_t i) { m_scratch[i] = m_scratch[i] & (m_vacant[i] << shift); });
            }
            forEachLane(count, [&](std::size_t i) { m_movable[i] = m_movable[i] | m_scratch[i]; });
        }
        const Board* BW_RESTRICT spots = m_spots[group].data();
        const Board resting = m_noneOrAll[masks.restsAfterMove];
        forEachLane(count, [&](std::size_t i) {
            m_movable[i] = m_movable[i] & spots[i] & ~(m_lastMoved[i] & resting);
        });
    }

    /// Takes one movable piece from each position in a round, until none has any left.
    void listGroupHops(std::size_t group, std::size_t count) {
        std::size_t left = 0;
        for (std::size_t i = 0; i < count; ++i) {
            m_parents[left] = unsigned(i);
            left += hasAny(m_movable[i]);
        }
        const Board shape = m_groups[group].shape;
        for (std::size_t movers = 0; left != 0;) {
            const std::size_t round = std::exchange(left, 0);
            for (std::size_t i = 0; i < round; ++i, ++movers) {
                const unsigned parent = m_parents[i];
                const Board movable = m_movable[parent];
                const Board rest = withoutLowest(movable);
                const unsigned from = lowestBit(movable);
                m_origins[movers] = movable ^ rest;
                m_room[movers] = m_vacant[parent] | (shape << from);
                m_departures[movers] = BatchHop(parent, unsigned(group), from);
                m_movable[parent] = rest;
                m_parents[left] = parent;
                left += hasAny(rest);
            }
            if (left == 0 || movers > batchSize) {
                findReach(m_groups[group], movers);
                listArrivals(std::exchange(movers, 0));
            }
        }
    }

    /// Finds where one counted move takes each mover.
    void findReach(const GroupMasks<Board>& masks, std::size_t movers) {
        forEachLane(movers, [&](std::size_t i) { m_fits[i] = m_room[i]; });
        for (const unsigned offset : masks.offsets)
            forEachLane(movers, [&](std::size_t i) { m_fits[i] = m_fits[i] & (m_room[i] >> offset); });
        forEachLane(movers, [&](std::size_t i) { m_reach[i] = m_origins[i]; });

        const auto [up, down, left, right] = masks.mayStep;
        if (m_metric == Metric::Slide) {
            flood(movers, {up, down, Board{}, Board{}});
            // The column just reached must not seed the row.
            forEachLane(movers, [&](std::size_t i) {
                m_room[i] = m_reach[i];
                m_reach[i] = m_origins[i];
            });
            flood(movers, {Board{}, Board{}, left, right});
            forEachLane(movers, [&](std::size_t i) { m_reach[i] = m_reach[i] | m_room[i]; });
        } else {
            flood(movers, masks.mayStep);
        }
        forEachLane(movers, [&](std::size_t i) { m_reach[i] = m_reach[i] ^ m_origins[i]; });
    }

    void flood(std::size_t movers, std::array<Board, 4> mayStep) {
        const unsigned rowShift = m_rowShift;
        for (bool spreads = true; spreads;) {
            Board gained{};
            forEachLane(movers, [&](std::size_t i) {
                const Board reach = m_reach[i];
                const Board next = ((reach & mayStep[0]) >> rowShift) | ((reach & mayStep[1]) << rowShift) |
                                   ((reach & mayStep[2]) >> 1U) | ((reach & mayStep[3]) << 1U);
                const Board fresh = next & m_fits[i] & ~reach;
                m_reach[i] = reach | fresh;
                gained = gained | fresh;
            });
            spreads = m_metric != Metric::Step && hasAny(gained);
        }
    }

    /// Takes one destination from each mover in a round, until none has any left.
    void listArrivals(std::size_t movers) {
        while (movers != 0) {
            const std::size_t round = std::exchange(movers, 0);
            if (m_hops.size() < m_hopCount + round)
                m_hops.resize(2 * (m_hopCount + round));
            BatchHop* BW_RESTRICT hops = &m_hops[m_hopCount];
            m_hopCount += round;
            for (std::size_t i = 0; i < round; ++i) {
                const Board reach = m_reach[i];
                const BatchHop departure = m_departures[i];
                hops[i] = departure.arrivingAt(lowestBit(reach));
                m_reach[movers] = withoutLowest(reach);
                m_departures[movers] = departure;
                movers += hasAny(withoutLowest(reach));
            }
        }
    }

    // One entry for each position of the batch.
    alignas(64) Plane m_vacant{};
    Plane m_lastMoved{};
    Plane m_movable{};
    Plane m_scratch{};
    // One entry for each piece that can move.
    Movers m_origins{};
    Movers m_room{};
    Movers m_fits{};
    Movers m_reach{};
    std::array<BatchHop, 2 * batchSize> m_departures{};
    std::array<unsigned, batchSize> m_parents{};

    std::array<Board, noSpot + 1> m_bitAt{};
    std::array<Board, 2> m_noneOrAll{Board{}, ~Board{}};
    const Packing& m_packing;
    Metric m_metric;
    bool m_useAvx2;
    unsigned m_rowShift;
    std::size_t m_planeCount;
    std::vector<GroupMasks<Board>> m_groups;
    BudgetVector<Plane> m_spots;
    BudgetVector<BatchHop> m_hops;
    std::size_t m_hopCount = 0;
};

} // namespace

std::unique_ptr<BatchMover> BatchMover::create(const Packing& packing, MemoryBudget& memory, bool useAvx2) {
    const bool avx2 = useAvx2 && platform::hasAvx2();
    const std::size_t spots = packing.size().area();
    if (spots <= 32)
        return std::make_unique<BoardMover<std::uint32_t>>(packing, memory, avx2);
    if (spots <= 64)
        return std::make_unique<BoardMover<std::uint64_t>>(packing, memory, avx2);
    if (spots <= 128)
        return std::make_unique<BoardMover<WideBoard<2>>>(packing, memory, avx2);
    return std::make_unique<BoardMover<WideBoard<4>>>(packing, memory, avx2);
}

} // namespace bw::sliding
