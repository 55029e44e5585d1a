#include "core/model/grid.h"
#include "editor/painting/drawing.h"
#include "editor/painting/stamp.h"
#include "editor/rolling/painting/block_motion.h"
#include "editor/rolling/painting/marks.h"
#include "editor/rolling/painting/terrain_scene.h"

namespace bw::rolling {
namespace {

constexpr double slabDepth = 0.26;

Solid slab(Cell cell, double depth) {
    return {grown(squareOf(cell), -0.022), -depth, 0};
}

/// Calls `draw` with the painter laid on the ground, and the unit square on `cell`.
template <class Draw>
void onGround(QPainter& painter, Cell cell, Draw draw) {
    const PainterScope scope(painter);
    painter.setTransform(groundToScene(), true);
    painter.translate(pointOf(cell));
    draw();
}

/// The level as it is played: slabs floating in space, and the block on them.
class IsometricScene final : public TerrainScene {
public:
    IsometricScene(std::shared_ptr<const Level> level, const Theme& theme)
        : TerrainScene(std::move(level), theme), m_bounds(groundBounds().adjusted(-0.2, -1.6, 0.2, 0.45)) {}

    QRectF bounds() const override { return m_bounds; }

    void paintStart(QPainter& painter, const QRectF& visible) const override {
        const std::vector<Cell>& start = level().start;
        const std::uint64_t extended = bridgesAtStart();
        Moment moment{extended,
                      [extended](std::size_t bridge) { return isExtended(extended, bridge) ? 1 : 0; }};
        if (!start.empty())
            moment.bodies = bodiesAtRest(Block::on(start.front(), start.back()));
        paintMoment(painter, visible, std::move(moment));
    }

    void paint(QPainter& painter, const QRectF& visible, const Frame& frame) const override {
        const BlockMotion motion(level(), frame);
        paintMoment(painter, visible,
                    {frame.to.flags, [&](std::size_t bridge) { return motion.extension(bridge); },
                     motion.bodies(), motion.shards(), motion.gap(), motion.brokenTile(), frame.triumph});
        if (frame.held && frame.progress >= 1)
            paintPointer(painter, frame.to.cells[*frame.held]);
        if (frame.hint)
            paintHint(painter, stanceOf(frame.to).block, *frame.hint);
    }

    QPointF focus(const Frame& frame) const override {
        return projected(BlockMotion(level(), frame).centre(), 0.5);
    }

private:
    struct Moment {
        std::uint64_t extended = 0;
        std::function<double(std::size_t)> extension;
        std::vector<Body> bodies;
        std::vector<Body> shards;
        std::optional<Block> gap;
        std::optional<Cell> broken;
        double triumph = 0;
    };

    /// Round the tiles themselves where that is quick to find, or else round the board.
    QRectF groundBounds() const {
        constexpr std::size_t mostCellsScanned = 128 * 128;
        const QTransform toScene = groundToScene();
        QRectF solid;
        if (level().size().area() <= mostCellsScanned)
            forEachCell(level().size(), [&](Cell cell) {
                if (level().tiles.at(cell) != Tile::Void)
                    solid |= toScene.mapRect(squareOf(cell));
            });
        return solid.isEmpty() ? toScene.mapRect(areaOf(level().size())) : solid;
    }

    void paintMoment(QPainter& painter, const QRectF& visible, Moment moment) const {
        const PainterScope scope(painter);
        Sight sight;
        onGround(painter, {}, [&] {
            sight = sightOf(painter, groundToScene().inverted().mapRect(grown(visible, 0.5)));
            if (sight.fromAfar)
                paintFromAfar(painter, sight, moment.extended);
        });
        if (!sight.fromAfar)
            paintGround(painter, visible, sight, moment, [](Cell) { return true; });
        if (moment.gap && !sight.fromAfar)
            paintFall(painter, visible, sight, moment);
        if (moment.triumph > 0 && moment.triumph < 1)
            paintRipples(painter, moment.triumph);

        std::ranges::sort(moment.bodies, {}, [](const Body& body) { return body.solid.nearness(); });
        for (const Body& body : moment.bodies)
            paintBody(painter, body, Solid::Part::AboveGround);
        for (const Body& shard : moment.shards)
            paintShard(painter, shard, Solid::Part::AboveGround);
        if (!sight.fromAfar)
            return;
        if (level().goal)
            paintBeacon(painter, projected(centreOf(*level().goal), 0), theme().success);
        for (const Body& body : moment.bodies)
            paintBeacon(painter, body.solid.centreInScene(), blockColour());
    }

