#include "editor/picture/pixels.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace bw::picture {
namespace {

constexpr int longestSide = 1200;

std::optional<Diagnostic> faultInSize(QSize size) {
    if (qint64(size.width()) * size.height() <= mostPixels)
        return std::nullopt;
    return error(phrase("picture-too-large", "The picture has %1×%2 pixels, and the limit is %3 million.")
                     .with(size.width(), size.height(), mostPixels / 1'000'000));
}

double scaleFor(QSize size) {
    return std::min(1.0, double(longestSide) / std::max(size.width(), size.height()));
}

QSize reduced(QSize size) {
    return (size * scaleFor(size)).expandedTo({1, 1});
}

QImage onWhite(const QImage& image) {
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

} // namespace

bool isPicture(std::string_view opening) {
    return opening.starts_with("\x89PNG") || opening.starts_with("\xff\xd8\xff");
}

Result<Picture> decodePicture(std::string_view bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (std::optional<Diagnostic> fault = faultInSize(size))
        return std::move(*fault);
    reader.setAutoTransform(true);
    if (!size.isEmpty())
        reader.setScaledSize(reduced(size));
    const QImage image = size.isEmpty() ? QImage() : reader.read();
    if (image.isNull())
        return error(phrase("picture-damaged", "The picture is damaged or cut short."));
    return Picture{onWhite(image), scaleFor(size)};
}

Result<Picture> pictureOf(const QImage& image) {
    if (std::optional<Diagnostic> fault = faultInSize(image.size()))
        return std::move(*fault);
    return Picture{
        onWhite(image.scaled(reduced(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)),
        scaleFor(image.size())};
}

bool BoardPlace::isSound() const {
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const QPointF along = corners[(i + 1) % 4] - corners[i];
        const QPointF next = corners[(i + 2) % 4] - corners[(i + 1) % 4];
        if (along.x() * next.y() - along.y() * next.x() < 1)
            return false;
    }
    return true;
}

QImage straightened(const QImage& image, const BoardPlace& place, int pitch, int margin) {
    // Painting only interpolates, so a large board is painted large and then averaged down.
    const int fineness = std::clamp(
        qRound(QLineF(place.corners[0], place.corners[1]).length() / place.size.columns / pitch), 1, 3);
    const QRectF board(margin, margin, place.size.columns * pitch, place.size.rows * pitch);
    const QSize size = board.size().toSize() + QSize(2, 2) * margin;
    QImage flat(size * fineness, QImage::Format_ARGB32_Premultiplied);
    flat.fill(Qt::transparent);
    if (QTransform map; QTransform::quadToQuad(
            place.corners, {board.topLeft(), board.topRight(), board.bottomRight(), board.bottomLeft()},
            map)) {
        QPainter painter(&flat);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(map * QTransform::fromScale(fineness, fineness));
        painter.drawImage(0, 0, image);
    }
    return flat.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

float vividnessOf(Colour colour) {
    const auto [darkest, lightest] = std::minmax({colour.x(), colour.y(), colour.z()});
    return (lightest - darkest) / 255;
}

Pixels pixelsOf(const QImage& image) {
    Pixels pixels({image.height(), image.width()});
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x)
            pixels[{y, x}] = {float(qRed(line[x])), float(qGreen(line[x])), float(qBlue(line[x]))};
    }
    return pixels;
}

float quantile(std::vector<float> values, double share) {
    if (values.empty())
        return 0;
    const auto place = values.begin() + std::lround(share * double(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

Look lookOf(const std::vector<Colour>& colours) {
    Look look;
    std::vector<float> values(colours.size());
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::transform(colours, values.begin(), [channel](Colour colour) { return colour[channel]; });
        look.colour[channel] = quantile(values, 0.5);
    }
    for (const Colour colour : colours)
        look.texture += (colour - look.colour).length() / float(colours.size());
    return look;
}

Look lookOf(const Pixels& pixels, const QRect& patch) {
    std::vector<Colour> colours;
    for (int y = patch.top(); y <= patch.bottom(); y += 2)
        for (int x = patch.left(); x <= patch.right(); x += 2)
            colours.push_back(pixels[{y, x}]);
    return lookOf(colours);
}

} // namespace bw::picture
