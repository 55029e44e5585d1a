#include "core/sliding/solver/clearing_guide.h"

#include "core/sliding/solver/goal_distance.h"

namespace bw::sliding {

// No one weighting suits every level, so each trial draws its own.

ClearingGuide::ClearingGuide(const SlidingSpace& space, std::uint64_t seed, const Watch& watch)
    : m_space(space),
      m_random(seed),
      m_urgency(2 + 10 * m_random.fraction()),
      m_wayWorth(2.5 + 4 * m_random.fraction()),
      m_noveltyWorth(1 + 3 * m_random.fraction()),
      m_cellWorth(0.3 + 0.7 * m_random.fraction()),
      m_stepsOut(space.table().groups.size()),
      m_hasBeenKept(watch.allocate<bool>(std::bit_ceil(4096 * space.slotCount()))),
      m_parents(watch.memory()),
      m_kept(watch.memory()),
      m_ways(space),
      m_changes(space.slotCount()) {
    const MoveTable& table = space.table();
    const Size size = table.level().size();
    for (const std::size_t group : table.leavers) {
        m_stepsOut[group].assign(table.groups[group].terms.teams.size(), Grid<int>(size, 2 * maxSide));
        for (const Exit& exit : table.groups[group].exits) {
            Grid<int>& steps = m_stepsOut[group][std::size_t(exit.layer)];
            const Grid<int> some = table.stepsTo({exit.from, {group}});
            forEachCell(size, [&](Cell cell) { steps[cell] = std::min(steps[cell], some[cell]); });
        }
    }
}

auto ClearingGuide::loadOf(const Word* key, SlidingSpace::Lineup& lineup) const -> Load {
    constexpr double perExit = 3;
    m_space.unpack(key, lineup);
    Load load;
    for (const std::size_t index : m_space.table().leavers) {
        const Group& group = m_space.table().groups[index];
        // The way counts for less, the further one move goes.
        const double perStep = group.stride == Stride::Step ? 2 : group.stride == Stride::Roam ? 0.05 : 0.4;
        for (std::size_t slot = m_space.firstSlotOf(index);
             slot < m_space.firstSlotOf(index + 1) && lineup[slot] != gone; ++slot) {
            const int lost = group.terms.layerCount() == 0 ? 0 : m_space.layersLost(key, slot);
            const int exits = 1 + group.terms.layerCount() - lost;
            load.exits += std::uint32_t(exits);
            load.cost += perExit * exits + m_cellWorth * double(group.shape.cells().size()) +
                         perStep * m_stepsOut[index][std::size_t(lost)][cellOf(lineup[slot])] +
                         (group.terms.deadline ? 2 * m_urgency : 0);
        }
    }
    return load;
}

double ClearingGuide::worthOf(std::size_t slot, int blockage) const {
    if (blockage >= WaysOut::noWay)
        return 0;
    const std::size_t group = m_space.groupOf(slot);
    // One that may stay still makes room by leaving, or opens something.
    const double worth = m_stepsOut[group].empty()                      ? m_wayWorth / 4
                         : m_space.table().groups[group].terms.deadline ? m_wayWorth + m_urgency
                                                                        : m_wayWorth;
    return worth / (1 + std::max(blockage, 0));
}

void ClearingGuide::turnToParent(std::size_t parent) {
    if (std::exchange(m_parent, parent) == parent)
        return;
    m_ways.survey(&m_parents[parent * m_space.keyWords()], m_random);
    m_parentWorth = 0;
    for (std::size_t slot = 0; slot < m_space.slotCount(); ++slot)
        if (const Corner corner = m_ways.lineup()[slot]; corner != gone)
            m_parentWorth += worthOf(slot, m_ways.blockageFrom(slot, corner));
}

double ClearingGuide::worthAfter(const Hop& hop, std::size_t mover, bool stays) {
    const auto cover = [&](Cell corner, int change) {
        for (const Cell offset : m_space.table().groups[hop.group].shape.cells())
            for (const std::uint8_t slot : m_ways.crossing(cornerAt(corner + offset)))
                m_changes[slot] += change;
    };
    if (!stays)
        cover(hop.from, -1);
    if (hop.to)
        cover(*hop.to, 1);
    m_changes[mover] = (hop.to ? m_ways.blockageFrom(mover, cornerAt(*hop.to)) : WaysOut::noWay) -
                       m_ways.blockageFrom(mover, cornerAt(hop.from));
    double worth = m_parentWorth;
    for (std::size_t slot = 0; slot < m_changes.size(); ++slot)
        if (const int change = std::exchange(m_changes[slot], 0); change != 0) {
            const int before = m_ways.blockageFrom(slot, m_ways.lineup()[slot]);
            worth += worthOf(slot, before + change) - worthOf(slot, before);
        }
    return worth;
}

/// By a hash: a clash only misjudges a rank.
bool& ClearingGuide::hasBeenKept(std::uint32_t exits, std::size_t group, Corner corner) const {
    return m_hasBeenKept[mixBits(Word(exits) << 32U | group << 16U | corner) & (m_hasBeenKept.size() - 1)];
}

BeamGuide::Rank ClearingGuide::rank(const Word* child, Link link) {
    constexpr double noise = 0.3;
    turnToParent(link.parent);
    const SlidingSpace::Lineup& before = m_ways.lineup();
    const Hop hop = m_space.hopTo(link.label, before.data());
    std::size_t mover = m_space.firstSlotOf(hop.group);
    while (before[mover] != cornerAt(hop.from))
        ++mover;
    const bool sheds = !hop.to && m_space.layersLost(&m_parents[link.parent * m_space.keyWords()], mover) <
                                      m_space.table().groups[hop.group].terms.layerCount();
    SlidingSpace::Lineup lineup;
    const Load load = loadOf(child, lineup);
    const bool isNew = !hop.to || !hasBeenKept(load.exits, hop.group, cornerAt(*hop.to));
    return {load.exits, 0,
            float(load.cost - worthAfter(hop, mover, sheds) - (isNew ? m_noveltyWorth : 0) +
                  noise * m_random.fraction())};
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
