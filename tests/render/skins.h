#pragma once

#include <QImage>
#include <QStringList>

namespace bw::testing {

/// How a game might look.
struct Skin {
    QColor screen;
    QColor frame;
    QColor floor;
    QList<QColor> pieces; ///< Taken in turn.
    double gap = 0.04;    ///< Round each piece, in cells.
    double radius = 0.1;
    bool hasGridLines = false;
    bool hasOutlines = false;
    bool hasPortraits = false;
    QString font;
};

QList<Skin> skins();

/// Rows of letters, in which A is the target and # a fixed block, or of numbers with spaces between.
struct Screenshot {
    Screenshot(const QStringList& rows, const Skin& skin, QSize screen, double pitch, bool exitsLeft = false);

    QImage image;
    QRectF board;
};

/// With noise, and as JPEG leaves it.
QImage roughened(QImage image, int noise, int quality);
QByteArray encoded(const QImage& image, const char* format, int quality = -1);

} // namespace bw::testing
