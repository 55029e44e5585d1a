#include "core/sliding/solver/clearing_guide.h"

#include "core/sliding/solver/goal_distance.h"

namespace bw::sliding {

// The weights are rounded from a logistic regression on random jams, which ranked the position that led to a
// beam's solution above the others at its distance. No one weighting suits every level, so each trial draws
// some of them afresh.

ClearingGuide::ClearingGuide(const SlidingSpace& space, std::uint64_t seed, const Watch& watch)
    : m_space(space),
      m_random(seed),
      m_noveltyWorth(float(0.8 + 2.4 * m_random.fraction())),
      m_perFreePair(float(-0.25 - 0.3 * m_random.fraction())),
      m_perCellFromPressed(float(0.02 + 0.2 * m_random.fraction())),
      m_noiseWhilePressed(float(0.3 + m_random.fraction())),
      m_hasBeenKept(watch.allocate<bool>(std::bit_ceil(4096 * space.slotCount()))),
      m_parents(watch.memory()),
      m_kept(watch.memory()),
      m_ways(space),
      m_changes(space.slotCount()) {
    const auto urgency = float(0.5 + 5 * m_random.fraction());
    for (std::size_t group = 0; group < space.table().groups.size(); ++group)
        m_weights.resize(space.firstSlotOf(group + 1), weightsOf(group, urgency));
}

auto ClearingGuide::weightsOf(std::size_t index, float urgency) const -> Weights {
    const MoveTable& table = m_space.table();
    const Group& group = table.groups[index];
    // The first part offsets the free pairs that a large piece leaves behind. Keys had better go early.
    Weights weights{std::vector<CellSet::Row>(std::size_t(group.shape.size().rows)),
                    1.4F * m_perFreePair * float(group.shape.cells().size()) +
                        (group.terms.tags.empty() ? 0 : 1.2F)};
    for (const Cell cell : group.shape.cells())
        weights.rows[std::size_t(cell.row)] |= CellSet::Row(1) << unsigned(cell.column);
    // One that may stay still makes room by leaving, or opens something.
    weights.perEase = -0.25F;
    if (std::ranges::count(table.leavers, index) == 0)
        return weights;
    weights.deadline = group.terms.deadline.value_or(INT32_MAX);
    weights.cost += group.terms.deadline ? urgency : 0;
    weights.perEase = -0.7F - (group.terms.deadline ? urgency : 0);
    // The way counts for less, the further one move goes.
    weights.perStep = group.stride == Stride::Step ? 0.7F : group.stride == Stride::Roam ? 0 : 0.15F;
    const Size size = table.level().size();
    weights.stepsOut.assign(group.terms.teams.size(), Grid<int>(size, 2 * maxSide));
    for (const Exit& exit : group.exits) {
        Grid<int>& steps = weights.stepsOut[std::size_t(exit.layer)];
        const Grid<int> some = table.stepsTo({exit.from, {index}});
        forEachCell(size, [&](Cell cell) { steps[cell] = std::min(steps[cell], some[cell]); });
    }
    return weights;
}

auto ClearingGuide::loadOf(const Word* key, SlidingSpace::Lineup& lineup) const -> Load {
    const MoveTable& table = m_space.table();
    m_space.unpack(key, lineup);
    Load load;
    CellSet free = table.floor;
    int deadline = INT32_MAX;
    for (std::size_t slot = 0; slot < m_weights.size(); ++slot) {
        if (lineup[slot] == gone)
            continue;
        const Weights& weights = m_weights[slot];
        const Cell corner = cellOf(lineup[slot]);
        for (int row = corner.row; const CellSet::Row cells : weights.rows)
            free.row(row++) &= ~(cells << unsigned(corner.column));
        load.cost += weights.cost;
        if (weights.deadline < deadline) {
            deadline = weights.deadline;
            load.pressed = corner;
        }
        if (weights.stepsOut.empty())
            continue;
        const auto lost = std::size_t(weights.stepsOut.size() == 1 ? 0 : m_space.layersLost(key, slot));
        load.exits += std::uint32_t(weights.stepsOut.size() - lost);
        if (weights.perStep > 0)
            load.cost += weights.perStep * float(weights.stepsOut[lost][corner]);
    }
    CellSet::Row above = 0;
    for (int number = table.origin.row; number < table.origin.row + table.size.rows; ++number) {
        const CellSet::Row row = free.row(number);
        load.cost += m_perFreePair * float(std::popcount(Word(row & above) << 32U | (row & row >> 1U)));
        above = row;
    }
    return load;
}

float ClearingGuide::costOfWays(const Hop& hop, std::size_t mover, bool stays) {
    const auto cover = [&](Cell corner, int change) {
        for (const Cell offset : m_space.table().groups[hop.group].shape.cells())
            for (const std::uint8_t slot : m_ways.crossing(cornerAt(corner + offset)))
                m_changes[slot] += change;
    };
    if (!stays)
        cover(hop.from, -m_ways.priceOf(mover));
    if (hop.to)
        cover(*hop.to, WaysOut::ofMobileCell);
    m_changes[mover] = (hop.to ? m_ways.blockageFrom(mover, cornerAt(*hop.to)) : WaysOut::noWay) -
                       m_ways.blockageFrom(mover, cornerAt(hop.from));
    float cost = 0;
    // It matters most that some piece can go next, and another after it.
    int least = 8;
    int second = 16;
    for (std::size_t slot = 0; slot < m_changes.size(); ++slot) {
        const Corner corner = m_ways.lineup()[slot];
        const int change = std::exchange(m_changes[slot], 0);
        const int before = corner == gone ? WaysOut::noWay : m_ways.blockageFrom(slot, corner);
        if (const int blockage = std::max(before + change, 0); blockage < WaysOut::noWay) {
            cost += m_weights[slot].perEase * 2 / float(2 + blockage);
            if (!m_weights[slot].stepsOut.empty()) {
                second = std::min(second, std::max(least, blockage));
                least = std::min(least, blockage);
            }
        }
    }
    return cost + (least == 0 ? -1.5F : 0.3F * float(least)) + 0.14F * float(second);
}

/// By a hash: a clash only misjudges a rank.
bool& ClearingGuide::hasBeenKept(std::uint32_t exits, std::size_t group, Corner corner) const {
    return m_hasBeenKept[mixBits(Word(exits) << 32U | group << 16U | corner) & (m_hasBeenKept.size() - 1)];
}

BeamGuide::Rank ClearingGuide::rank(const Word* child, Link link) {
    constexpr float perCellMoved = -0.35F;
    constexpr float ofExit = -0.4F;
    const Word* const parent = &m_parents[link.parent * m_space.keyWords()];
    if (std::exchange(m_parent, link.parent) != link.parent)
        m_ways.survey(parent, m_random);
    const Hop hop = m_space.hopTo(link.label, m_ways.lineup().data());
    const Group& group = m_space.table().groups[hop.group];
    std::size_t mover = m_space.firstSlotOf(hop.group);
    while (m_ways.lineup()[mover] != cornerAt(hop.from))
        ++mover;
    const bool sheds = !hop.to && m_space.layersLost(parent, mover) < group.terms.layerCount();
    SlidingSpace::Lineup lineup;
    const Load load = loadOf(child, lineup);
    const bool isNew = !hop.to || !hasBeenKept(load.exits, hop.group, cornerAt(*hop.to));
    // What blocks one piece says little of how long it will take, so more is left to chance.
    const float noise = load.pressed ? m_noiseWhilePressed : 0.2F;
    float cost = load.cost + costOfWays(hop, mover, sheds) +
                 (hop.to ? perCellMoved * float(group.shape.cells().size()) : ofExit) -
                 (isNew ? m_noveltyWorth : 0) + noise * float(m_random.fraction());
    if (load.pressed && hop.to) {
        int nearest = 2 * maxSide;
        for (const Cell offset : group.shape.cells())
            nearest = std::min(nearest, distance(hop.from + offset, *load.pressed));
        cost += m_perCellFromPressed * float(nearest);
    }
    return {load.exits, std::uint32_t(load.pressed.has_value()), cost, load.pressed.has_value()};
}

void ClearingGuide::keep(const Word* child, Link /*link*/, float /*cost*/) {
    m_kept.insert(m_kept.end(), child, child + m_space.keyWords());
    SlidingSpace::Lineup lineup;
    const std::uint32_t exits = loadOf(child, lineup).exits;
    for (std::size_t slot = 0; slot < m_space.slotCount(); ++slot)
        hasBeenKept(exits, m_space.groupOf(slot), lineup[slot]) = true;
}

void ClearingGuide::endLayer() {
    std::swap(m_parents, m_kept);
    m_kept.clear();
    m_parent.reset();
}

} // namespace bw::sliding
