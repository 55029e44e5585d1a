#include "core/sliding/solver/ways_out.h"

namespace bw::sliding {

WaysOut::WaysOut(const SlidingSpace& space)
    : m_space(space),
      m_charts(space.table().groups.begin(), space.table().groups.end()),
      m_corners(std::size_t(space.table().origin.row + space.table().size.rows) * maxSide),
      m_blockages(space.slotCount()),
      m_crossing(m_corners) {}

int WaysOut::countLeft(const std::string& tag) const {
    if (tag.empty())
        return m_left;
    int count = 0;
    for (std::size_t slot = 0; slot < m_space.slotCount(); ++slot)
        count += int(m_lineup[slot] == gone && std::ranges::count(chartOf(slot).group->terms.tags, tag) != 0);
    return count;
}

bool WaysOut::isFree(std::size_t slot) const {
    const Group& group = *chartOf(slot).group;
    return m_lineup[slot] != gone && m_left >= group.after && holdsIn(group.terms.when, *this);
}

bool WaysOut::canStep(std::size_t slot) const {
    const int corner = m_lineup[slot];
    const auto isTaken = [&](int cell) { return m_taken.contains(cellOf(Corner(corner + cell))); };
    return std::ranges::any_of(allDirections, [&](Direction way) {
        return chartOf(slot).canStep(corner, way) &&
               std::ranges::none_of(chartOf(slot).fronts[std::size_t(way)], isTaken);
    });
}

void WaysOut::survey(const Word* key, Random& random) {
    m_space.unpack(key, m_lineup);
    m_taken = {};
    m_left = 0;
    for (std::size_t slot = 0; slot < m_space.slotCount(); ++slot) {
        const Group& group = *chartOf(slot).group;
        if (m_lineup[slot] == gone) {
            m_left += 1 + group.terms.layerCount();
            continue;
        }
        m_left += m_space.layersLost(key, slot);
        for (const Cell offset : group.shape.cells())
            m_taken.insert(cellOf(m_lineup[slot]) + offset);
    }
    priceCells();
    for (std::vector<std::uint8_t>& slots : m_crossing)
        slots.clear();
    for (std::size_t slot = 0; slot < m_space.slotCount(); ++slot) {
        std::fill_n(m_blockages[slot].begin(), m_corners, noWay);
        if (!isFree(slot))
            continue;
        // A piece is not in its own way.
        const auto addToOwnCells = [&](int price) {
            for (const int cell : chartOf(slot).cells)
                m_prices[m_lineup[slot] + std::size_t(cell)] += std::uint8_t(price);
        };
        const int own = m_ownPrices[slot];
        addToOwnCells(-own);
        spreadFromDoors(slot, m_space.layersLost(key, slot), random.below(4U));
        addToOwnCells(own);
        markWay(slot);
    }
}

void WaysOut::priceCells() {
    constexpr std::uint8_t ofFixedCell = 8;
    constexpr std::uint8_t ofHemmedCell = 3;
    std::fill_n(m_prices.begin(), m_corners, 0);
    for (const Bar& bar : m_space.table().bars)
        if (bar.team.empty() && holdsIn(bar.when, *this))
            for (const Cell cell : bar.cells.cells())
                m_prices[cornerAt(cell)] = ofFixedCell;
    for (std::size_t slot = 0; slot < m_space.slotCount(); ++slot) {
        if (m_lineup[slot] == gone)
            continue;
        m_ownPrices[slot] = !isFree(slot) ? ofFixedCell : canStep(slot) ? ofMobileCell : ofHemmedCell;
        for (const int cell : chartOf(slot).cells)
            m_prices[m_lineup[slot] + std::size_t(cell)] += m_ownPrices[slot];
    }
}

int WaysOut::priceOf(std::span<const int> cells, int corner) const {
    int sum = 0;
    for (const int cell : cells)
        sum += m_prices[std::size_t(corner) + std::size_t(cell)];
    return sum;
}

/// Dijkstra's algorithm, backwards.
void WaysOut::spreadFromDoors(std::size_t slot, int layer, unsigned firstWay) {
    const Chart& chart = chartOf(slot);
    ByCorner<std::uint8_t>& blockages = m_blockages[slot];
    const auto reach = [&](int corner, int blockage, Direction way, const Chart::Doorway* doorway) {
        const auto index = std::size_t(corner);
        if (blockage >= blockages[index])
            return;
        blockages[index] = std::uint8_t(blockage);
        m_onward[index] = way;
        m_doorways[index] = doorway;
        m_queues[std::size_t(blockage)].push_back(corner);
    };
    for (const Chart::Doorway& doorway : chart.doorways)
        if (const Exit& exit = *doorway.exit; exit.layer == layer && holdsIn(exit.when, *this))
            reach(numberOf(exit.from), priceOf(doorway.swept, 0), exit.way, &doorway);
    for (int blockage = 0; blockage < noWay; ++blockage) {
        std::vector<int>& queue = m_queues[std::size_t(blockage)];
        // A move that can be undone leads to no corner that is more blocked than the piece's own.
        for (std::size_t next = 0; next < queue.size() && blockage <= blockages[m_lineup[slot]];) {
            const int to = queue[next++];
            for (unsigned turn = 0; turn < 4 && blockages[std::size_t(to)] == blockage; ++turn) {
                const auto way = Direction(turn ^ firstWay);
                const int from = to - numberOf(offsetOf(way));
                if (std::size_t(from) < m_corners && chart.canStep(from, way) &&
                    blockages[std::size_t(from)] > blockage)
                    reach(from, blockage + priceOf(chart.fronts[std::size_t(way)], from), way, nullptr);
            }
        }
        queue.clear();
    }
}

void WaysOut::markWay(std::size_t slot) {
    const auto mark = [&](std::span<const int> cells, std::size_t corner) {
        for (const int cell : cells)
            m_crossing[corner + std::size_t(cell)].push_back(std::uint8_t(slot));
    };
    std::size_t corner = m_lineup[slot];
    if (m_blockages[slot][corner] == noWay)
        return;
    for (; !m_doorways[corner]; corner += std::size_t(numberOf(offsetOf(m_onward[corner]))))
        mark(chartOf(slot).fronts[std::size_t(m_onward[corner])], corner);
    mark(m_doorways[corner]->swept, 0);
}

} // namespace bw::sliding
