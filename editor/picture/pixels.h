#pragma once

#include "core/model/diagnostic.h"
#include "core/model/grid.h"

#include <QImage>
#include <QPolygonF>
#include <QVector3D>

namespace bw::picture {

inline constexpr qint64 mostPixels = 50'000'000;

/// Whether a file that begins so is a PNG or a JPEG.
bool isPicture(std::string_view opening);

/// A picture the right way up, made no larger than reading needs.
struct Picture {
    QImage image;
    double scale = 1; ///< The image's pixels for each of the original's.
};

/// Refuses one of more than `mostPixels` before decoding it.
Result<Picture> decodePicture(std::string_view bytes);
Result<Picture> pictureOf(const QImage& image);

/// The corners of the playing area in an image, clockwise from its top left, and its cells.
struct BoardPlace {
    QPolygonF corners;
    Size size;

    /// Whether the corners go clockwise round a convex shape.
    bool isSound() const;
};

/// The board seen square on, at so many pixels for a cell, with `margin` pixels of its surroundings. What
/// lies beyond the image is clear.
QImage straightened(const QImage& image, const BoardPlace& place, int pitch, int margin = 0);

/// Red, green and blue, each from 0 to 255.
using Colour = QVector3D;
using Pixels = Grid<Colour>;

/// From 0 for a grey to 1.
float vividnessOf(Colour colour);

Pixels pixelsOf(const QImage& image);

/// The value that `share` of the others lie below; 0 if there is none.
float quantile(std::vector<float> values, double share);

/// The colours of a patch, without regard to small marks on it.
struct Look {
    Colour colour;
    float texture = 0; ///< How far its pixels are from that colour, on average.
};

Look lookOf(const std::vector<Colour>& colours);
Look lookOf(const Pixels& pixels, const QRect& patch);

} // namespace bw::picture
