#include "editor/rolling/render/camera.h"

#include "editor/render/drawing.h"

#include <QtMath>

namespace bw::rolling {
namespace {

// It looks down by 50 degrees.
constexpr double sinDown = 0.766044;
constexpr double cosDown = 0.642788;

} // namespace

Camera::Camera(double turn, QPointF pivot) {
    m_groundToScene.scale(1, sinDown)
        .translate(pivot.x(), pivot.y())
        .rotate(-turn)
        .translate(-pivot.x(), -pivot.y());
    const double angle = qDegreesToRadians(turn);
    m_sightLine = {float(-std::sin(angle) * cosDown), float(std::cos(angle) * cosDown), float(sinDown)};
}

QPointF Camera::projected(QPointF ground, double height) const {
    return m_groundToScene.map(ground) - QPointF(0, height * cosDown);
}

bool Camera::isBehind(Cell cell, const QRectF& base) const {
    const QPointF centre = centreOf(cell);
    return centre.y() < base.top() ||
           (centre.y() < base.bottom() &&
            (looksFromWest() ? centre.x() > base.left() : centre.x() < base.right()));
}

double Camera::shareHidden(Cell cell, const QRectF& base, double height) const {
    constexpr int stepsUp = 24;
    constexpr Size samples{3, 3};
    const QPointF rise = m_sightLine.toPointF() * height / sinDown;
    int hidden = 0;
    for (std::size_t i = 0; i < samples.area(); ++i) {
        const QPointF point = centreOf(cell) + pointOf(samples.cellAt(i) - Cell{1, 1}) * 0.25;
        int step = 0;
        while (step <= stepsUp && !base.contains(point + rise * step / stepsUp))
            ++step;
        hidden += int(step <= stepsUp);
    }
    return hidden / double(samples.area());
}

} // namespace bw::rolling
