#include "core/sliding/solver/sliding_rules.h"

#include <algorithm>

namespace bw::sliding {

SlidingRules::SlidingRules(std::shared_ptr<const Layout> layout) : m_layout(std::move(layout)) {
    for (const Group& group : m_layout->groups) {
        const std::size_t begin = m_slots.size();
        m_slots.resize(begin + group.members.size(),
                       {m_groupBegins.size(), begin, begin + group.members.size()});
        m_groupBegins.push_back(begin);
        std::vector<CellSet::Row>& rows = m_shapeRows.emplace_back(std::size_t(group.shape.size().rows));
        for (const Cell offset : group.shape.cells())
            rows[std::size_t(offset.row)] |= CellSet::Row(1) << unsigned(offset.column);
    }
    m_groupBegins.push_back(m_slots.size());
}

std::vector<Word> SlidingRules::start() const {
    Corners corners{};
    Corner* end = corners.data();
    for (const Group& group : m_layout->groups) {
        Corner* const begin = end;
        for (const std::size_t member : group.members)
            *end++ = cornerAt(m_layout->level.pieces[member].at);
        std::sort(begin, end);
    }
    std::vector<Word> words((m_slots.size() * sizeof(Corner) + sizeof(Word) - 1) / sizeof(Word));
    std::memcpy(words.data(), corners.data(), words.size() * sizeof(Word));
    return words;
}

bool SlidingRules::isGoal(State state) const {
    Corners corners;
    unpack(state, corners);
    return std::ranges::all_of(m_layout->targets, [&](const Target& target) {
        return std::ranges::any_of(target.groups, [&](std::size_t group) {
            return std::count(&corners[m_groupBegins[group]], &corners[m_groupBegins[group + 1]],
                              cornerAt(target.at)) != 0;
        });
    });
}

Position SlidingRules::positionOf(State state) const {
    Corners corners;
    unpack(state, corners);
    Position position{std::vector<Cell>(m_slots.size())};
    for (std::size_t slot = 0; slot < m_slots.size(); ++slot) {
        const Group& group = m_layout->groups[m_slots[slot].group];
        position.cells[group.members[slot - m_slots[slot].groupBegin]] = cellOf(corners[slot]);
    }
    return position;
}

Moves SlidingRules::movesAlong(std::span<const State> path) const {
    std::vector<Hop> hops;
    Corners before;
    Corners after;
    for (std::size_t i = 1; i < path.size(); ++i) {
        unpack(path[i - 1], before);
        unpack(path[i], after);
        std::size_t changed = 0;
        while (before[changed] == after[changed])
            ++changed;
        const Slot& slot = m_slots[changed];
        const auto onlyIn = [&](const Corners& these, const Corners& those) {
            Corner only = 0;
            std::set_difference(&these[slot.groupBegin], &these[slot.groupEnd], &those[slot.groupBegin],
                                &those[slot.groupEnd], &only);
            return cellOf(only);
        };
        hops.push_back({slot.group, onlyIn(before, after), onlyIn(after, before)});
    }
    return m_layout->movesFor(hops);
}

void SlidingRules::toggle(CellSet& taken, std::size_t group, Cell corner) const {
    int row = corner.row;
    for (const CellSet::Row bits : m_shapeRows[group])
        taken.row(row++) ^= bits << unsigned(corner.column);
}

std::size_t SlidingRules::findReach(CellSet& taken, std::size_t group, Cell from, Reach& reach) const {
    const Group& movers = m_layout->groups[group];
    const Metric metric = m_layout->metric;
    const auto fits = [&](Cell corner) {
        if (!movers.places.contains(corner))
            return false;
        CellSet::Row overlap = 0;
        int row = corner.row;
        for (const CellSet::Row bits : m_shapeRows[group])
            overlap |= taken.row(row++) & (bits << unsigned(corner.column));
        return overlap == 0;
    };

    toggle(taken, group, from);
    // Most pieces cannot move at all, and so never pay for clearing this.
    std::optional<CellSet> seen;
    std::size_t count = 0;
    reach[count++] = cornerAt(from);
    for (std::size_t i = 0; i < (metric == Metric::Move ? count : 1); ++i)
        for (const Direction direction : allDirections) {
            if (!allows(movers.axis, direction))
                continue;
            for (Cell at = cellOf(reach[i]) + direction; fits(at); at = at + direction) {
                if (!seen)
                    seen.emplace().insert(from);
                if (seen->contains(at))
                    break;
                seen->insert(at);
                reach[count++] = cornerAt(at);
                if (metric != Metric::Slide)
                    break;
            }
        }
    toggle(taken, group, from);
    return count;
}

void SlidingRules::writeMoved(State state, std::size_t slot, Corner to, Word* next) const {
    Corners corners;
    unpack(state, corners);
    const Slot& range = m_slots[slot];
    for (; slot > range.groupBegin && corners[slot - 1] > to; --slot)
        corners[slot] = corners[slot - 1];
    for (; slot + 1 < range.groupEnd && corners[slot + 1] < to; ++slot)
        corners[slot] = corners[slot + 1];
    corners[slot] = to;
    std::memcpy(next, corners.data(), state.size_bytes());
}

} // namespace bw::sliding
