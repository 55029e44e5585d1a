#include "editor/render/export/still.h"

#include "core/platform/memory_limit.h"
#include "editor/render/drawing.h"
#include "editor/render/scene.h"
#include "editor/render/theme.h"

#include <QBuffer>
#include <QPalette>
#include <QSvgGenerator>

namespace bw {
namespace {

class Still {
public:
    Still(const LevelPtr& level, int longestSide) {
        // A very large board can be read only from above.
        constexpr int longestSideAsPlayed = 100;
        constexpr double pixelsPerCell = 120;
        const int side = std::max(level->size().rows, level->size().columns);
        const bool asPlayed = side <= longestSideAsPlayed;
        m_scene = makeScene(level, asPlayed ? Projection::Play : Projection::Plan, paperPalette());
        m_area = grown(m_scene->bounds(), 0.25 + side / 150.0);
        const double mostPixels = side <= 32 ? 1800 : 4200;
        const double extent = std::max(m_area.width(), m_area.height());
        const double pixels = longestSide > 0 ? longestSide : std::min(pixelsPerCell * extent, mostPixels);
        m_size = (m_area.size() * pixels / extent).toSize().expandedTo({1, 1});
    }

    QSize size() const { return m_size; }

    void paintOn(QPaintDevice& device) const {
        QPainter painter(&device);
        painter.fillRect(QRect({}, m_size), Qt::white);
        painter.setTransform(fitting(m_area, QRect({}, m_size)));
        m_scene->paintStart(painter, m_area);
    }

private:
    std::unique_ptr<Scene> m_scene;
    QRectF m_area;
    QSize m_size;
};

} // namespace

QByteArray stillPng(const LevelPtr& level, int longestSide) {
    const Still still(level, longestSide);
    constexpr std::size_t bytesForAPixel = 6; // With what the scene and the PNG writer take.
    platform::requireRoom(std::size_t(still.size().width()) * std::size_t(still.size().height()) *
                          bytesForAPixel);
    QImage image(still.size(), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    still.paintOn(image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray stillSvg(const LevelPtr& level, int longestSide) {
    const Still still(level, longestSide);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(still.size());
    generator.setViewBox(QRect({}, still.size()));
    generator.setTitle(QStringLiteral("?"));
    generator.setDescription(QStringLiteral("Blockwright"));
    still.paintOn(generator);

    // Only some versions of Qt escape a title, so it goes in afterwards.
    const QString title = plainLine(level->annotations.description.title).toHtmlEscaped();
    QByteArray svg = buffer.data();
    svg.replace("<title>?<", QByteArray("<title>" + title.toUtf8() + '<'));
    // The reader's machine may well lack this one's font.
    return svg.replace("\" font-size=\"", ", sans-serif\" font-size=\"");
}

} // namespace bw
