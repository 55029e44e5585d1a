#include "editor/rolling/painting/terrain_scene.h"

#include "editor/painting/drawing.h"
#include "editor/rolling/painting/block_motion.h"
#include "editor/rolling/painting/marks.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace bw::rolling {
namespace {

class TerrainArtist final : public Artist {
    std::unique_ptr<Scene> makeScene(LevelPtr level, Projection projection,
                                     const Theme& theme) const override {
        auto own = std::static_pointer_cast<const Level>(level);
        return projection == Projection::Plan ? makePlanScene(std::move(own), theme)
                                              : makeIsometricScene(std::move(own), theme);
    }
};

} // namespace

const Artist& artist() {
    static const TerrainArtist instance;
    return instance;
}

TerrainScene::TerrainScene(std::shared_ptr<const Level> level, const Theme& theme)
    : m_level(std::move(level)), m_theme(theme) {
    for (std::size_t i = 0; i < m_level->bridges.size(); ++i)
        for (const Cell cell : m_level->bridges[i].cells)
            m_bridgeCells.emplace(cell, i);
}

double TerrainScene::seconds(const Frame& frame) const {
    return BlockMotion(level(), frame).seconds();
}

QString TerrainScene::moverName(const Move& move) const {
    return move.from ? QString::fromStdString(toString(*move.from)) : QString();
}

std::optional<std::size_t> TerrainScene::bridgeAt(Cell cell) const {
    const auto found = m_bridgeCells.find(cell);
    return found == m_bridgeCells.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t TerrainScene::bridgesAtStart() const {
    std::uint64_t extended = 0;
    for (std::size_t i = 0; i < std::min(level().bridges.size(), maxBridges); ++i)
        extended |= std::uint64_t(level().bridges[i].extended) << i;
    return extended;
}

TerrainScene::Sight TerrainScene::sightOf(const QPainter& painter, const QRectF& ground) const {
    constexpr int mostDrawnSingly = 500;
    constexpr int mostInVectors = 10'000;
    constexpr double fewestPixels = 10;
    const QRect cells = (ground & areaOf(level().size())).toAlignedRect();
    const int count = cells.width() * cells.height();
    const bool inBulk = level().size().area() > std::size_t(mostDrawnSingly);
    const bool inPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    return {cells, inBulk,
            inPixels ? count > mostDrawnSingly && pixelsPerUnit(painter) < fewestPixels
                     : count > mostInVectors};
}

void TerrainScene::paintFromAfar(QPainter& painter, const Sight& sight, std::uint64_t extended) const {
    m_overview.paint(painter, level().tiles, sight.cells, m_theme);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const auto dot = [&](Cell cell, const QColor& colour) {
        if (sight.contains(cell))
            painter.fillRect(squareOf(cell), colour);
    };
    for (const auto& [cell, bridge] : m_bridgeCells)
        dot(cell, mixed(m_theme.backdrop, bridgeColour(bridge), isExtended(extended, bridge) ? 1 : 0.3));
    for (const Switch& trigger : level().switches)
        dot(trigger.at, m_theme.ink);
    for (const Splitter& splitter : level().splitters)
        dot(splitter.at, splitterColour());
    if (level().goal)
        dot(*level().goal, m_theme.success);
}

void TerrainScene::paintMarks(QPainter& painter, const Sight& sight) const {
    const auto at = [&](Cell cell, const auto& draw) {
        if (!sight.contains(cell))
            return;
        const PainterScope scope(painter);
        painter.translate(pointOf(cell));
        draw();
    };
    for (const Splitter& splitter : level().splitters)
        for (const Cell cell : splitter.to)
            at(cell, [&] { drawArrival(painter); });
    for (const Splitter& splitter : level().splitters)
        at(splitter.at, [&] { drawSplitter(painter); });
    for (const Switch& trigger : level().switches)
        at(trigger.at, [&] { drawSwitch(painter, level(), trigger); });
    if (level().goal)
        at(*level().goal, [&] { drawGoal(painter, m_theme); });
}

void TerrainScene::paintBeacon(QPainter& painter, QPointF centre, const QColor& colour) {
    // A printer's dots are far smaller than a screen's.
    const double pixel = std::max(painter.device()->logicalDpiX() / 96.0, 1.0) / pixelsPerUnit(painter);
    QPainterPath ring;
    ring.addEllipse(centre, 0.7 + 5 * pixel, 0.7 + 5 * pixel);
    painter.strokePath(ring, roundPen(Qt::white, 4 * pixel));
    painter.strokePath(ring, roundPen(colour, 2.2 * pixel));
}

} // namespace bw::rolling
