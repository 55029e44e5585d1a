#include "core/sliding/mechanics.h"
#include "core/sliding/solver/sliding_space.h"

#include <cstring>

namespace bw::sliding {
namespace {

/// A key is the lineup itself, and moves are found a piece at a time from the layout's tables.
class LineupSpace final : public SlidingSpace {
public:
    LineupSpace(std::shared_ptr<const Layout> source, [[maybe_unused]] Purpose purpose)
        : SlidingSpace(std::move(source)) {
        m_keyWords = (slotCount() * sizeof(Corner) + sizeof(Word) - 1) / sizeof(Word);
        for (const Group& group : layout().groups) {
            std::vector<CellSet::Row>& rows = m_shapeRows.emplace_back(std::size_t(group.shape.size().rows));
            for (const Cell offset : group.shape.cells())
                rows[std::size_t(offset.row)] |= CellSet::Row(1) << unsigned(offset.column);
            std::array<CellSet, 4>& doorsteps = m_doorsteps.emplace_back();
            for (const Exit& exit : group.exits)
                doorsteps[std::size_t(exit.way)].insert(exit.from);
        }
        // Unless pieces glide, one that is gone is in nobody's way. So a piece that must leave does best to
        // go as soon as one move takes it out.
        using namespace mechanic;
        if (purpose == Purpose::Shortest &&
            layout().traits.usesOnly({&walls, &gates, &axes, &teams, &fences, &doors, &frozenPieces}))
            for (const std::size_t group : layout().leavers)
                m_forcedMoves += Length(layout().groups[group].members.size());
    }

    void unpack(const Word* key, Lineup& lineup) const override {
        std::memcpy(lineup.data(), key, m_keyWords * sizeof(Word));
    }

    Keys keyOf(const Position& position) const override { return pathAlong(position, {}, false); }

    std::size_t firstGoal(const Word* keys, std::size_t count) const override {
        Lineup lineup;
        // Those that are gone come last in their group.
        const auto hasLeft = [&](std::size_t group) { return lineup[firstSlotOf(group)] == gone; };
        const auto isMet = [&](const Target& target) {
            return std::ranges::any_of(target.groups, [&](std::size_t group) {
                return std::count(&lineup[firstSlotOf(group)], &lineup[firstSlotOf(group + 1)],
                                  cornerAt(target.at)) != 0;
            });
        };
        for (std::size_t i = 0; i < count; ++i)
            if (unpack(keys + i * m_keyWords, lineup); std::ranges::all_of(layout().leavers, hasLeft) &&
                                                       std::ranges::all_of(layout().targets, isMet))
                return i;
        return count;
    }

    std::unique_ptr<Expander> makeExpander() const override {
        return makePlainExpander(m_keyWords, [this](Key key, const SuccessorVisit& visit) {
            Lineup lineup;
            unpack(key.data(), lineup);
            forEachMove(lineup, [&](Lineup& next, const CellSet& taken) {
                makeForcedMoves(next, taken, [] {});
                visit(packed(next).data());
            });
        });
    }

    Keys pathAlong(const Position& from, std::span<const Label> labels) const override {
        return pathAlong(from, labels, true);
    }

private:
    using Packed = std::array<Word, sizeof(Lineup) / sizeof(Word)>;
    using Reach = std::array<Corner, cornerCount + 1>;

    Packed packed(const Lineup& lineup) const {
        Packed key;
        std::memcpy(key.data(), lineup.data(), m_keyWords * sizeof(Word));
        return key;
    }

    Keys pathAlong(const Position& from, std::span<const Label> labels, bool keepsEach) const {
        Keys path;
        Lineup lineup = lineupOf(from);
        const auto note = [&] {
            path.resize(keepsEach ? path.size() : 0);
            std::copy_n(packed(lineup).begin(), m_keyWords, std::back_inserter(path));
        };
        for (std::size_t i = 0;; ++i) {
            note();
            makeForcedMoves(lineup, takenBy(lineup), note);
            if (i == labels.size())
                return path;
            forEachMove(Lineup(lineup), [&, label = labels[i]](const Lineup& next, const CellSet&) mutable {
                if (label-- == 0)
                    lineup = next;
            });
        }
    }

    void toggle(CellSet& taken, std::size_t group, Corner corner) const {
        if (corner == gone)
            return;
        auto [row, column] = cellOf(corner);
        for (const CellSet::Row bits : m_shapeRows[group])
            taken.row(row++) ^= bits << unsigned(column);
    }

    CellSet takenBy(const Lineup& lineup) const {
        CellSet taken;
        for (std::size_t slot = 0; slot < slotCount(); ++slot)
            toggle(taken, groupOf(slot), lineup[slot]);
        return taken;
    }

    int goneCount(const Lineup& lineup) const {
        return int(std::count(lineup.data(), &lineup[slotCount()], gone));
    }

