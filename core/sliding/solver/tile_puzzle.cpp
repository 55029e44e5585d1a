#include "core/sliding/solver/tile_puzzle.h"

#include "core/search/thread_team.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// A depth-first walk of the gap that keeps a bound on the moves still needed.
class GapWalk {
public:
    GapWalk(Grid<Cell> homes, Cell gap) : m_homes(std::move(homes)), m_path{gap} {
        forEachCell(m_homes.size(),
                    [&](Cell cell) { m_bound += cell == gap ? 0 : distance(cell, m_homes[cell]); });
        for (int row = 0; row < m_homes.size().rows; ++row)
            m_bound += detours({row, 0}, Direction::Right);
        for (int column = 0; column < m_homes.size().columns; ++column)
            m_bound += detours({0, column}, Direction::Down);
    }

    int bound() const { return m_bound; }
    const std::vector<Cell>& path() const { return m_path; }

    /// Calls `visit` with each position one move on, except the last one; stops there if it returns true.
    template <class Visit>
    bool anyNext(Visit visit) {
        const Cell gap = m_path.back();
        const int boundBefore = m_bound;
        for (const Direction direction : allDirections) {
            const Cell from = gap + direction;
            if (!m_homes.size().contains(from) || (m_path.size() > 1 && from == m_path[m_path.size() - 2]))
                continue;
            slide(from, gap);
            if (visit())
                return true;
            std::swap(m_homes[from], m_homes[gap]);
            m_path.pop_back();
            m_bound = boundBefore;
        }
        return false;
    }

    /// Whether at most `limit` moves in all solve it. `proceeds` is asked at each position.
    template <class Proceeds>
    bool solvesWithin(int limit, Proceeds& proceeds) {
        if (int(m_path.size()) - 1 + m_bound > limit || !proceeds())
            return false;
        return m_bound == 0 || anyNext([&] { return solvesWithin(limit, proceeds); });
    }

private:
    void slide(Cell from, Cell to) {
        // Only the line that the tile belongs in, and only if it enters or leaves it, can change its
        // conflicts.
        const Cell home = m_homes[from];
        const bool changesRow = from.row != to.row;
        const bool matters = changesRow ? home.row == from.row || home.row == to.row
                                        : home.column == from.column || home.column == to.column;
        const auto lineDetours = [&] {
            if (!matters)
                return 0;
            return changesRow ? detours({home.row, 0}, Direction::Right)
                              : detours({0, home.column}, Direction::Down);
        };
        m_bound -= distance(from, home) + lineDetours();
        std::swap(m_homes[from], m_homes[to]);
        m_path.push_back(from);
        m_bound += distance(to, home) + lineDetours();
    }

    /// Of the tiles that belong in a line, all but the longest ordered run must leave it and come back.
    int detours(Cell first, Direction along) const {
        std::array<int, maxSide> runEnds;
        int* end = runEnds.data();
        int natives = 0;
        for (Cell cell = first; m_homes.size().contains(cell); cell = cell + along) {
            const Cell home = m_homes[cell];
            if (cell == m_path.back() ||
                (isHorizontal(along) ? home.row != cell.row : home.column != cell.column))
                continue;
            ++natives;
            const int order = home.row + home.column;
            int* place = std::lower_bound(runEnds.data(), end, order);
            *place = order;
            end += place == end;
        }
        return 2 * (natives - int(end - runEnds.data()));
    }

    Grid<Cell> m_homes;
    std::vector<Cell> m_path;
    int m_bound = 0;
};

/// Enough openings for the threads to share evenly, all of one length, or just a solution if one is that
/// short.
std::vector<GapWalk> openingsOf(const GapWalk& start) {
    constexpr std::size_t enough = 200;
    std::vector<GapWalk> openings{start};
    while (openings.size() < enough) {
        std::vector<GapWalk> longer;
        for (GapWalk& opening : openings)
            if (opening.anyNext([&] { return longer.emplace_back(opening).bound() == 0; }))
                return {opening};
        openings = std::move(longer);
    }
    return openings;
}

