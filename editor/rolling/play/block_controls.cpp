#include "core/design/area.h"
#include "core/rolling/rules.h"
#include "editor/play/controls.h"
#include "editor/render/drawing.h"

#include <QCoreApplication>

namespace bw::rolling {
namespace {

bool isSplit(const Position& position) {
    return stanceOf(position).block.isSplit;
}

class BlockControls final : public Controls {
    Q_DECLARE_TR_FUNCTIONS(bw::Controls)

public:
    QString instructions(const Position& position) const override {
        return isSplit(position) ? tr("Roll with the arrows, or drag. Space changes cube.")
                                 : tr("Roll with the arrows, or drag.");
    }

    QString wayOfLying(const bw::Level& level, std::optional<Size> face) const override {
        if (!face)
            return tr("As a cube");
        const auto& own = static_cast<const Level&>(level);
        const int height = own.edges[0] * own.edges[1] * own.edges[2] / int(face->area());
        QString name = face->columns > face->rows ? tr("Lying across") : tr("Lying down the board");
        if (Block{{}, {face->rows - 1, face->columns - 1}, height}.isStanding())
            name = tr("Standing");
        else if (face->columns == face->rows)
            name = tr("Lying flat");
        return own.hasUsualBlock() ? name
                                   : QStringLiteral("%1 %2×%3").arg(name).arg(face->rows).arg(face->columns);
    }

    QString poseInWords(const bw::Level& level, const Position& position) const override {
        const Block block = stanceOf(position).block;
        if (block.isSplit)
            return tr("Cubes at %1 and %2")
                .arg(QString::fromStdString(toString(block.first)),
                     QString::fromStdString(toString(block.last)));
        const Area face = Area::between(block.first, block.last);
        return tr("Row %1, column %2: %3")
            .arg(face.corner.row)
            .arg(face.corner.column)
            .arg(wayOfLying(level, face.size));
    }

    QStringList restInWords(const bw::Level& level, const Position& position) const override {
        const Stance stance = stanceOf(position);
        const std::vector<Bridge>& bridges = dynamic_cast<const Level&>(level).bridges;
        QStringList out;
        for (std::size_t i = 0; i < bridges.size(); ++i)
            if (((stance.extended >> i) & 1U) != 0)
                out << plainLine(bridges[i].id);
        int crumbled = 0;
        for (const std::uint64_t some : stance.crumbled)
            crumbled += std::popcount(some);
        QStringList words;
        if (!out.isEmpty())
            words << tr("Bridges out: %1").arg(out.join(u' '));
        if (stance.collected != 0)
            words << tr("Gems collected: %1").arg(std::popcount(stance.collected));
        if (crumbled != 0)
            words << tr("Tiles crumbled: %1").arg(crumbled);
        return words;
    }

    std::vector<std::size_t> choices(const bw::Level& /*level*/, const Position& position) const override {
        return isSplit(position) ? std::vector<std::size_t>{0, 1} : std::vector<std::size_t>();
    }

    std::optional<Move> step(const bw::Level& /*level*/, const Position& position,
                             std::optional<std::size_t> held, Direction direction) const override {
        const Cell cube = stanceOf(position).block.cells()[held.value_or(0)];
        return Move{{}, isSplit(position) ? std::optional(cube) : std::nullopt, {direction}};
    }

    std::optional<std::size_t> heldFor(const bw::Level& /*level*/, const Position& position,
                                       const Move& move) const override {
        if (!isSplit(position))
            return std::nullopt;
        if (!move.from)
            return 0;
        // After its move, however far it skidded, the mover is the nearer cube on the line that it went
        // along.
        const auto remoteness = [&](Cell cube) {
            const Cell step = offsetOf(move.path.front());
            const int along = distance(cube, *move.from);
            return std::pair(cube != *move.from + Cell{step.row * along, step.column * along}, along);
        };
        const Block cubes = stanceOf(position).block;
        return remoteness(cubes.last) < remoteness(cubes.first) ? 1 : 0;
    }

    std::optional<std::size_t> moverAt(const bw::Level& level, const Position& position,
                                       QPointF point) const override {
        for (const std::size_t cube : choices(level, position))
            if (QLineF(centreOf(stanceOf(position).block.cells()[cube]), point).length() < 0.8)
                return cube;
        return std::nullopt;
    }

    Drag drag(const bw::Level& level, const Position& position, std::optional<std::size_t> held, QPointF from,
              QPointF to) const override {
        constexpr double shortestSwipe = 0.4;
        const QPointF swipe = to - from;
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
