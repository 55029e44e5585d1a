#include "editor/painting/drawing.h"
#include "editor/play/controls.h"
#include "editor/sliding/play/reach.h"

#include <QCoreApplication>

#include <cmath>

namespace bw::sliding {
namespace {

const Level& own(const bw::Level& level) {
    return static_cast<const Level&>(level);
}

Move oneStep(const Level& level, std::size_t mover, Direction direction) {
    return {level.pieces[mover].id, std::nullopt, {direction}};
}

bool canStep(const Level& level, const Position& position, std::size_t mover, Direction direction) {
    return bool(level.play(position, oneStep(level, mover, direction)));
}

std::size_t emptyCellCount(const Level& level) {
    std::size_t count = 0;
    forEachCell(level.size(), [&](Cell cell) { count += std::size_t(level.board[cell] != Tile::Wall); });
    for (const Piece& piece : level.pieces)
        count -= piece.shape.cells().size();
    return count;
}

/// Between cells a piece leans towards the pointer, along one axis and only where it could go on.
QPointF leanTowards(QPointF wanted, Cell corner, const Routes& routes) {
    QPointF lean;
    for (const Direction direction : allDirections) {
        const QPointF along = pointOf(offsetOf(direction));
        const double amount = std::min(QPointF::dotProduct(wanted - pointOf(corner), along), 0.5);
        if (amount > lean.manhattanLength() && routes.contains(corner + direction))
            lean = along * amount;
    }
    return lean;
}

class PieceControls final : public Controls {
public:
    QString instructions() const override {
        return QCoreApplication::translate("bw::Controls",
                                           "Drag a piece, or pick one with Space and use the arrows.");
    }

    bool movesReverse() const override { return true; }

    std::vector<std::size_t> choices(const bw::Level& level, const Position& position) const override {
        std::vector<std::size_t> movers;
        for (std::size_t i = 0; i < position.cells.size(); ++i)
            if (std::ranges::any_of(allDirections, [&](Direction direction) {
                    return canStep(own(level), position, i, direction);
                }))
                movers.push_back(i);
        std::ranges::sort(movers, {}, [&](std::size_t mover) { return position.cells[mover]; });
        return movers;
    }

    std::optional<Move> step(const bw::Level& level, const Position& position,
                             std::optional<std::size_t> held, Direction direction) const override {
        // With one empty cell, as in a tile puzzle, the direction alone tells which piece is meant.
        if (!held || emptyCellCount(own(level)) == 1)
            for (const std::size_t mover : choices(level, position))
                if (canStep(own(level), position, mover, direction))
                    return oneStep(own(level), mover, direction);
        return held ? std::optional(oneStep(own(level), *held, direction)) : std::nullopt;
    }

    std::optional<std::size_t> heldFor(const bw::Level& level, const Position& /*position*/,
                                       const Move& move) const override {
        return own(level).findPiece(move.piece);
    }

    std::optional<std::size_t> moverAt(const bw::Level& level, const Position& position,
                                       QPointF point) const override {
        const Cell cell{int(std::floor(point.y())), int(std::floor(point.x()))};
        for (std::size_t i = 0; i < position.cells.size(); ++i)
            if (own(level).pieces[i].shape.contains(cell - position.cells[i]))
                return i;
        return std::nullopt;
    }

    Drag drag(const bw::Level& level, const Position& position, std::optional<std::size_t> held, QPointF from,
              QPointF to) const override {
        if (!held || moverAt(level, position, from) != held)
            return {};
        const Routes routes = routesOf(own(level), position, *held);
        const QPointF wanted = pointOf(position.cells[*held]) + to - from;
        const auto& [corner, route] = *std::ranges::min_element(
            routes, {}, [&](const auto& entry) { return QLineF(pointOf(entry.first), wanted).length(); });
        Drag drag{std::nullopt, true, leanTowards(wanted, corner, routes)};
        if (!route.empty())
            drag.move = Move{own(level).pieces[*held].id, std::nullopt, route};
        return drag;
    }
};

} // namespace

const Controls& controls() {
    static const PieceControls instance;
    return instance;
}

} // namespace bw::sliding
