#include "editor/render/drawing.h"
#include "editor/render/stamp.h"
#include "editor/rolling/render/marks.h"
#include "editor/rolling/render/terrain_scene.h"

namespace bw::rolling {
namespace {

void drawPlanTile(QPainter& painter, const QColor& colour) {
    const QRectF tile = grown(squareOf({}), -0.035);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(colour, Qt::black, 0.2));
    painter.drawRoundedRect(tile, 0.1, 0.1);
    painter.setBrush(colour);
    painter.drawRoundedRect(tile.adjusted(0, 0, 0, -0.05), 0.1, 0.1);
}

/// Plus extends, minus retracts, and both together toggle.
void drawActionBadge(QPainter& painter, QPointF centre, Action action, const QColor& colour) {
    painter.setPen(roundPen(Qt::white, 0.025));
    painter.setBrush(colour);
    painter.drawEllipse(centre, 0.2, 0.2);
    painter.setPen(roundPen(Qt::white, 0.042));
    const bool both = action == Action::Toggle;
    const double arm = both ? 0.07 : 0.1;
    const QPointF sign = centre - QPointF(0, both ? 0.045 : 0);
    painter.drawLine(sign - QPointF(arm, 0), sign + QPointF(arm, 0));
    if (action != Action::Retract)
        painter.drawLine(sign - QPointF(0, arm), sign + QPointF(0, arm));
    if (both)
        painter.drawLine(centre + QPointF(-arm, 0.1), centre + QPointF(arm, 0.1));
}

/// The board from above, with the links that play leaves to be discovered.
class PlanScene final : public TerrainScene {
public:
    explicit PlanScene(Terrain ground) : TerrainScene(std::move(ground)) {}

    QRectF bounds() const override { return grown(areaOf(level().size()), 0.15); }

    void paintStart(QPainter& painter, const QRectF& visible) const override {
        paintWith(painter, visible, level().start, terrain().atStart());
    }

    void paint(QPainter& painter, const QRectF& visible, const Frame& frame) const override {
        const Stance stance = stanceOf(nearer(frame));
        paintWith(painter, visible, stance.block.cells(), stance);
        if (frame.hint)
            terrain().paintHint(painter, Frame::of(level(), frame.to, *frame.hint));
    }

    QPointF focus(const Frame& frame) const override {
        return centreOf(stanceOf(nearer(frame)).block.cells().front());
    }

private:
    static const Position& nearer(const Frame& frame) { return frame.progress < 0.5 ? frame.from : frame.to; }

    void paintWith(QPainter& painter, const QRectF& visible, const std::vector<Cell>& block,
                   const Stance& stance) const {
        const PainterScope scope(painter);
        const Sight sight = terrain().sightOf(painter, visible);
        painter.fillRect(
            areaOf(level().size()) & grown(visible, 1),
            mixed(theme().backdrop, theme().pick(0xffffff, 0x000000), theme().dark ? 0.3 : 0.75));
        paintGrid(painter, sight);
        if (sight.fromAfar) {
            terrain().paintFromAfar(painter, sight, stance);
        } else {
            paintTiles(painter, sight, stance);
            terrain().paintMarks(painter, sight, stance);
            for (const Cell gem : terrain().gemsLeft(stance))
                drawAt(painter, pointOf(gem), [&] { drawGem(painter); });
        }
        paintBlock(painter, block);
        if (!sight.fromAfar) {
            paintLinks(painter, sight);
            drawMarks(painter, level().annotations.marks, visible);
            return;
        }
        for (const Cell goal : level().goal)
            Terrain::paintBeacon(painter, centreOf(goal), theme().success);
        for (const Cell cell : block)
            Terrain::paintBeacon(painter, centreOf(cell), blockColour());
    }

    void paintGrid(QPainter& painter, const Sight& sight) const {
        const PainterScope scope(painter);
        painter.setRenderHint(QPainter::Antialiasing, false);
        const QRectF area(sight.cells);
        const double pixel = 1 / pixelsPerUnit(painter);
        const QColor line = mixed(theme().backdrop, theme().ink, 0.07);
        if (!sight.fromAfar) {
            for (int x = sight.cells.left(); x <= sight.cells.right(); ++x)
                painter.fillRect(QRectF(x - pixel / 2, area.top(), pixel, area.height()), line);
            for (int y = sight.cells.top(); y <= sight.cells.bottom(); ++y)
                painter.fillRect(QRectF(area.left(), y - pixel / 2, area.width(), pixel), line);
        }
        painter.setPen(QPen(mixed(theme().backdrop, theme().ink, 0.25), pixel));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(areaOf(level().size()) & grown(area, 2));
    }

