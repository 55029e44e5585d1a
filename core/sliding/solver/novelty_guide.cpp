#include "core/sliding/solver/novelty_guide.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bw::sliding {
namespace {

constexpr int unreachable = maxSide * maxSide;

Word scrambled(Word value) {
    value *= 0x9e3779b97f4a7c15;
    value = (value ^ (value >> 32U)) * 0xbf58476d1ce4e5b9;
    return value ^ (value >> 29U);
}

/// The steps from the nearest source to each cell, over the cells that are open.
template <class IsOpen>
Grid<int> stepsFrom(std::vector<Cell> sources, Size size, IsOpen isOpen) {
    Grid<int> steps(size, unreachable);
    for (const Cell source : sources)
        steps[source] = 0;
    for (std::size_t i = 0; i < sources.size(); ++i)
        for (const Direction direction : allDirections)
            if (const Cell next = sources[i] + direction; isOpen(next) && steps[next] == unreachable) {
                steps[next] = steps[sources[i]] + 1;
                sources.push_back(next);
            }
    return steps;
}

} // namespace

NoveltyGuide::NoveltyGuide(const SlidingRules& rules, Tuning tuning, MemoryBudget& memory)
    : m_rules(rules),
      m_tuning(tuning),
      m_sightings(Buffer<std::uint16_t>::zeroed(
          memory, std::bit_floor(std::clamp<std::size_t>(memory.available() / 32, 1, 1U << 23U)))) {
    const Layout& layout = rules.layout();
    for (const Target& target : layout.targets) {
        m_stepsToTarget.push_back(stepsFrom({target.at}, layout.level.size(), [&](Cell corner) {
            return std::ranges::any_of(target.groups, [&](std::size_t group) {
                return layout.mayLieAt(layout.groups[group], corner);
            });
        }));
        std::vector<std::size_t>& candidates = m_candidateSlots.emplace_back();
        for (std::size_t slot = 0; slot < rules.slotList().size(); ++slot)
            if (std::ranges::count(target.groups, rules.slotList()[slot].group) != 0)
                candidates.push_back(slot);
    }
}

NoveltyGuide::Chase NoveltyGuide::nearestPiece(std::size_t target,
                                               const SlidingRules::Corners& corners) const {
    Chase best{target, 0, unreachable};
    for (const std::size_t slot : m_candidateSlots[target])
        if (const int steps = m_stepsToTarget[target][SlidingRules::cellOf(corners[slot])];
            steps <= best.steps)
            best = {target, slot, steps};
    return best;
}

const Grid<std::uint8_t>& NoveltyGuide::crowdWeights(const Chase& chase, Cell corner) {
    const Level& level = m_rules.layout().level;
    const auto [entry, isNew] = m_crowdWeights.try_emplace({chase.target, corner}, level.size());
    Grid<std::uint8_t>& weights = entry->second;
    if (!isNew)
        return weights;

    const Shape& shape = level.pieces[m_rules.layout().targets[chase.target].piece].shape;
    std::vector<Cell> entered;
    for (const Direction direction : allDirections)
        for (const Cell offset : shape.cells())
            if (m_stepsToTarget[chase.target].valueOr(corner + direction, unreachable) < chase.steps &&
                !shape.contains(offset + direction))
                entered.push_back(corner + offset + direction);
    const Grid<int> steps = stepsFrom(std::move(entered), level.size(),
                                      [&](Cell cell) { return level.tileAt(cell) != Tile::Wall; });
    forEachCell(level.size(), [&](Cell cell) {
        weights[cell] = std::uint8_t(std::max(0, m_tuning.crowdRadius - steps[cell]));
    });
    return weights;
}

int NoveltyGuide::crowding(const Chase& chase, const SlidingRules::Corners& corners) {
    const Grid<std::uint8_t>& weights = crowdWeights(chase, SlidingRules::cellOf(corners[chase.slot]));
    int crowd = 0;
    for (std::size_t slot = 0; slot < m_rules.slotList().size(); ++slot)
        for (const Cell offset : m_rules.layout().groups[m_rules.slotList()[slot].group].shape.cells())
            crowd += weights[SlidingRules::cellOf(corners[slot]) + offset];
    return crowd;
}

std::uint32_t NoveltyGuide::operator()(State state) {
    SlidingRules::Corners corners;
    SlidingRules::unpack(state, corners);
    int steps = 0;
    Chase first;
    for (std::size_t target = 0; target < m_stepsToTarget.size(); ++target) {
        const Chase chase = nearestPiece(target, corners);
        steps += chase.steps;
        if (first.steps == 0)
            first = chase;
    }

    const Word stage =
        scrambled(Word(steps) << 40U | Word(crowding(first, corners)) << 16U | corners[first.slot]);
    constexpr std::uint16_t mostSightings = std::numeric_limits<std::uint16_t>::max();
    std::uint16_t rarest = mostSightings;
    for (std::size_t slot = 0; slot < m_rules.slotList().size(); ++slot) {
        const Word sight = scrambled(stage + (Word(m_rules.slotList()[slot].group) << 16U | corners[slot]));
        std::uint16_t& sightings = m_sightings[sight & (m_sightings.size() - 1)];
        if (sightings < mostSightings)
            ++sightings;
        rarest = std::min(rarest, sightings);
    }
    return std::uint32_t(16 * std::log2(rarest)) + m_tuning.stepWeight * std::uint32_t(steps);
}

} // namespace bw::sliding
