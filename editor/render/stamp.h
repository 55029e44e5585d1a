#pragma once

#include <QImage>
#include <QTransform>

#include <functional>

class QPainter;

namespace bw {

/// A small picture that is painted in many places. In bulk on a screen it is drawn once and copied,
/// which is many times quicker and at most half a pixel out of place.
class Stamp {
public:
    using Draw = std::function<void(QPainter&)>;

    /// `draw` keeps within `bounds`. The painter may be scaled but not turned, and stays so meanwhile.
    Stamp(QPainter& painter, const QRectF& bounds, Draw draw, bool inBulk);

    void paintAt(QPointF offset) const;

private:
    QPainter& m_painter;
    Draw m_draw;
    QTransform m_toWorld;
    QImage m_sprite;
    QPointF m_spriteOffset;
};

} // namespace bw
