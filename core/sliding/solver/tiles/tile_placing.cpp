#include "core/sliding/solver/tiles/tile_beam.h"
#include "core/sliding/solver/tiles/tile_placer.h"
#include "core/sliding/solver/tiles/tile_searches.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// The rectangle that is still to be solved, which always holds the gap's home.
struct Remainder {
    Cell gapHome;
    Cell first;
    Cell last;

    explicit Remainder(const TileFrame& frame)
        : gapHome(frame.cellOf(frame.gapHome())), last{frame.size().rows - 1, frame.size().columns - 1} {}

    int rows() const { return last.row - first.row + 1; }
    int columns() const { return last.column - first.column + 1; }
    /// Each gives the ends of the outer line that it takes off.
    std::pair<Cell, Cell> takeRow() {
        const int row = gapHome.row != first.row ? first.row++ : last.row--;
        return {{row, first.column}, {row, last.column}};
    }
    std::pair<Cell, Cell> takeColumn() {
        const int column = gapHome.column != first.column ? first.column++ : last.column--;
        return {{first.row, column}, {last.row, column}};
    }
};

/// Places the tiles of a line before its last two, which can only go in together.
void placeAllButTwo(TilePlacer& placer, const std::vector<TileCell>& tiles, std::size_t atOnce) {
    const auto lastTwo = tiles.end() - 2;
    for (auto next = tiles.begin(); next != lastTwo;) {
        const auto first = std::exchange(next, next + std::min(std::ptrdiff_t(atOnce), lastTwo - next));
        placer.place({first, next});
    }
}

class RowMethod {
public:
    RowMethod(TilePosition board, int thrift, Watch& watch)
        : m_board(std::move(board)), m_rest(m_board.frame), m_placer(m_board, thrift, watch) {}

    std::pair<GapPath, std::vector<TileStage>> run(std::span<const TileCell> headStart) {
        m_placer.follow(headStart);
        endStage(phrase("stage-head-start", "Head start"),
                 phrase("advice-head-start",
                        "The tiles are far from home, so first bring many of them nearer at once."),
                 {});
        while (m_rest.rows() > 2) {
            const auto [from, to] = m_rest.takeRow();
            const std::vector<TileCell> tiles = m_placer.tilesBetween(from, to);
            placeAllButTwo(m_placer, tiles, 1);
            endStage(phrase("stage-row", "Row %1").with(from.row + 1),
                     phrase("advice-row",
                            "Bring the tiles home from left to right, taking the gap round those in place."),
                     {tiles.begin(), tiles.end() - 2});
            placePair({tiles.end() - 2, tiles.end()},
                      {std::clamp(to.row, m_rest.first.row, m_rest.last.row), to.column});
            endStage(phrase("stage-row-end", "End of row %1").with(from.row + 1),
                     phrase("advice-row-end",
                            "Put %1 in the corner, with %2 behind it, and turn both in together."),
                     {tiles.end() - 2, tiles.end()});
        }
        while (m_rest.columns() > 2) {
            const auto [from, to] = m_rest.takeColumn();
            const std::vector<TileCell> tiles = m_placer.tilesBetween(from, to);
            placePair(tiles, {to.row, std::clamp(to.column, m_rest.first.column, m_rest.last.column)});
            endStage(phrase("stage-column", "Column %1 of the last two rows").with(from.column + 1),
                     phrase("advice-column",
                            "Put %1 where %2 belongs, with %2 beside it, and turn both in together."),
                     tiles);
        }
        const std::vector<TileCell> tiles = m_placer.tilesBetween(m_rest.first, m_rest.last);
        m_placer.place(tiles);
        endStage(phrase("stage-last", "The last three tiles"),
                 phrase("advice-last", "Turn them round until they are home."), tiles);
        return {m_path, m_stages};
    }

private:
    /// By way of the second one's home and the cell `behind` it.
    void placePair(const std::vector<TileCell>& pair, Cell behind) {
        const auto isHome = [this](TileCell tile) { return m_board.tiles[tile] == tile; };
        const auto waitingCell = TileCell(m_board.frame.size().indexOf(behind));
        if (!std::ranges::all_of(pair, isHome))
            m_placer.bring(pair, {pair[1], waitingCell});
        m_placer.place(pair);
    }

    void endStage(Message name, Message advice, std::vector<TileCell> placed) {
        const GapPath way = withoutReturns(m_placer.takePath(), std::exchange(m_stageStart, m_board.gap));
        m_path.insert(m_path.end(), way.begin(), way.end());
        if (!placed.empty() || !way.empty())
            m_stages.push_back({{std::move(name), std::move(advice), way.size()}, std::move(placed)});
    }

    TilePosition m_board;
    Remainder m_rest;
    TilePlacer m_placer;
    std::vector<TileStage> m_stages;
    GapPath m_path;
    TileCell m_stageStart = m_board.gap;
};

} // namespace

GapPath placeLineByLine(TilePosition& board, std::size_t atOnce, Watch& watch) {
    TilePlacer placer(board, 0, watch);
    Remainder rest(board.frame);
    while (rest.rows() * rest.columns() > 6) {
        const auto [from, to] = rest.rows() >= rest.columns() ? rest.takeRow() : rest.takeColumn();
        std::vector<TileCell> tiles = placer.tilesBetween(from, to);
        if (board.frame.steps(board.gap, tiles.back()) < board.frame.steps(board.gap, tiles.front()))
            std::ranges::reverse(tiles);
        placeAllButTwo(placer, tiles, atOnce);
        placer.place({tiles.end() - 2, tiles.end()});
    }
    placer.place(placer.tilesBetween(rest.first, rest.last));
    return placer.takePath();
}

std::pair<GapPath, std::vector<TileStage>> placeRowByRow(const TilePosition& board, Watch& watch) {
    constexpr int thrift = 6;
    const Size size = board.frame.size();
    const auto bearable = std::size_t(1.1 * double(size.area()) * (size.rows + size.columns));
    auto best = RowMethod(board, thrift, watch).run({});
    // Tiles that are all far from home travel more cheaply together, so as much of that is done as is needed.
    if (best.first.size() > bearable) {
        TilePosition ahead = board;
        const GapPath way = searchTileBeam(ahead, size.area(), 0, watch);
        for (std::size_t parts = 4; parts > 0 && best.first.size() > bearable; parts /= 2)
            if (auto other = RowMethod(board, thrift, watch).run(std::span(way).first(way.size() / parts));
                other.first.size() < best.first.size())
                best = std::move(other);
    }
    return best;
}

} // namespace bw::sliding
