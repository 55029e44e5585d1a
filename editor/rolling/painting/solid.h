#pragma once

#include "core/model/geometry.h"

#include <QColor>
#include <QMatrix4x4>
#include <QTransform>

class QPainter;

namespace bw::rolling {

// In space, x counts columns, y counts rows and z is the height above the tiles.

/// From the ground to the isometric scene. The camera is turned only a little, so that each arrow key
/// plainly means one direction.
QTransform groundToScene();
QPointF projected(QPointF ground, double height);

/// A box anywhere in space.
class Solid {
public:
    /// Upright on `base`, between two heights.
    Solid(const QRectF& base, double bottom, double top);

    Solid moved(QPointF along, double up) const;
    /// Turned about the level line through `pivot` on the ground, so that its top leans towards `direction`.
    Solid tipped(QPointF pivot, Direction direction, double degrees) const;

    QPointF centreInScene() const;
    /// What is nearer the camera has more.
    double nearness() const;

    enum class Finish : std::uint8_t { Plain, Panelled };
    enum class Part : std::uint8_t { Whole, AboveGround };
    void paint(QPainter& painter, const QColor& colour, Finish finish, Part part = Part::Whole) const;

private:
    QVector3D centre() const { return m_shape.map(QVector3D(0.5F, 0.5F, 0.5F)); }

    QMatrix4x4 m_shape; ///< Maps the unit cube to the box.
};

} // namespace bw::rolling