    /// Keeps the group in order.
    void move(Lineup& lineup, std::size_t slot, Corner to) const {
        const std::size_t group = groupOf(slot);
        for (; slot > firstSlotOf(group) && lineup[slot - 1] > to; --slot)
            lineup[slot] = lineup[slot - 1];
        for (; slot + 1 < firstSlotOf(group + 1) && lineup[slot + 1] < to; ++slot)
            lineup[slot] = lineup[slot + 1];
        lineup[slot] = to;
    }

    /// Visits each lineup one move on, with the cells that it takes.
    template <class Visit>
    void forEachMove(const Lineup& lineup, Visit visit) const {
        CellSet taken = takenBy(lineup);
        const int left = goneCount(lineup);
        Reach reach;
        Lineup next;
        for (std::size_t slot = 0; slot < slotCount(); ++slot) {
            const std::size_t group = groupOf(slot);
            if (lineup[slot] == gone || left < layout().groups[group].after)
                continue;
            toggle(taken, group, lineup[slot]);
            for (std::size_t i = 1, count = findReach(taken, group, lineup[slot], reach); i < count; ++i) {
                std::memcpy(next.data(), lineup.data(), m_keyWords * sizeof(Word));
                move(next, slot, reach[i]);
                toggle(taken, group, reach[i]);
                visit(next, taken);
                toggle(taken, group, reach[i]);
            }
            toggle(taken, group, lineup[slot]);
        }
    }

    template <class OnMove>
    void makeForcedMoves([[maybe_unused]] Lineup& lineup, [[maybe_unused]] const CellSet& takenBefore,
                         [[maybe_unused]] OnMove onMove) const {
        if (m_forcedMoves == 0)
            return;
        CellSet taken = takenBefore;
        Reach reach;
        for (int left = goneCount(lineup), before = -1; std::exchange(before, left) != left;)
            for (const std::size_t group : layout().leavers)
                for (std::size_t slot = firstSlotOf(group + 1); slot-- > firstSlotOf(group);) {
                    if (lineup[slot] == gone || left < layout().groups[group].after)
                        continue;
                    toggle(taken, group, lineup[slot]);
                    if (reach[findReach(taken, group, lineup[slot], reach) - 1] != gone) {
                        toggle(taken, group, lineup[slot]);
                        continue;
                    }
                    move(lineup, slot, gone);
                    ++left;
                    onMove();
                }
    }

    /// Lists `from`, then every corner that one counted move reaches, with `gone` last. Returns how many that
    /// is.
    std::size_t findReach(const CellSet& others, std::size_t group, Corner from, Reach& reach) const {
        const Group& movers = layout().groups[group];
        const Metric metric = movers.glides ? Metric::Slide : layout().metric;
        const auto canStep = [&](Cell corner, Direction way) {
            if (!movers.steps[std::size_t(way)].contains(corner))
                return false;
            auto [row, column] = corner + way;
            CellSet::Row overlap = 0;
            for (const CellSet::Row bits : m_shapeRows[group])
                overlap |= others.row(row++) & (bits << unsigned(column));
            return overlap == 0;
        };
        const auto openExit = [&](Cell corner, Direction way) -> const Exit* {
            if (!m_doorsteps[group][std::size_t(way)].contains(corner))
                return nullptr;
            const Exit& exit = *std::ranges::find_if(
                movers.exits, [&](const Exit& one) { return one.from == corner && one.way == way; });
            return exit.swept.meets(others) ? nullptr : &exit;
        };
        bool canLeave = false;
        // Most pieces cannot move at all, and so never pay for clearing this.
        std::optional<CellSet> seen;
        std::size_t count = 0;
        reach[count++] = from;
        for (std::size_t i = 0; i < (metric == Metric::Move ? count : 1); ++i)
            for (const Direction way : allDirections) {
                Cell at = cellOf(reach[i]);
                if (movers.glides) {
                    bool isAllowed = true;
                    while (isAllowed && canStep(at, way))
                        isAllowed = movers.places.contains(at = at + way);
                    if (const Exit* exit = openExit(at, way))
                        canLeave |= isAllowed && exit->isAllowed;
                    else if (isAllowed && at != cellOf(from))
                        reach[count++] = cornerAt(at);
                    continue;
                }
                for (bool goesOn = true; goesOn; goesOn = metric == Metric::Slide) {
                    if (const Exit* exit = openExit(at, way))
                        canLeave |= exit->isAllowed;
                    if (!canStep(at, way))
                        break;
                    if (!seen)
                        seen.emplace().insert(cellOf(from));
                    at = at + way;
                    if (seen->contains(at))
                        break;
                    seen->insert(at);
                    reach[count++] = cornerAt(at);
                }
            }
        if (canLeave)
            reach[count++] = gone;
        return count;
    }

    std::vector<std::vector<CellSet::Row>> m_shapeRows;
    std::vector<std::array<CellSet, 4>>
        m_doorsteps; ///< By group and direction: the corners that have an exit.
};

} // namespace

std::unique_ptr<SlidingSpace> makeLineupSpace(std::shared_ptr<const Layout> layout,
                                              StateSpace::Purpose purpose) {
    return std::make_unique<LineupSpace>(std::move(layout), purpose);
}

} // namespace bw::sliding
