#pragma once

#include "editor/rolling/render/camera.h"

#include <QColor>
#include <QMatrix4x4>
#include <QPolygonF>

class QPainter;

namespace bw::rolling {

/// A box anywhere in space.
class Solid {
public:
    /// Upright on `base`, between two heights.
    Solid(const QRectF& base, double bottom, double top);

    Solid moved(QPointF along, double up) const;
    /// Turned about the level line through `pivot` on the ground, so that its top leans towards `direction`.
    Solid tipped(QPointF pivot, Direction direction, double degrees) const;

    QVector3D centre() const { return m_shape.map(QVector3D(0.5F, 0.5F, 0.5F)); }
    /// The ground under it.
    QRectF footprint() const;
    /// The ground that it keeps the light from.
    QPolygonF shadow() const;

    enum class Finish : std::uint8_t { Bevelled, Panelled };
    enum class Part : std::uint8_t { Whole, AboveGround };
    void paint(QPainter& painter, const Camera& camera, const QColor& colour, Finish finish,
               Part part = Part::Whole) const;

private:
    /// Its eight corners, cast on the ground by a light that leans so far for each unit of height.
    QPolygonF cast(QPointF lean) const;

    QMatrix4x4 m_shape; ///< Maps the unit cube to the box.
};

} // namespace bw::rolling
