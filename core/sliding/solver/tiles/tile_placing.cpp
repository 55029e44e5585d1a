#include "core/sliding/solver/tiles/tile_searches.h"

#include <algorithm>
#include <bit>
#include <queue>
#include <unordered_map>

namespace bw::sliding {
namespace {

/// The gap's cell, then those of the tiles that are being placed.
using Watched = std::array<TileCell, 8>;

class LinePlacer {
public:
    LinePlacer(TilePosition& board, std::size_t atOnce, Watch& watch)
        : m_board(board),
          m_atOnce(atOnce),
          m_frame(board.frame),
          m_watch(watch),
          m_isFixed(board.tiles.size()) {}

    GapPath run() {
        const Cell gapHome = m_frame.cellOf(m_frame.gapHome());
        Cell first;
        Cell last{m_frame.size().rows - 1, m_frame.size().columns - 1};
        const auto tilesBetween = [&](Cell from, Cell to) {
            std::vector<TileCell> tiles;
            for (int row = from.row; row <= to.row; ++row)
                for (int column = from.column; column <= to.column; ++column)
                    if (Cell{row, column} != gapHome)
                        tiles.push_back(TileCell(m_frame.size().indexOf({row, column})));
            return tiles;
        };
        while ((last.row - first.row + 1) * (last.column - first.column + 1) > 6)
            if (last.row - first.row >= last.column - first.column) {
                const int row = gapHome.row != first.row ? first.row++ : last.row--;
                placeLine(tilesBetween({row, first.column}, {row, last.column}));
            } else {
                const int column = gapHome.column != first.column ? first.column++ : last.column--;
                placeLine(tilesBetween({first.row, column}, {last.row, column}));
            }
        place(tilesBetween(first, last));
        return m_path;
    }

private:
    void placeLine(std::vector<TileCell> tiles) {
        if (m_frame.steps(m_board.gap, tiles.back()) < m_frame.steps(m_board.gap, tiles.front()))
            std::ranges::reverse(tiles);
        // The last two of a line can only go in together.
        const auto lastTwo = tiles.end() - 2;
        for (auto next = tiles.begin(); next != lastTwo;) {
            const auto first = std::exchange(next, next + std::min(std::ptrdiff_t(m_atOnce), lastTwo - next));
            place({first, next});
        }
        place({lastTwo, tiles.end()});
    }

    /// About how many moves are left: a tile takes several for each step, and the gap must first get to one.
    int estimate(const Watched& cells, const std::vector<TileCell>& tiles) const {
        int total = 0;
        int nearest = 0;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            const Cell gap = m_frame.cellOf(cells[i + 1]) - m_frame.cellOf(tiles[i]);
            const auto [less, more] = std::minmax({std::abs(gap.row), std::abs(gap.column)});
            total += 5 * more + less;
            if (const int steps = m_frame.steps(cells[0], cells[i + 1]);
                more != 0 && (nearest == 0 || steps < nearest))
                nearest = steps;
        }
        return total + nearest;
    }

    /// Brings some tiles home by a best-first search that looks at no others, and fixes them there.
    void place(const std::vector<TileCell>& tiles) {
        struct Visit {
            Word parent;
            int moves;
        };
        Watched start{m_board.gap};
        for (std::size_t i = 0; i < tiles.size(); ++i)
            start[i + 1] = TileCell(std::ranges::find(m_board.tiles, tiles[i]) - m_board.tiles.begin());
        const auto root = std::bit_cast<Word>(start);
        std::unordered_map<Word, Visit> visits{{root, {root, 0}}};
        std::priority_queue<std::pair<int, Word>, std::vector<std::pair<int, Word>>, std::greater<>> open;
        Word key = root;
        for (; estimate(std::bit_cast<Watched>(key), tiles) != 0; key = open.top().second, open.pop()) {
            m_watch.advance(1);
            const auto cells = std::bit_cast<Watched>(key);
            const int moves = visits[key].moves + 1;
            for (const TileCell to : m_frame.neighbours(cells[0])) {
                Watched next = cells;
                std::replace(&next[1], &next[tiles.size() + 1], to, cells[0]);
                next[0] = to;
                if (!m_isFixed[to] && visits.try_emplace(std::bit_cast<Word>(next), Visit{key, moves}).second)
                    open.emplace(2 * moves + 3 * estimate(next, tiles), std::bit_cast<Word>(next));
            }
        }

        GapPath way;
        for (; key != root; key = visits[key].parent)
            way.push_back(std::bit_cast<Watched>(key)[0]);
        for (; !way.empty(); way.pop_back())
            m_board.moveGapTo(m_path.emplace_back(way.back()));
        for (const TileCell tile : tiles)
            m_isFixed[tile] = true;
    }

    TilePosition& m_board;
    std::size_t m_atOnce;
    const TileFrame& m_frame;
    Watch& m_watch;
    std::vector<bool> m_isFixed;
    GapPath m_path;
};

} // namespace

GapPath placeLineByLine(TilePosition& board, std::size_t atOnce, Watch& watch) {
    return LinePlacer(board, atOnce, watch).run();
}

} // namespace bw::sliding