/// The gap's path in a solution of at most `limit` moves.
std::optional<std::vector<Cell>> walkWithin(const std::vector<GapWalk>& openings, int limit, ThreadTeam& team,
                                            Watch& watch) {
    constexpr std::uint64_t visitsPerCheck = 4096;
    std::optional<std::vector<Cell>> solution;
    std::atomic<std::size_t> taken = 0;
    std::atomic<bool> isSolved = false;
    team.run([&](std::size_t member) {
        std::uint64_t visits = 0;
        auto proceeds = [&] {
            if (++visits % visitsPerCheck == 0)
                member == 0 ? watch.advance(visitsPerCheck * team.size()) : watch.check();
            return !isSolved.load(std::memory_order_relaxed);
        };
        for (std::size_t index = 0; (index = taken++) < openings.size();)
            if (GapWalk walk = openings[index];
                walk.solvesWithin(limit, proceeds) && !isSolved.exchange(true))
                solution = walk.path();
        if (member == 0)
            watch.count(visits % visitsPerCheck);
    });
    return solution;
}

} // namespace

std::optional<TilePuzzle> TilePuzzle::of(const Layout& layout) {
    const Level& level = layout.level;
    const bool allNamedTiles =
        layout.groups.size() == level.pieces.size() &&
        std::ranges::all_of(layout.groups, [](const Group& g) { return g.shape.cells().size() == 1; });
    const std::optional<Arrangement> goal = allNamedTiles ? layout.onlyGoalPosition() : std::nullopt;
    if (!goal)
        return std::nullopt;

    Grid<Cell> homes(level.size());
    CellSet starts;
    CellSet ends;
    for (std::size_t group = 0; group < goal->size(); ++group) {
        const Cell start = level.pieces[layout.groups[group].members[0]].at;
        homes[start] = (*goal)[group][0];
        starts.insert(start);
        ends.insert(homes[start]);
    }
    std::vector<Cell> gaps;
    Cell lastGap;
    forEachCell(level.size(), [&](Cell cell) {
        if (level.board[cell] == Tile::Wall) {
            homes[cell] = cell;
            return;
        }
        if (!starts.contains(cell))
            gaps.push_back(cell);
        if (!ends.contains(cell))
            lastGap = cell;
    });
    if (gaps.size() != 1)
        return std::nullopt;
    homes[gaps[0]] = lastGap;
    return TilePuzzle(layout, std::move(homes), gaps[0]);
}

bool TilePuzzle::hasWrongParity() const {
    Grid<Cell> homes = m_homes;
    int swaps = 0;
    forEachCell(homes.size(), [&](Cell cell) {
        for (; homes[cell] != cell; ++swaps)
            std::swap(homes[cell], homes[homes[cell]]);
    });
    return (swaps + distance(m_gap, m_homes[m_gap])) % 2 != 0;
}

bool TilePuzzle::suitsDeepening() const {
    const Size size = m_homes.size();
    return size.rows >= 3 && size.columns >= 3 && size.area() > 9 &&
           std::ranges::all_of(m_layout->groups, [&](const Group& group) {
               return group.places.cells().size() == size.area();
           });
}

Verdict TilePuzzle::solveByDeepening(Watch& watch) const {
    const GapWalk start(m_homes, m_gap);
    const std::vector<GapWalk> openings = openingsOf(start);
    ThreadTeam team(watch.options().threads);
    std::optional<std::vector<Cell>> path;
    // Every solution has the parity of the bound.
    for (int limit = start.bound(); !path; limit += 2) {
        watch.proveAtLeast(limit);
        path = walkWithin(openings, limit, team, watch);
    }

    Grid<std::size_t> groupAt(m_homes.size());
    for (std::size_t group = 0; group < m_layout->groups.size(); ++group)
        groupAt[m_layout->level.pieces[m_layout->groups[group].members[0]].at] = group;
    std::vector<Hop> hops;
    for (std::size_t i = 1; i < path->size(); ++i) {
        const Cell from = (*path)[i];
        const Cell to = (*path)[i - 1];
        hops.push_back({groupAt[to] = groupAt[from], from, to});
    }
    return Verdict::shortest(Length(hops.size()), m_layout->movesFor(hops));
}

} // namespace bw::sliding
