#include "core/sliding/solver/tiles/tile_placer.h"

#include <algorithm>
#include <bit>
#include <queue>
#include <unordered_set>

namespace bw::sliding {

std::vector<TileCell> TilePlacer::tilesBetween(Cell from, Cell to) const {
    std::vector<TileCell> tiles;
    for (int row = from.row; row <= to.row; ++row)
        for (int column = from.column; column <= to.column; ++column)
            tiles.push_back(TileCell(m_board.frame.size().indexOf({row, column})));
    std::erase(tiles, m_board.frame.gapHome());
    return tiles;
}

/// About how many moves are left: a tile takes several for each step, and the gap must first get to one.
int TilePlacer::estimate(const Watched& watched, const std::vector<TileCell>& cells) const {
    const TileFrame& frame = m_board.frame;
    int total = 0;
    int nearest = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell gap = frame.cellOf(watched[i + 1]) - frame.cellOf(cells[i]);
        const auto [less, more] = std::minmax({std::abs(gap.row), std::abs(gap.column)});
        total += 5 * more + less;
        if (const int steps = frame.steps(watched[0], watched[i + 1]);
            more != 0 && (nearest == 0 || steps < nearest))
            nearest = steps;
    }
    return total + nearest;
}

/// Best first, over the places of the gap and those tiles alone.
void TilePlacer::bring(const std::vector<TileCell>& tiles, const std::vector<TileCell>& cells) {
    constexpr int stepCost = 8;
    struct Visit {
        Watched watched;
        std::size_t parent;
        int cost;
    };
    std::vector<Visit> visits{{{m_board.gap}, 0, 0}};
    for (std::size_t i = 0; i < tiles.size(); ++i)
        visits[0].watched[i + 1] =
            TileCell(std::ranges::find(m_board.tiles, tiles[i]) - m_board.tiles.begin());
    // Traces a cell's tile back through the moves that led to a visit.
    const auto tileOn = [&](TileCell cell, std::size_t visit) {
        for (; visit != 0; visit = visits[visit].parent)
            if (visits[visits[visit].parent].watched[0] == cell)
                cell = visits[visit].watched[0];
        return m_board.tiles[cell];
    };
    const int greed = 12 - m_thrift;
    using Waiting = std::pair<int, std::size_t>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> open;
    std::unordered_set<Word> expanded;
    std::size_t now = 0;
    for (; estimate(visits[now].watched, cells) != 0; now = open.top().second, open.pop()) {
        const Visit visit = visits[now];
        if (!expanded.insert(std::bit_cast<Word>(visit.watched)).second)
            continue;
        m_watch.advance(1);
        const TileCell gap = visit.watched[0];
        for (const TileCell to : m_board.frame.neighbours(gap)) {
            Watched next = visit.watched;
            std::replace(&next[1], &next[1] + tiles.size(), to, gap);
            next[0] = to;
            if (m_isFixed[to] || expanded.contains(std::bit_cast<Word>(next)))
                continue;
            const TileCell tile = m_thrift == 0 ? to : tileOn(to, now);
            const int loss = m_board.frame.steps(gap, tile) - m_board.frame.steps(to, tile);
            visits.push_back({next, now, visit.cost + stepCost + m_thrift * loss});
            open.emplace(visits.back().cost + greed * estimate(next, cells), visits.size() - 1);
        }
    }

    GapPath way;
    for (; now != 0; now = visits[now].parent)
        way.push_back(visits[now].watched[0]);
    std::ranges::reverse(way);
    follow(way);
}

void TilePlacer::follow(std::span<const TileCell> way) {
    for (const TileCell cell : way)
        m_board.moveGapTo(m_path.emplace_back(cell));
}

void TilePlacer::place(const std::vector<TileCell>& tiles) {
    bring(tiles, tiles);
    for (const TileCell tile : tiles)
        m_isFixed[tile] = true;
}

} // namespace bw::sliding
