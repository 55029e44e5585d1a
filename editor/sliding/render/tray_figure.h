#pragma once

#include "core/sliding/level.h"
#include "editor/render/emblem.h"
#include "editor/render/theme.h"

#include <QPainterPath>

namespace bw::sliding {

/// The picture of all that never moves: the frame, the floor, walls, gates, doors, fences and the exit.
class TrayFigure {
public:
    /// An opening in the frame, beside a rectangle of cells.
    struct Gap {
        QRectF cells;
        Direction way;
    };

    /// The level must outlive this.
    TrayFigure(const Level& level, const Theme& theme, Emblems teams);

    QRectF bounds() const;
    const std::optional<Gap>& exit() const { return m_exit; }
    void paintFloor(QPainter& painter) const;
    /// What stands up from the floor, and so is painted after the pieces.
    void paintDoorsAndFences(QPainter& painter) const;
    /// All that can be seen of a piece on its way out from `cells`.
    QPainterPath wayOut(const Piece& piece, const std::vector<Cell>& cells, Direction way) const;

private:
    std::optional<Gap> findExit() const;
    void paintExit(QPainter& painter, const Gap& exit, const QColor& floor) const;
    void paintGate(QPainter& painter, Cell cell) const;
    void paintDoor(QPainter& painter, const Door& door) const;

    const Level& m_level;
    Theme m_theme;
    Emblems m_teams;
    double m_frameWidth;
    QPainterPath m_floor;
    std::optional<Gap> m_exit;
};

} // namespace bw::sliding
