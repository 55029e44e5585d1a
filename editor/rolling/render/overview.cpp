#include "editor/rolling/render/overview.h"

#include "core/platform/memory_limit.h"
#include "editor/render/drawing.h"
#include "editor/rolling/render/marks.h"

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

/// Red, green, blue and a count of tiles, 16 bits each, so that one addition mixes a tile into a pixel.
using Mix = std::uint64_t;

Mix mixOf(Tile tile, const Theme& theme) {
    const QColor colour = mixed(tileColour(tile, theme), Qt::black, tile == Tile::Floor ? 0.1 : 0);
    return Mix(colour.red()) | Mix(colour.green()) << 16U | Mix(colour.blue()) << 32U | Mix(1) << 48U;
}

QRgb colourOf(Mix mix, int area) {
    const auto part = [mix](unsigned index) { return int(mix >> (16 * index) & 0xffffU); };
    const int count = part(3);
    // A thin path must not fade away.
    return count == 0 ? 0
                      : qPremultiply(qRgba(part(0) / count, part(1) / count, part(2) / count,
                                           77 + 178 * count / area));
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
    const QSize size = m_cells.size() / m_step;
    constexpr std::size_t bytesForAPixel = 10; // With the copies that a file's writer makes.
    platform::requireRoom(std::size_t(size.width()) * std::size_t(size.height()) * bytesForAPixel);
    m_image = QImage(size, QImage::Format_ARGB32_Premultiplied);
    std::array<Mix, allTiles.size()> mixes{};
    std::ranges::transform(allTiles, mixes.begin(), [&](Tile tile) { return mixOf(tile, theme); });
    const std::uint64_t mask = (std::uint64_t(1) << m_step) - 1;
    const int perChunk = chunk / m_step;
    // Few mixes occur, and dividing is slow.
    std::array<std::pair<Mix, QRgb>, 256> known{};

    for (int y = 0; y < m_image.height(); ++y) {
        auto* pixel = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        const int top = m_cells.top() + y * m_step;
        for (int column = m_cells.left(); column <= m_cells.right(); column += chunk) {
            std::array<Mix, chunk> sums{};
            for (int row = top; row < std::min(top + m_step, tiles.size().rows); ++row) {
                const auto [solid, firm, other] = tiles.rowBits(row, column / chunk);
                const std::array<std::uint64_t, allTiles.size()> columns{
                    0,           solid & ~firm & ~other, firm & ~other, other & ~solid, other & solid & ~firm,
                    other & firm};
                for (std::size_t tile = 1; tile < allTiles.size(); ++tile) {
                    Mix* sum = sums.data();
                    for (std::uint64_t rest = columns[tile]; rest != 0; rest >>= m_step)
                        *sum++ += bitsInByte[rest & mask] * mixes[tile];
                }
            }
            for (int x = 0; x < perChunk; ++x) {
                const Mix sum = sums[std::size_t(x)];
                auto& [mix, colour] = known[sum * 0x9e3779b97f4a7c15 >> 56U];
                if (std::exchange(mix, sum) != sum)
                    colour = colourOf(sum, m_step * m_step);
                const bool shaded = m_chequered && (x + y) % 2 == 1;
                *pixel++ = shaded ? colour - ((colour >> 4U) & 0x0f0f0fU) : colour;
            }
        }
    }
}

} // namespace bw::rolling
