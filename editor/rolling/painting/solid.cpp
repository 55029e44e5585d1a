#include "editor/rolling/painting/solid.h"

#include "editor/painting/drawing.h"
#include "editor/painting/theme.h"

namespace bw::rolling {
namespace {

// The camera is turned by 22 degrees and looks down by 46.
constexpr double sinTurn = 0.374607;
constexpr double cosTurn = 0.927184;
constexpr double sinDown = 0.719340;
constexpr double cosDown = 0.694658;
constexpr QVector3D towardsCamera(float(-sinTurn* cosDown), float(cosTurn* cosDown), float(sinDown));

using Face = std::array<QVector3D, 4>;

QVector3D inSpace(QPointF ground, double height) {
    return {float(ground.x()), float(ground.y()), float(height)};
}

QPointF inScene(const QVector3D& point) {
    return projected(point.toPointF(), point.z());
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

QPolygonF polygonOf(const Face& face, const QMatrix4x4& shape, Solid::Part part) {
    const auto shows = [part](const QVector3D& point) {
        return part == Solid::Part::Whole || point.z() > -1e-3F;
    };
    QPolygonF polygon;
    QVector3D previous = shape.map(face.back());
    for (const QVector3D& corner : face) {
        const QVector3D point = shape.map(corner);
        if (shows(point) != shows(previous))
            polygon << inScene(previous + (point - previous) * (previous.z() / (previous.z() - point.z())));
        if (shows(point))
            polygon << inScene(point);
        previous = point;
    }
    return polygon;
}

/// A face that looks up keeps the colour as it is.
QColor lit(const QColor& colour, const QVector3D& normal) {
    const double shade = 0.27 - QVector3D::dotProduct(normal, {0.1F, 0.08F, 0.27F});
    return mixed(colour, QColor(10, 14, 40, colour.alpha()), std::max(shade, 0.0));
}

} // namespace

QTransform groundToScene() {
    return {cosTurn, -sinTurn * sinDown, sinTurn, cosTurn * sinDown, 0, 0};
}

QPointF projected(QPointF ground, double height) {
    return {ground.x() * cosTurn + ground.y() * sinTurn,
            (ground.y() * cosTurn - ground.x() * sinTurn) * sinDown - height * cosDown};
}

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

QPointF Solid::centreInScene() const {
    return inScene(centre());
}

double Solid::nearness() const {
    return QVector3D::dotProduct(centre(), towardsCamera);
}

void Solid::paint(QPainter& painter, const QColor& colour, Finish finish, Part part) const {
    const auto edge = [this](int axis) { return m_shape.column(axis).toVector3D(); };
    constexpr float border = 0.13F;
    const QVector3D panelInset(border / edge(0).length(), border / edge(1).length(),
                               border / edge(2).length());
    for (int axis = 0; axis < 3; ++axis) {
        const bool farSideShows = QVector3D::dotProduct(edge(axis), towardsCamera) > 0;
        const float side = farSideShows ? 1 : 0;
        const QColor tone = lit(colour, edge(axis).normalized() * (farSideShows ? 1 : -1));
        const QColor highlight = mixed(tone, QColor(255, 255, 255, colour.alpha()), 0.3);
        painter.setPen(finish == Finish::Panelled ? roundPen(highlight, 0.022) : QPen(Qt::NoPen));
        painter.setBrush(tone);
        painter.drawPolygon(polygonOf(cubeFace(axis, side, {}), m_shape, part));
        if (finish == Finish::Panelled) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(tone, highlight, 0.38));
            painter.drawPolygon(polygonOf(cubeFace(axis, side, panelInset), m_shape, part));
        }
    }
}

} // namespace bw::rolling
