#include "editor/render/scene.h"

#include "core/families.h"
#include "editor/render/theme.h"

#include <QPainter>

namespace bw {

BW_DEFINE_FACET(Artist, artist)

std::unique_ptr<Scene> makeScene(LevelPtr level, Projection projection, const QPalette& palette) {
    const Artist& artist = artistFor(level->kind());
    return artist.makeScene(std::move(level), projection, Theme(palette));
}

QTransform fitting(const QRectF& source, const QRectF& target) {
    const double scale = std::min(target.width() / source.width(), target.height() / source.height());
    const QPointF shift = target.center() - source.center() * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

QImage thumbnail(const LevelPtr& level, QSize pixels, const QPalette& palette) {
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    const std::unique_ptr<Scene> scene = makeScene(level, Projection::Play, palette);
    QPainter painter(&image);
    painter.setTransform(fitting(scene->boardBounds(), image.rect()));
    scene->paintStart(painter, scene->boardBounds());
    return image;
}

} // namespace bw