    void paintTiles(QPainter& painter, const Sight& sight, const Stance& stance) const {
        const auto stampOf = [&](Tile tile) {
            const auto draw = [this, tile](QPainter& on) {
                drawPlanTile(on, tileColour(tile, theme()));
                drawTexture(on, tile);
            };
            return Stamp(painter, squareOf({}), draw, sight.inBulk);
        };
        std::map<Tile, Stamp> stamps;
        for (const Tile tile : allTiles)
            if (tile != Tile::Void && level().tiles.count(tile) != 0)
                stamps.emplace(tile, stampOf(tile));
        for (int row = sight.cells.top(); row <= sight.cells.bottom(); ++row)
            for (int column = sight.cells.left(); column <= sight.cells.right(); ++column) {
                const Cell cell{row, column};
                if (const std::optional<std::size_t> bridge = terrain().bridgeAt(cell))
                    paintBridgeCell(painter, cell, *bridge, hasBit(stance.extended, *bridge));
                else if (const Tile tile = terrain().tileAt(cell, stance); tile != Tile::Void)
                    stamps.at(tile).paintAt(pointOf(cell));
            }
    }

    void paintBridgeCell(QPainter& painter, Cell cell, std::size_t bridge, bool extended) const {
        const PainterScope scope(painter);
        painter.translate(pointOf(cell));
        if (extended)
            drawPlanTile(painter, terrain().bridgeColour(bridge));
        terrain().paintBridge(painter, bridge, extended);
    }

    void paintBlock(QPainter& painter, const std::vector<Cell>& cells) const {
        const auto draw = [&](const QRectF& base, double inset) {
            const QRectF body = grown(base, -inset);
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(blockColour(), Qt::black, 0.3));
            painter.drawRoundedRect(body, 0.12, 0.12);
            painter.setBrush(blockColour());
            painter.drawRoundedRect(body.adjusted(0, 0, 0, -0.08), 0.12, 0.12);
            painter.setPen(roundPen(mixed(blockColour(), Qt::white, 0.55), 0.035));
            painter.drawRoundedRect(body.adjusted(0.14, 0.12, -0.14, -0.2), 0.04, 0.04);
        };
        if (terrain().isFace(cells)) {
            draw(extentOf(cells), 0.09);
            // From above, only a number can tell how tall an unusual block is.
            if (!level().hasUsualBlock())
                drawLabel(painter, grown(extentOf(cells), -0.27).translated(0, -0.04),
                          QStringLiteral("×%1").arg(Block::on(cells, level().edges).height), Qt::white, 0.36);
            return;
        }
        for (const Cell cell : cells)
            draw(squareOf(cell), 0.17);
    }

    void paintLinks(QPainter& painter, const Sight& sight) const {
        const auto linkBetween = [&](Cell from, Cell to) -> std::optional<QLineF> {
            // A long link with both ends out of sight would only be clutter.
            if (from == to || (!sight.contains(from) && !sight.contains(to)))
                return std::nullopt;
            const QLineF whole(centreOf(from), centreOf(to));
            const double trim = 0.34 / whole.length();
            return QLineF(whole.pointAt(trim), whole.pointAt(1 - trim));
        };
        for (const Splitter& splitter : level().splitters)
            for (const Cell cell : splitter.to)
                if (const std::optional<QLineF> link = linkBetween(splitter.at, cell))
                    drawArrow(painter, {link->p1(), link->p2()}, splitterColour(), 0.06);
        for (const Teleporter& teleporter : level().teleporters)
            if (const std::optional<QLineF> link =
                    linkBetween(teleporter.at, teleporter.to.value_or(teleporter.at)))
                drawArrow(painter, {link->p1(), link->p2()}, teleporterColour(), 0.06);

        for (const Switch& trigger : level().switches)
            for (const Effect& effect : trigger.effects) {
                const std::optional<std::size_t> bridge = level().findBridge(effect.bridge);
                if (!bridge || level().bridges[*bridge].cells.empty())
                    continue;
                const Cell nearest = std::ranges::min(level().bridges[*bridge].cells, {},
                                                      [&](Cell cell) { return distance(cell, trigger.at); });
                if (const std::optional<QLineF> link = linkBetween(trigger.at, nearest)) {
                    drawArrow(painter, {link->p1(), link->p2()}, terrain().bridgeColour(*bridge), 0.06);
                    drawActionBadge(painter, link->pointAt(std::min(0.4, 0.7 / link->length())),
                                    effect.action, terrain().bridgeColour(*bridge));
                }
            }
    }
};

} // namespace

std::unique_ptr<Scene> makePlanScene(Terrain terrain) {
    return std::make_unique<PlanScene>(std::move(terrain));
}

} // namespace bw::rolling
