#include "editor/design/map/map_picture.h"

#include "editor/render/drawing.h"

#include <cmath>

namespace bw {

MapColours::MapColours(const PositionMap& map, const Theme& theme)
    : m_map(map), m_theme(theme), m_countsFromStart(!map.dots[0].distanceToGoal) {
    for (const PositionMap::Dot& dot : map.dots)
        m_greatest = std::max<Length>(m_greatest, dot.distanceToGoal.value_or(0));
    if (m_countsFromStart)
        m_greatest = Length(map.graph->depthStarts().size()) - 1;
}

QColor MapColours::of(const PositionMap::Dot& dot) const {
    if (!m_countsFromStart && !dot.distanceToGoal)
        return dead();
    const Length distance = m_countsFromStart ? m_map.graph->depthOf(dot.node) : *dot.distanceToGoal;
    return at(double(distance) / double(std::max<Length>(m_greatest, 1)));
}

QColor MapColours::at(double share) const {
    const std::array stops{m_theme.pick(0xe8b730, 0xfbe56b), m_theme.pick(0x4cb36a, 0x74d68c),
                           m_theme.pick(0x1d8c9c, 0x35b1c4), m_theme.pick(0x3557a8, 0x5c83e6),
                           m_theme.pick(0x4a1f78, 0x8a58cf)};
    const double place = share * double(stops.size() - 1);
    const std::size_t below = std::min(std::size_t(place), stops.size() - 2);
    return mixed(stops[below], stops[below + 1], place - double(below));
}

MapPicture paintMap(const PositionMap& map, const QTransform& camera, QSize size, double pixelRatio,
                    const Theme& theme, const CancelToken& cancel) {
    MapPicture picture{QImage(size * pixelRatio, QImage::Format_RGB32), camera};
    picture.image.setDevicePixelRatio(pixelRatio);
    picture.image.fill(theme.backdrop);
    QPainter painter(&picture.image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF visible = grown(QRectF(QPointF(), size), 8);
    const double pixelsPerMove = camera.m11();
    const double crowding = map.dots.size() > 2000 ? 0.4 : 1;

    painter.setPen(QPen(faded(theme.ink, std::clamp(pixelsPerMove * crowding / 60, 0.05, 0.3)), 0));
    for (const auto& [a, b] : map.links) {
        const QLineF line = camera.map(QLineF(pointOf(map.dots[a]), pointOf(map.dots[b])));
        if ((visible.contains(line.p1()) || visible.contains(line.p2())) && !cancel.isCancelled())
            painter.drawLine(line);
    }

    const MapColours colours(map, theme);
    const double radius = std::clamp(pixelsPerMove * crowding * 0.3, 1.0, 6.0);
    painter.setPen(Qt::NoPen);
    for (const PositionMap::Dot& dot : map.dots) {
        const QPointF centre = camera.map(pointOf(dot));
        if (!visible.contains(centre) || cancel.isCancelled())
            continue;
        painter.setBrush(colours.of(dot));
        if (map.graph->isGoal(dot.node))
            painter.drawRect(grown(QRectF(centre, centre), radius));
        else
            painter.drawEllipse(centre, radius, radius);
    }
    painter.end();
    return picture;
}

} // namespace bw
