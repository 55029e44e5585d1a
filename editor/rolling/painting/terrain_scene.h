#pragma once

#include "core/rolling/level.h"
#include "editor/painting/scene.h"
#include "editor/rolling/painting/overview.h"

#include <map>

namespace bw::rolling {

/// What the plan and the isometric view share. Unless a function says otherwise, its painter is set
/// to the ground: cell [row, column] is the unit square at x = column, y = row.
class TerrainScene : public Scene {
public:
    double seconds(const Frame& frame) const override;
    QString moverName(const Move& move) const override;

protected:
    /// The part of the board in sight, and how finely to paint it.
    struct Sight {
        QRect cells; ///< Columns by rows.
        bool inBulk = false;
        bool fromAfar = false; ///< Too many tiles, too small, to draw each.

        bool contains(Cell cell) const { return cells.contains(cell.column, cell.row); }
    };

    TerrainScene(std::shared_ptr<const Level> level, const Theme& theme);

    const Level& level() const { return *m_level; }
    const Theme& theme() const { return m_theme; }
    std::optional<std::size_t> bridgeAt(Cell cell) const;
    std::uint64_t bridgesAtStart() const;

    Sight sightOf(const QPainter& painter, const QRectF& ground) const;
    void paintFromAfar(QPainter& painter, const Sight& sight, std::uint64_t extended) const;
    /// The goal, the switches and the splitters.
    void paintMarks(QPainter& painter, const Sight& sight) const;
    /// A ring of a fixed size on the screen, round what would be too small to find. In scene units.
    static void paintBeacon(QPainter& painter, QPointF centre, const QColor& colour);

private:
    std::shared_ptr<const Level> m_level;
    Theme m_theme;
    std::map<Cell, std::size_t> m_bridgeCells;
    mutable Overview m_overview;
};

constexpr bool isExtended(std::uint64_t extended, std::size_t bridge) {
    return bridge < maxBridges && ((extended >> bridge) & 1U) != 0;
}

std::unique_ptr<Scene> makePlanScene(std::shared_ptr<const Level> level, const Theme& theme);
std::unique_ptr<Scene> makeIsometricScene(std::shared_ptr<const Level> level, const Theme& theme);

} // namespace bw::rolling
