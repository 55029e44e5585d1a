#include "core/analysis/designer.h"

#include "core/sliding/design/edits.h"
#include "core/sliding/design/occupancy.h"
#include "core/sliding/design/recipes.h"

#include <algorithm>

namespace bw::sliding {
namespace {

const Level& own(const bw::Level& level) {
    return static_cast<const Level&>(level);
}

bool mayFill(const Level& level, const Goal& goal, const Piece& piece) {
    return piece.id == goal.piece ||
           (goal.orAlike && piece.isAlike(level.pieces[*level.findPiece(goal.piece)]));
}

/// The corners that a piece passes on a shortest route to `target`, that one included.
std::vector<Cell> routeCorners(const Level& level, const Position& from, std::size_t mover, Cell target) {
    const Piece& piece = level.pieces[mover];
    const Occupancy occupancy(level, from);
    std::map<Cell, Cell> cameFrom{{from.cells[mover], from.cells[mover]}};
    std::vector<Cell> queue{from.cells[mover]};
    for (std::size_t i = 0; i < queue.size() && !cameFrom.contains(target); ++i)
        for (const Direction direction : allDirections)
            if (const Cell next = queue[i] + direction; allows(piece.axis, direction) &&
                                                        occupancy.fits(piece, next, mover) &&
                                                        cameFrom.emplace(next, queue[i]).second)
                queue.push_back(next);
    std::vector<Cell> corners;
    for (Cell corner = target; corner != queue[0]; corner = cameFrom.at(corner))
        corners.push_back(corner);
    return corners;
}

std::string spellKind(const Piece& piece) {
    std::string text = std::to_string(int(piece.axis)) + (piece.passesGates ? "+" : "");
    for (const std::string& row : piece.shape.rows())
        text.append("/").append(row);
    return text;
}

class SlidingDesigner final : public Designer {
public:
    std::vector<Edit> singleEdits(const bw::Level& level, Cell at) const override {
        return singleEditsAt(own(level), at);
    }
    std::vector<Edit> removals(const bw::Level& level, Cell at) const override {
        return removalsAt(own(level), at);
    }
    Edit restart(const bw::Level& level, const Position& position) const override {
        return restartEdit(own(level), position);
    }

    bool movesCanBeUndone() const override { return true; }

    std::vector<Cell> cellsEntered(const bw::Level& level, const Position& from,
                                   const Position& to) const override {
        const Position after = matchedTo(own(level), from, to);
        const auto mover =
            std::size_t(std::ranges::mismatch(from.cells, after.cells).in1 - from.cells.begin());
        const Piece& piece = own(level).pieces[mover];
        std::set<Cell> cells;
        for (const Cell corner : routeCorners(own(level), from, mover, after.cells[mover]))
            for (const Cell cell : piece.cellsAt(corner))
                if (!piece.shape.contains(cell - from.cells[mover]))
                    cells.insert(cell);
        return {cells.begin(), cells.end()};
    }

    std::vector<Cell> leadCells(const bw::Level& anyLevel, const Position& position) const override {
        const Level& level = own(anyLevel);
        std::vector<Cell> cells;
        for (std::size_t i = 0; i < level.pieces.size(); ++i) {
            const Piece& piece = level.pieces[i];
            if (std::ranges::any_of(level.goals,
                                    [&](const Goal& goal) { return mayFill(level, goal, piece); }))
                std::ranges::copy(piece.cellsAt(position.cells[i]), std::back_inserter(cells));
        }
        return cells;
    }

    int gapToGoal(const bw::Level& anyLevel, const Position& position) const override {
        const Level& level = own(anyLevel);
        int total = 0;
        for (const Goal& goal : level.goals) {
            int nearest = 2 * maxSide;
            for (std::size_t i = 0; i < level.pieces.size(); ++i)
                if (mayFill(level, goal, level.pieces[i]))
                    nearest = std::min(nearest, distance(position.cells[i], goal.at));
            total += nearest;
        }
        return total;
    }

    std::optional<std::string> pieceAt(const bw::Level& level, Cell cell) const override {
        const std::optional<std::size_t> owner = Occupancy(own(level)).ownerOf(cell);
        return owner ? std::optional(own(level).pieces[*owner].id) : std::nullopt;
    }

    std::string fingerprint(const bw::Level& anyLevel) const override {
        const Level& level = own(anyLevel);
        std::set<std::string> parts;
        for (const Piece& piece : level.pieces)
            parts.insert(toString(piece.at) + spellKind(piece));
        for (const Goal& goal : level.goals) {
            const Piece& piece = level.pieces[*level.findPiece(goal.piece)];
            parts.insert("G" + toString(goal.at) + spellKind(piece) +
                         (goal.orAlike ? "" : toString(piece.at)));
        }
        std::string text = std::to_string(level.size().columns);
        forEachCell(level.size(), [&](Cell cell) { text += char(level.board[cell]); });
        for (const std::string& part : parts)
            text.append(" ").append(part);
        return text;
    }

    std::span<const Recipe> recipes() const override { return sliding::recipes(); }
};

} // namespace

const Designer& designer() {
    static const SlidingDesigner instance;
    return instance;
}

} // namespace bw::sliding
