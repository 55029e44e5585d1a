#include "core/rolling/roll.h"
#include "editor/painting/drawing.h"
#include "editor/play/controls.h"
#include "editor/rolling/painting/solid.h"

#include <QCoreApplication>

namespace bw::rolling {
namespace {

bool isSplit(const Position& position) {
    return stanceOf(position).block.isSplit();
}

class BlockControls final : public Controls {
public:
    QString instructions() const override {
        return QCoreApplication::translate("bw::Controls",
                                           "Roll with the arrows, or drag. Space changes cube.");
    }

    bool movesReverse() const override { return false; }

    std::vector<std::size_t> choices(const bw::Level& /*level*/, const Position& position) const override {
        return isSplit(position) ? std::vector<std::size_t>{0, 1} : std::vector<std::size_t>();
    }

    std::optional<Move> step(const bw::Level& /*level*/, const Position& position,
                             std::optional<std::size_t> held, Direction direction) const override {
        const Cell cube = position.cells[held.value_or(0)];
        return Move{{}, isSplit(position) ? std::optional(cube) : std::nullopt, {direction}};
    }

    std::optional<std::size_t> heldFor(const bw::Level& /*level*/, const Position& position,
                                       const Move& move) const override {
        if (!isSplit(position))
            return std::nullopt;
        // Split cubes are never side by side, so only the mover can be on either of its two cells.
        const Cell second = position.cells[1];
        return move.from && (second == *move.from || second == *move.from + move.path.front()) ? 1 : 0;
    }

    std::optional<std::size_t> moverAt(const bw::Level& level, const Position& position,
                                       QPointF point) const override {
        for (const std::size_t cube : choices(level, position))
            if (QLineF(projected(centreOf(position.cells[cube]), 0.5), point).length() < 0.7)
                return cube;
        return std::nullopt;
    }

    Drag drag(const bw::Level& level, const Position& position, std::optional<std::size_t> held, QPointF from,
              QPointF to) const override {
        constexpr double shortestSwipe = 0.4;
        const QPointF swipe = groundToScene().inverted().map(to - from);
        const auto advance = [&](Direction direction) {
            return QPointF::dotProduct(swipe, pointOf(offsetOf(direction)));
        };
        const Direction direction = std::ranges::max(allDirections, {}, advance);
        return {advance(direction) < shortestSwipe ? std::nullopt : step(level, position, held, direction)};
    }
};

} // namespace

const Controls& controls() {
    static const BlockControls instance;
    return instance;
}

} // namespace bw::rolling
