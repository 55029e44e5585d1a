#include "editor/rolling/render/terrain.h"

#include "editor/render/drawing.h"
#include "editor/rolling/render/marks.h"

#include <QPaintEngine>

namespace bw::rolling {

Terrain::Terrain(std::shared_ptr<const Level> level, Projection projection, const Theme& theme)
    : m_level(std::move(level)),
      m_projection(projection),
      m_theme(theme),
      m_crumbling(m_level->tiles.crumblingCells()) {
    std::vector<std::string> ids;
    for (const Bridge& bridge : m_level->bridges) {
        for (const Cell cell : bridge.cells)
            m_bridgeCells.emplace(cell, ids.size());
        ids.push_back(bridge.id);
        m_bridgeColours.push_back(colourOfName(bridge.id));
    }
    m_emblems = emblemsOf(ids);
}

Stance Terrain::atStart() const {
    Stance stance;
    for (std::size_t i = 0; i < std::min(level().bridges.size(), maxBridges); ++i)
        stance.extended |= std::uint64_t(level().bridges[i].extended) << i;
    return stance;
}

Tile Terrain::tileAt(Cell cell, const Stance& stance) const {
    const Tile tile = level().tiles.at(cell);
    if (tile != Tile::Crumbling)
        return tile;
    const auto index = std::size_t(std::ranges::lower_bound(m_crumbling, cell) - m_crumbling.begin());
    return index < maxCrumbling && stance.hasCrumbled(index) ? Tile::Void : tile;
}

std::optional<std::size_t> Terrain::bridgeAt(Cell cell) const {
    const auto found = m_bridgeCells.find(cell);
    return found == m_bridgeCells.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Cell> Terrain::gemsLeft(const Stance& stance) const {
    std::vector<Cell> gems;
    for (std::size_t i = 0; i < level().gems.size(); ++i)
        if (!hasBit(stance.collected, i))
            gems.push_back(level().gems[i]);
    return gems;
}

Sight Terrain::sightOf(const QPainter& painter, const QRectF& ground) const {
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

void Terrain::paintFromAfar(QPainter& painter, const Sight& sight, const Stance& stance) const {
    m_overview.paint(painter, level().tiles, sight.cells, m_theme);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const auto dot = [&](Cell cell, const QColor& colour) {
        if (sight.contains(cell))
            painter.fillRect(squareOf(cell), colour);
    };
    for (const auto& [cell, bridge] : m_bridgeCells)
        dot(cell, mixed(m_theme.backdrop, bridgeColour(bridge), hasBit(stance.extended, bridge) ? 1 : 0.3));
    for (const Cell cell : m_crumbling)
        dot(cell,
            tileAt(cell, stance) == Tile::Void ? m_theme.backdrop : tileColour(Tile::Crumbling, m_theme));
    for (const Switch& trigger : level().switches)
        dot(trigger.at, m_theme.ink);
    for (const Splitter& splitter : level().splitters)
        dot(splitter.at, splitterColour());
    for (const Teleporter& teleporter : level().teleporters)
        dot(teleporter.at, teleporterColour());
    for (const Cell gem : gemsLeft(stance))
        dot(gem, gemColour());
    for (const Cell goal : level().goal)
        dot(goal, m_theme.success);
}

void Terrain::paintMarks(QPainter& painter, const Sight& sight, const Stance& stance) const {
    const auto at = [&](Cell cell, const auto& draw) {
        if (sight.contains(cell))
            drawAt(painter, pointOf(cell), draw);
    };
    const auto paintGoal = [&](const QRectF& cells) {
        const PainterScope scope(painter);
        drawGoal(painter, cells, gemsLeft(stance).empty(), m_theme);
    };
    if (isFace(level().goal))
        paintGoal(extentOf(level().goal));
    else
        for (const Cell goal : level().goal)
            paintGoal(squareOf(goal));
    const std::vector<Teleporter>& teleporters = level().teleporters;
    for (std::size_t i = 0; i < teleporters.size(); ++i)
        if (const std::optional<Cell> to = teleporters[i].to)
            at(*to, [&] { drawTeleporterExit(painter, i); });
    for (const Splitter& splitter : level().splitters)
        for (const Cell cell : splitter.to)
            at(cell, [&] { drawArrival(painter); });
    for (std::size_t i = 0; i < teleporters.size(); ++i)
        at(teleporters[i].at, [&] { drawTeleporter(painter, i); });
    for (const Splitter& splitter : level().splitters)
        at(splitter.at, [&] { drawSplitter(painter); });
    for (const Switch& trigger : level().switches)
        at(trigger.at, [&] { paintSwitch(painter, trigger); });
}

void Terrain::paintSwitch(QPainter& painter, const Switch& trigger) const {
    constexpr std::size_t mostSigns = 3;
    std::vector<std::string> bridges;
    for (const Effect& effect : trigger.effects)
        if (bridges.size() < mostSigns && m_emblems.contains(effect.bridge))
            bridges.push_back(effect.bridge);
    const QColor colour = bridges.empty() ? QColor(0x5d6675) : m_emblems.at(bridges.front()).colour;
    paintSigns(painter, bridges, drawSwitch(painter, trigger.kind, colour), inkOn(colour));
}

void Terrain::paintBridge(QPainter& painter, std::size_t bridge, bool isExtended) const {
    const QColor colour = bridgeColour(bridge);
    const QColor ink = isExtended ? inkOn(colour) : mixed(colour, Qt::white, m_theme.dark ? 0.3 : 0);
    if (isExtended)
        drawPlanks(painter);
    else
        drawBridgeGap(painter, ink);
    paintSigns(painter, {level().bridges[bridge].id}, grown(squareOf({}), -0.22), ink);
}

void Terrain::paintSigns(QPainter& painter, const std::vector<std::string>& bridges, const QRectF& box,
                         const QColor& ink) const {
    QString names;
    const double room = box.width() / double(std::max<std::size_t>(bridges.size(), 1));
    QPointF centre(box.left() + room / 2, box.center().y());
    for (const std::string& id : bridges) {
        if (m_projection == Projection::Plan)
            names += plainLine(id);
        else
            drawEmblem(painter, m_emblems.at(id).shape, centre, std::min(room * 0.42, 0.15), ink);
        centre.rx() += room;
    }
    drawLabel(painter, box, names, ink, 0.36);
}

void Terrain::paintHint(QPainter& painter, const Frame& hint) const {
    if (hint.route.empty())
        return;
    const PainterScope scope(painter);
    const QColor colour = hint.refusal ? m_theme.danger : m_theme.hint;
    const Direction way = hint.move->path.front();
    const QRectF rest = extentOf(hint.route.back());
    painter.setPen(roundPen(colour, 0.06));
    painter.setBrush(faded(colour, 0.35));
    painter.drawRoundedRect(grown(rest, -0.06), 0.08, 0.08);
    const QPointF inset = pointOf(offsetOf(way)) * 0.14;
    drawArrow(painter, {edgeOf(extentOf(hint.route.front()), way) + inset, edgeOf(rest, way) - inset}, colour,
              0.16);
}

void Terrain::paintBeacon(QPainter& painter, QPointF centre, const QColor& colour) {
    // A printer's dots are far smaller than a screen's.
    const double pixel = std::max(painter.device()->logicalDpiX() / 96.0, 1.0) / pixelsPerUnit(painter);
    QPainterPath ring;
    ring.addEllipse(centre, 0.7 + 5 * pixel, 0.7 + 5 * pixel);
    painter.strokePath(ring, roundPen(Qt::white, 4 * pixel));
    painter.strokePath(ring, roundPen(colour, 2.2 * pixel));
}

} // namespace bw::rolling
