#include "editor/render/export/gif_writer.h"

#include <gif_lib.h>

namespace bw {
namespace {

constexpr int gifColourCount = 256;
constexpr GifPixelType unchangedPixel = gifColourCount - 1;

int appendBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

/// Writing to memory, giflib fails only for want of it.
void expectSuccess(int status) {
    if (status == GIF_ERROR)
        throw std::bad_alloc();
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), std::size_t(image.width())};
}

} // namespace

GifWriter::GifWriter(const std::vector<QImage>& samples)
    : m_table(samples, gifColourCount - 1), m_previous(samples.front().size(), QImage::Format_RGB32) {
    // No opaque pixel has this value, so the first frame is written whole.
    std::fill_n(m_previous.bits(), m_previous.sizeInBytes(), 0);
    m_file = EGifOpen(&m_bytes, appendBytes, nullptr);
    expectSuccess(m_file ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(m_file, true);

    std::array<GifColorType, gifColourCount> colours{};
    std::ranges::transform(m_table.colours(), colours.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                            GifByteType(qBlue(colour))};
    });
    const ColorMapObject map{gifColourCount, 8, false, colours.data()};
    expectSuccess(EGifPutScreenDesc(m_file, m_previous.width(), m_previous.height(), 8, 0, &map));

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    expectSuccess(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
    expectSuccess(EGifPutExtensionBlock(m_file, int(looping.size()), looping.data()));
    expectSuccess(EGifPutExtensionBlock(m_file, int(forEver.size()), forEver.data()));
    expectSuccess(EGifPutExtensionTrailer(m_file));
}

GifWriter::~GifWriter() {
    if (m_file)
        EGifCloseFile(m_file, nullptr);
}

QRect GifWriter::changedPart(const QImage& frame) const {
    QRect changed;
    for (int y = 0; y < frame.height(); ++y) {
        const std::span<const QRgb> now = rowOf(frame, y);
        const std::span<const QRgb> before = rowOf(m_previous, y);
        if (std::equal(now.begin(), now.end(), before.begin()))
            continue;
        const auto left = std::mismatch(now.begin(), now.end(), before.begin()).first - now.begin();
        const auto right = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
        changed |= QRect(int(left), y, int(right - left), 1);
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

void GifWriter::add(const QImage& frame, int centiseconds) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, unchangedPixel};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    expectSuccess(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, int(extension.size()), extension.data()));

    const QRect part = changedPart(frame);
    expectSuccess(EGifPutImageDesc(m_file, part.x(), part.y(), part.width(), part.height(), false, nullptr));
    std::vector<GifPixelType> line(std::size_t(part.width()));
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const QRgb* now = rowOf(frame, y).data() + part.x();
        const QRgb* before = rowOf(m_previous, y).data() + part.x();
        for (std::size_t x = 0; x < line.size(); ++x) {
            // A run of one value packs best, whether it is a colour or "unchanged".
            if (x > 0 && now[x] == now[x - 1] && line[x - 1] != unchangedPixel)
                line[x] = line[x - 1];
            else
                line[x] = now[x] == before[x] ? unchangedPixel : m_table.nearest(now[x]);
        }
        expectSuccess(EGifPutLine(m_file, line.data(), part.width()));
    }
    m_previous = frame;
}

QByteArray GifWriter::finish() {
    expectSuccess(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_bytes;
}

} // namespace bw
