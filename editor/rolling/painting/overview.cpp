#include "editor/rolling/painting/overview.h"

#include "editor/painting/drawing.h"
#include "editor/rolling/painting/marks.h"

#include <QPaintEngine>

#include <bit>

namespace bw::rolling {
namespace {

constexpr int chunk = TileMap::chunkSide;
constexpr int coarsestStep = 8;

constexpr auto bitsInByte = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned byte = 0; byte < counts.size(); ++byte)
        counts[byte] = std::uint8_t(std::popcount(byte));
    return counts;
}();

/// The colour of a pixel of `area` cells, at index solid * (area + 1) + firm.
std::vector<QRgb> blends(int area, const Theme& theme) {
    std::vector<QRgb> colours((std::size_t(area) + 1) * (std::size_t(area) + 1));
    const QColor fragile = tileColour(Tile::Fragile, theme);
    const QColor floor = mixed(tileColour(Tile::Floor, theme), Qt::black, 0.1);
    for (int solid = 1; solid <= area; ++solid)
        for (int firm = 0; firm <= solid; ++firm) {
            // A thin path must not fade away.
            const double cover = 0.3 + 0.7 * solid / area;
            const int blend = solid * (area + 1) + firm;
            colours[std::size_t(blend)] =
                qPremultiply(faded(mixed(fragile, floor, double(firm) / solid), cover).rgba());
        }
    return colours;
}

} // namespace

void Overview::paint(QPainter& painter, const TileMap& tiles, const QRect& cells, const Theme& theme) {
    if (cells.isEmpty())
        return;
    const bool onPaper = painter.paintEngine()->type() != QPaintEngine::Raster;
    const double pixels = pixelsPerUnit(painter) * painter.device()->devicePixelRatioF();
    int step = 1;
    while (!onPaper && step < coarsestStep && step * pixels < 0.8)
        step *= 2;
    const bool chequered = pixels >= 3;

    if (step != m_step || chequered != m_chequered || !m_cells.contains(cells)) {
        m_step = step;
        m_chequered = chequered;
        m_cells = QRect(QPoint(cells.left() / chunk * chunk, cells.top() / chunk * chunk),
                        QPoint(cells.right() | (chunk - 1), cells.bottom() | (chunk - 1)));
        render(tiles, theme);
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !onPaper && pixels < 2);
    painter.drawImage(QRectF(m_cells), m_image);
}

void Overview::render(const TileMap& tiles, const Theme& theme) {
    m_image = QImage(m_cells.size() / m_step, QImage::Format_ARGB32_Premultiplied);
    const int area = m_step * m_step;
    const std::vector<QRgb> colours = blends(area, theme);
    const std::uint64_t mask = (std::uint64_t(1) << m_step) - 1;
    const int perChunk = chunk / m_step;

    for (int y = 0; y < m_image.height(); ++y) {
        auto* pixel = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        const int top = m_cells.top() + y * m_step;
        for (int column = m_cells.left(); column <= m_cells.right(); column += chunk) {
            std::array<int, chunk> blend{};
            for (int row = top; row < std::min(top + m_step, tiles.size().rows); ++row) {
                TileMap::RowBits bits = tiles.rowBits(row, column / chunk);
                for (int* sum = blend.data(); bits.solid != 0; bits.solid >>= m_step, bits.firm >>= m_step)
                    *sum++ += bitsInByte[bits.solid & mask] * (area + 1) + bitsInByte[bits.firm & mask];
            }
            for (int x = 0; x < perChunk; ++x) {
                const QRgb colour = colours[std::size_t(blend[std::size_t(x)])];
                const bool shaded = m_chequered && (x + y) % 2 == 1;
                *pixel++ = shaded ? colour - ((colour >> 4U) & 0x0f0f0fU) : colour;
            }
        }
    }
}

} // namespace bw::rolling
