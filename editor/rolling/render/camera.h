#pragma once

#include "core/model/geometry.h"

#include <QTransform>
#include <QVector3D>

namespace bw::rolling {

/// Looks down on the board from the south. In space, x counts columns, y counts rows and z is the height
/// above the tiles.
class Camera {
public:
    /// It is turned only a little to either side, so that each arrow key plainly means one direction.
    static constexpr double usualTurn = 22;

    /// Positive degrees look from the south-west. `pivot` is seen in the same place at any turn.
    explicit Camera(double turn = usualTurn, QPointF pivot = {});

    const QTransform& groundToScene() const { return m_groundToScene; }
    QPointF projected(QPointF ground, double height) const;
    QPointF projected(const QVector3D& point) const { return projected(point.toPointF(), point.z()); }
    /// From anything towards the camera.
    QVector3D sightLine() const { return m_sightLine; }
    bool looksFromWest() const { return m_sightLine.x() < 0; }

    /// Whether what is on `cell` can be painted before what is on `base`.
    bool isBehind(Cell cell, const QRectF& base) const;
    /// How much of the middle of `cell` an upright box hides, from 0 to 1.
    double shareHidden(Cell cell, const QRectF& base, double height) const;

private:
    QTransform m_groundToScene;
    QVector3D m_sightLine;
};

} // namespace bw::rolling
