#include "core/model/grid.h"
#include "editor/rolling/render/diorama.h"
#include "editor/rolling/render/terrain_scene.h"

namespace bw::rolling {
namespace {

constexpr std::size_t mostCellsScanned = 128 * 128;
/// On a larger board, the far parts would sweep across the screen.
constexpr int longestSideThatTurns = 32;

void turnToGlass(std::vector<Body>& bodies, double hiding) {
    for (Body& body : bodies)
        if (!body.falling)
            body.opacity *= 1 - 0.45 * phase(hiding, 0.2, 0.6);
}

/// The level as it is played. The camera looks from whichever side the block hides less from, and the block
/// turns to glass where it would hide something from both.
class IsometricScene final : public TerrainScene {
public:
    explicit IsometricScene(Terrain ground) : TerrainScene(std::move(ground)) {
        m_things.insert(level().goal.begin(), level().goal.end());
        for (const Switch& trigger : level().switches)
            m_things.insert(trigger.at);
        for (const Splitter& splitter : level().splitters)
            m_things.insert(splitter.at);
        for (const Teleporter& teleporter : level().teleporters)
            m_things.insert(teleporter.at);
        const int tallest = std::clamp(std::ranges::max(level().edges), 1, maxEdge);
        m_bounds =
            groundBounds(Camera::usualTurn) | groundBounds(turns() ? -Camera::usualTurn : Camera::usualTurn);
        m_bounds.adjust(-0.25, -0.3 - 0.65 * tallest, 0.25, 0.75);
        if (const std::optional<Stance> start = startStance())
            m_openingTurn = betterTurn(*start, Camera::usualTurn);
    }

    QRectF bounds() const override { return m_bounds; }

    void paintStart(QPainter& painter, const QRectF& visible) const override {
        Moment moment{terrain().atStart(), terrain().atStart()};
        const Camera camera = cameraAt(m_openingTurn);
        if (const std::optional<Stance> start = startStance()) {
            moment.bodies = bodiesAtRest(start->block);
            turnToGlass(moment.bodies, hiddenBy(*start, camera));
        } else {
            for (const Cell cell : level().start)
                moment.bodies.push_back({{squareOf(cell), 0, 1}});
        }
        Diorama(painter, visible, terrain(), camera, moment).paint();
    }

    void paint(QPainter& painter, const QRectF& visible, const Frame& frame) const override {
        const Camera camera = cameraOf(frame);
        const BlockMotion motion(level(), frame);
        Moment moment{stanceOf(frame.from), stanceOf(frame.to), motion.bodies(), frame.events,
                      motion.sequel(),      motion.fall(),      motion.gap(),    motion.skidMarks()};
        moment.triumph = frame.triumph;
        if (frame.hint)
            moment.hint = Frame::of(level(), frame.to, *frame.hint);
        const double hiding =
            std::lerp(hiddenBy(moment.before, camera), hiddenBy(moment.after, camera), frame.progress);
        // An arrow that points away from the camera lies behind the block.
        const bool hidesHint = frame.hint && frame.hint->path == std::vector{Direction::Up};
        turnToGlass(moment.bodies, hidesHint ? 1 : hiding);
        Diorama(painter, visible, terrain(), camera, moment).paint();
        if (frame.held && frame.progress >= 1) {
            const QPointF cube = centreOf(moment.after.block.cells()[*frame.held]);
            drawArrow(painter, {camera.projected(cube, 2.2), camera.projected(cube, 1.4)}, theme().accent,
                      0.14);
        }
    }

    QPointF focus(const Frame& frame) const override {
        return cameraOf(frame).projected(BlockMotion(level(), frame).centre(), 0.5);
    }

    std::optional<double> bestTurn(const Frame& frame) const override {
        return betterTurn(stanceOf(frame.to), frame.turn.value_or(m_openingTurn));
    }

    QPointF toPlan(QPointF point, const Frame& frame) const override {
        const Camera camera = cameraOf(frame);
        const QPointF rise = camera.projected({}, 0.5) - camera.projected({}, 0);
        return camera.groundToScene().inverted().map(point - rise);
    }

private:
    bool turns() const {
        return std::max(level().size().rows, level().size().columns) <= longestSideThatTurns;
    }
    Camera cameraAt(double turn) const { return Camera(turn, areaOf(level().size()).center()); }
    Camera cameraOf(const Frame& frame) const { return cameraAt(frame.turn.value_or(m_openingTurn)); }

    /// Empty if the start is no face of the block.
    std::optional<Stance> startStance() const {
        if (!terrain().isFace(level().start) && level().start.size() != 2)
            return std::nullopt;
        Stance stance = terrain().atStart();
        stance.block = Block::on(level().start, level().edges);
        return stance;
    }

    /// Round the tiles themselves where that is quick to find, or else round the board.
    QRectF groundBounds(double turn) const {
        const QTransform toScene = cameraAt(turn).groundToScene();
        QRectF solid;
        if (level().size().area() <= mostCellsScanned)
            forEachCell(level().size(), [&](Cell cell) {
                if (level().tiles.at(cell) != Tile::Void)
                    solid |= toScene.mapRect(squareOf(cell));
            });
        return solid.isEmpty() ? toScene.mapRect(areaOf(level().size())) : solid;
    }

    /// How many things' worth the block hides, other than those that it lies on.
    double hiddenBy(const Stance& stance, const Camera& camera) const {
        const Block& block = stance.block;
        const QRectF base = squareOf(block.first) | squareOf(block.last);
        const auto share = [&](Cell cell) {
            const bool isNear =
                grown(base, maxEdge).contains(centreOf(cell)) && !base.contains(centreOf(cell));
            return isNear && !block.isSplit ? camera.shareHidden(cell, base, block.height) : 0;
        };
        double hidden = 0;
        for (const Cell cell : m_things)
            hidden += share(cell);
        for (const Cell cell : terrain().gemsLeft(stance))
            hidden += share(cell);
        return hidden;
    }

    /// It stays on its side unless the other is plainly better.
    double betterTurn(const Stance& stance, double now) const {
        const double side = std::copysign(Camera::usualTurn, now);
        const double gain = hiddenBy(stance, cameraAt(side)) - hiddenBy(stance, cameraAt(-side));
        return turns() && gain > 0.3 ? -side : side;
    }

    std::set<Cell> m_things;
    QRectF m_bounds;
    double m_openingTurn = Camera::usualTurn;
};

} // namespace

std::unique_ptr<Scene> makeIsometricScene(Terrain terrain) {
    return std::make_unique<IsometricScene>(std::move(terrain));
}

} // namespace bw::rolling
