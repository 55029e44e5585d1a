#include "editor/render/stamp.h"

#include "editor/render/drawing.h"

#include <QPaintEngine>

#include <cmath>

namespace bw {

Stamp::Stamp(QPainter& painter, const QRectF& bounds, Draw draw, bool inBulk)
    : m_painter(painter), m_draw(std::move(draw)), m_toWorld(painter.worldTransform()) {
    if (!inBulk || painter.paintEngine()->type() != QPaintEngine::Raster)
        return;
    const double density = painter.device()->devicePixelRatioF();
    const QTransform toPixels = QTransform::fromScale(m_toWorld.m11() * density, m_toWorld.m22() * density);
    const QRect pixels = toPixels.mapRect(bounds).toAlignedRect();
    m_sprite = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    m_sprite.fill(Qt::transparent);
    {
        QPainter spritePainter(&m_sprite);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        spritePainter.setTransform(toPixels * QTransform::fromTranslate(-pixels.left(), -pixels.top()));
        m_draw(spritePainter);
    }
    m_sprite.setDevicePixelRatio(density);
    m_spriteOffset = pixels.topLeft();
}

void Stamp::paintAt(QPointF offset) const {
    if (m_sprite.isNull()) {
        const PainterScope scope(m_painter);
        m_painter.translate(offset);
        m_draw(m_painter);
        return;
    }
    const double density = m_sprite.devicePixelRatio();
    const QPointF pixel = m_toWorld.map(offset) * density + m_spriteOffset;
    m_painter.setWorldTransform({});
    m_painter.drawImage(QPointF(std::round(pixel.x()), std::round(pixel.y())) / density, m_sprite);
    m_painter.setWorldTransform(m_toWorld);
}

} // namespace bw