    /// The tiles that `wanted` picks, from the farthest to the nearest, and the marks on them.
    template <class Wanted>
    void paintGround(QPainter& painter, const QRectF& visible, const Sight& sight, const Moment& moment,
                     Wanted wanted) const {
        const auto stampOf = [&](Tile tile, double lightening) {
            const QColor colour = mixed(tileColour(tile, theme()), Qt::white, lightening);
            const auto draw = [tile, colour](QPainter& on) {
                slab({}, tile == Tile::Floor ? slabDepth : slabDepth / 2)
                    .paint(on, colour, Solid::Finish::Plain);
                if (tile == Tile::Fragile)
                    onGround(on, {}, [&] { drawCracks(on); });
            };
            return Stamp(painter, groundToScene().mapRect(squareOf({})).adjusted(0, 0, 0, slabDepth), draw,
                         sight.inBulk);
        };
        const std::array floors{stampOf(Tile::Floor, 0), stampOf(Tile::Floor, 0.16)};
        const Stamp fragile = stampOf(Tile::Fragile, 0);
        const QRectF reach = grown(visible, 1.4);

        for (int row = sight.cells.top(); row <= sight.cells.bottom(); ++row)
            for (int column = sight.cells.right(); column >= sight.cells.left(); --column) {
                const Cell cell{row, column};
                const QPointF corner = projected(pointOf(cell), 0);
                if (!reach.contains(corner) || cell == moment.broken || !wanted(cell))
                    continue;
                if (const std::optional<std::size_t> bridge = bridgeAt(cell))
                    paintBridgeCell(painter, cell, *bridge, moment.extension(*bridge));
                else if (const Tile tile = level().tiles.at(cell); tile != Tile::Void)
                    (tile == Tile::Floor ? floors[std::size_t(row + column) % 2] : fragile).paintAt(corner);
            }
        onGround(painter, {}, [&] { paintMarks(painter, sight); });
    }

    /// A bridge hangs from a hinge, like a trapdoor.
    void paintBridgeCell(QPainter& painter, Cell cell, std::size_t bridge, double extension) const {
        if (extension > 0)
            slab(cell, slabDepth * 0.6)
                .tipped(pointOf(cell), Direction::Down, 90 * (1 - extension))
                .paint(painter, faded(bridgeColour(bridge), extension * 2), Solid::Finish::Plain);
        onGround(painter, cell, [&] {
            if (extension >= 1)
                return drawPlanks(painter, level(), bridge);
            painter.setOpacity(1 - extension);
            drawBridgeGap(painter, level(), bridge, theme());
        });
    }

    /// What has dropped below the tiles is hidden by those in front of the gap, so they are painted again.
    void paintFall(QPainter& painter, const QRectF& visible, const Sight& sight, const Moment& moment) const {
        for (const Body& shard : moment.shards)
            paintShard(painter, shard, Solid::Part::Whole);
        for (const Body& body : moment.bodies)
            if (body.falling)
                paintBody(painter, body, Solid::Part::Whole);
        const Block gap = *moment.gap;
        paintGround(painter, visible, sight, moment, [gap](Cell cell) {
            const bool inFront =
                cell.row > gap.second.row || (cell.row >= gap.first.row && cell.column < gap.first.column);
            return inFront && distance(cell, gap.first) < 16;
        });
    }

    void paintBody(QPainter& painter, const Body& body, Solid::Part part) const {
        QColor colour = mixed(blockColour(), QColor(0xffc933), body.home);
        if (body.waiting)
            colour = mixed(colour, Qt::gray, 0.45);
        body.solid.paint(painter, faded(colour, body.opacity), Solid::Finish::Panelled, part);
    }

    void paintShard(QPainter& painter, const Body& shard, Solid::Part part) const {
        shard.solid.paint(painter, faded(tileColour(Tile::Fragile, theme()), shard.opacity),
                          Solid::Finish::Plain, part);
    }

    void paintRipples(QPainter& painter, double triumph) const {
        onGround(painter, *level().goal, [&] {
            painter.setBrush(Qt::NoBrush);
            for (const double delay : {0.0, 0.15, 0.3}) {
                const double spread = phase(triumph, delay, delay + 0.7);
                painter.setPen(roundPen(faded(theme().success, 1 - spread), 0.09));
                painter.drawEllipse(centreOf({}), 0.4 + 3 * spread, 0.4 + 3 * spread);
            }
        });
    }

    void paintPointer(QPainter& painter, Cell cube) const {
        const QPointF above = centreOf(cube);
        drawArrow(painter, {projected(above, 2.1), projected(above, 1.3)}, theme().accent, 0.14);
    }

    void paintHint(QPainter& painter, Block block, const Move& hint) const {
        const Block landed = landing(block, hint.path.front(), hint.from.value_or(block.first));
        const QRectF target = squareOf(landed.first) | squareOf(landed.second);
        const QPointF along = pointOf(offsetOf(hint.path.front()));
        const double reach = isHorizontal(hint.path.front()) ? target.width() : target.height();
        onGround(painter, {}, [&] {
            painter.setPen(roundPen(theme().hint, 0.06));
            painter.setBrush(faded(theme().hint, 0.35));
            painter.drawRoundedRect(grown(target, -0.06), 0.08, 0.08);
            const QPointF half = along * (reach / 2 - 0.14);
            drawArrow(painter, {target.center() - half, target.center() + half}, theme().hint, 0.16);
        });
    }

    QRectF m_bounds;
};

} // namespace

std::unique_ptr<Scene> makeIsometricScene(std::shared_ptr<const Level> level, const Theme& theme) {
    return std::make_unique<IsometricScene>(std::move(level), theme);
}

} // namespace bw::rolling
