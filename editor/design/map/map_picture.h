#pragma once

#include "core/analysis/position_map.h"
#include "editor/render/theme.h"

#include <QImage>
#include <QTransform>

namespace bw {

/// A map's dots and links, painted once through some camera.
struct MapPicture {
    QImage image;
    QTransform camera; ///< From the map to the image, before any scaling for a dense screen.
};

/// The distance that colours a dot: to the goal, or from the start where no such distance is known.
class MapColours {
public:
    MapColours(const PositionMap& map, const Theme& theme);

    bool countsFromStart() const { return m_countsFromStart; }
    Length greatest() const { return m_greatest; }
    QColor of(const PositionMap::Dot& dot) const;
    /// From 0, the nearest, to 1. Lightness changes all the way, so the scale needs no sense of hue.
    QColor at(double share) const;
    QColor dead() const { return mixed(m_theme.backdrop, m_theme.ink, 0.35); }

private:
    const PositionMap& m_map;
    Theme m_theme;
    bool m_countsFromStart;
    Length m_greatest = 0;
};

inline QPointF pointOf(const PositionMap::Dot& dot) {
    return {dot.x, dot.y};
}

/// May be called on any thread.
MapPicture paintMap(const PositionMap& map, const QTransform& camera, QSize size, double pixelRatio,
                    const Theme& theme, const CancelToken& cancel);

} // namespace bw
