#include "editor/rolling/render/solid.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

namespace bw::rolling {
namespace {

using Face = std::array<QVector3D, 4>;

QVector3D inSpace(QPointF ground, double height) {
    return {float(ground.x()), float(ground.y()), float(height)};
}

/// One face of the unit cube, drawn in from its edges by `inset` along each axis.
Face cubeFace(int axis, float side, const QVector3D& inset) {
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    Face face;
    for (std::size_t i = 0; i < face.size(); ++i) {
        face[i][axis] = side;
        face[i][first] = i == 1 || i == 2 ? 1 - inset[first] : inset[first];
        face[i][second] = i >= 2 ? 1 - inset[second] : inset[second];
    }
    return face;
}

QPolygonF polygonOf(const Face& face, const QMatrix4x4& shape, const Camera& camera, Solid::Part part) {
    const auto shows = [part](const QVector3D& point) {
        return part == Solid::Part::Whole || point.z() > -1e-3F;
    };
    QPolygonF polygon;
    QVector3D previous = shape.map(face.back());
    for (const QVector3D& corner : face) {
        const QVector3D point = shape.map(corner);
        if (shows(point) != shows(previous))
            polygon << camera.projected(previous +
                                        (point - previous) * (previous.z() / (previous.z() - point.z())));
        if (shows(point))
            polygon << camera.projected(point);
        previous = point;
    }
    return polygon;
}

/// A face that looks up keeps the colour as it is.
QColor lit(const QColor& colour, const QVector3D& normal) {
    const double shade = 0.34 - QVector3D::dotProduct(normal, {-0.13F, -0.02F, 0.34F});
    return mixed(colour, QColor(10, 14, 40, colour.alpha()), std::max(shade, 0.0));
}

} // namespace

Solid::Solid(const QRectF& base, double bottom, double top) {
    m_shape.translate(inSpace(base.topLeft(), bottom));
    m_shape.scale(inSpace({base.width(), base.height()}, top - bottom));
}

Solid Solid::moved(QPointF along, double up) const {
    QMatrix4x4 shift;
    shift.translate(inSpace(along, up));
    Solid result = *this;
    result.m_shape = shift * m_shape;
    return result;
}

Solid Solid::tipped(QPointF pivot, Direction direction, double degrees) const {
    QMatrix4x4 turn;
    turn.rotate(float(degrees), QVector3D::crossProduct({0, 0, 1}, inSpace(pointOf(offsetOf(direction)), 0)));
    Solid result = moved(-pivot, 0);
    result.m_shape = turn * result.m_shape;
    return result.moved(pivot, 0);
}

QPolygonF Solid::cast(QPointF lean) const {
    QPolygonF corners;
    for (const float side : {0.0F, 1.0F})
        for (const QVector3D& corner : cubeFace(2, side, {})) {
            const QVector3D point = m_shape.map(corner);
            corners << point.toPointF() + lean * std::max(point.z(), 0.0F);
        }
    return corners;
}

QRectF Solid::footprint() const {
    return cast({}).boundingRect();
}

QPolygonF Solid::shadow() const {
    // The hull of the corners: one half from left to right, and the other back again.
    QPolygonF corners = cast({0.34, 0.16});
    std::ranges::sort(corners, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2; ++half) {
        const qsizetype kept = hull.size() + 1;
        const auto bendsBack = [&](QPointF next) {
            const QPointF before = hull.last() - hull[hull.size() - 2];
            const QPointF after = next - hull.last();
            return before.x() * after.y() <= before.y() * after.x();
        };
        for (const QPointF corner : std::as_const(corners)) {
            while (hull.size() > kept && bendsBack(corner))
                hull.removeLast();
            hull << corner;
        }
        std::ranges::reverse(corners);
    }
    return hull;
}

void Solid::paint(QPainter& painter, const Camera& camera, const QColor& colour, Finish finish,
                  Part part) const {
    const auto edge = [this](int axis) { return m_shape.column(axis).toVector3D(); };
    constexpr float border = 0.13F;
    const QVector3D panelInset(border / edge(0).length(), border / edge(1).length(),
                               border / edge(2).length());
    for (int axis = 0; axis < 3; ++axis) {
        const bool farSideShows = QVector3D::dotProduct(edge(axis), camera.sightLine()) > 0;
        const float side = farSideShows ? 1 : 0;
        const QColor tone = lit(colour, edge(axis).normalized() * (farSideShows ? 1 : -1));
        const QColor highlight = mixed(tone, QColor(255, 255, 255, colour.alpha()), 0.3);
        painter.setPen(finish == Finish::Panelled || axis == 2 ? roundPen(highlight, 0.022)
                                                               : QPen(Qt::NoPen));
        painter.setBrush(tone);
        painter.drawPolygon(polygonOf(cubeFace(axis, side, {}), m_shape, camera, part));
        if (finish == Finish::Panelled) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(tone, highlight, 0.38));
            painter.drawPolygon(polygonOf(cubeFace(axis, side, panelInset), m_shape, camera, part));
        }
    }
}

} // namespace bw::rolling
