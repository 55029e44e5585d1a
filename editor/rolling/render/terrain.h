#pragma once

#include "core/rolling/rules.h"
#include "editor/render/emblem.h"
#include "editor/render/scene.h"
#include "editor/rolling/render/overview.h"

namespace bw::rolling {

/// The part of the board in sight, and how finely to paint it.
struct Sight {
    QRect cells; ///< Columns by rows.
    bool inBulk = false;
    bool fromAfar = false; ///< Too many tiles, too small, to draw each.

    bool contains(Cell cell) const { return cells.contains(cell.column, cell.row); }
};

constexpr bool hasBit(std::uint64_t bits, std::size_t index) {
    return index < 64 && ((bits >> index) & 1U) != 0;
}

/// What lies flat on the board of a level, which may be faulty, for both projections. Unless a function says
/// otherwise, its painter is set to the ground: cell [row, column] is the unit square at x = column, y = row.
class Terrain {
public:
    /// The plan names a bridge by its id, and play by an emblem.
    Terrain(std::shared_ptr<const Level> level, Projection projection, const Theme& theme);

    const Level& level() const { return *m_level; }
    const Theme& theme() const { return m_theme; }
    /// All but the block, which a faulty level may lack.
    Stance atStart() const;
    /// Void once it has crumbled.
    Tile tileAt(Cell cell, const Stance& stance) const;
    std::optional<std::size_t> bridgeAt(Cell cell) const;
    QColor bridgeColour(std::size_t bridge) const { return m_bridgeColours[bridge]; }
    std::vector<Cell> gemsLeft(const Stance& stance) const;
    bool isFace(const std::vector<Cell>& cells) const { return !cells.empty() && level().isFace(cells); }

    Sight sightOf(const QPainter& painter, const QRectF& ground) const;
    void paintFromAfar(QPainter& painter, const Sight& sight, const Stance& stance) const;
    /// The goal, switches, splitters and teleporters.
    void paintMarks(QPainter& painter, const Sight& sight, const Stance& stance) const;
    /// The top of a bridge's cell or the gap that it leaves, in the unit square.
    void paintBridge(QPainter& painter, std::size_t bridge, bool isExtended) const;
    /// Where a move that has been played from some position lands.
    void paintHint(QPainter& painter, const Frame& hint) const;
    /// A ring of a fixed size on the screen, round what would be too small to find. In scene units.
    static void paintBeacon(QPainter& painter, QPointF centre, const QColor& colour);

private:
    void paintSwitch(QPainter& painter, const Switch& trigger) const;
    void paintSigns(QPainter& painter, const std::vector<std::string>& bridges, const QRectF& box,
                    const QColor& ink) const;

    std::shared_ptr<const Level> m_level;
    Projection m_projection;
    Theme m_theme;
    std::map<Cell, std::size_t> m_bridgeCells;
    std::vector<QColor> m_bridgeColours;
    Emblems m_emblems;
    std::vector<Cell> m_crumbling;
    mutable Overview m_overview;
};

} // namespace bw::rolling
