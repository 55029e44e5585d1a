#pragma once

#include "core/sliding/level.h"

#include <QColor>
#include <QPainterPath>

class QPainter;

namespace bw::sliding {

/// The user's colour for a piece; failing that a warm one if a goal wants it, or else one for its shape.
QColor pieceColour(const Level& level, const Piece& piece);

/// The picture of one piece, with the top left of its bounding box at the origin.
class PieceFigure {
public:
    /// `piece` need not be one of the level's own.
    PieceFigure(const Level& level, const Piece& piece);

    /// Its label, with its id if the label alone does not tell it from the others.
    QString name() const;
    /// A point well inside it.
    QPointF heart() const { return m_panels.empty() ? QPointF() : m_panels.front().center(); }

    void paintShadow(QPainter& painter, bool lifted) const;
    void paintBody(QPainter& painter) const;
    /// With the marks for its axis, its gate pass and its goal.
    void paintLabel(QPainter& painter) const;
    /// The rods that hold separate parts together, which pass over other pieces.
    void paintTies(QPainter& painter) const;
    void paintHalo(QPainter& painter, const QColor& colour) const;
    /// The tint on the floor where the piece must end.
    void paintGoalFloor(QPainter& painter) const;
    /// The outline of that place, to be seen over whatever lies there.
    void paintGoalOutline(QPainter& painter, bool crowded) const;
    /// Says whose place it is.
    void paintGoalTag(QPainter& painter) const;

private:
    void paintMarks(QPainter& painter, const QColor& ink) const;

    QColor m_colour;
    QString m_label;
    QString m_id; ///< Empty unless it is needed beside the label.
    Axis m_axis;
    bool m_passesGates;
    bool m_hasGoal;
    QPainterPath m_rim;
    QPainterPath m_body;
    QPainterPath m_face;
    std::vector<QRectF> m_panels; ///< Where each separate part bears the label.
};

} // namespace bw::sliding
