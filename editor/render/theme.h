#pragma once

#include <QColor>

class QPalette;

namespace bw {

/// The colours that every scene shares, light or dark as the palette is.
struct Theme {
    explicit Theme(const QPalette& palette);

    QColor pick(QRgb onLight, QRgb onDark) const { return {dark ? onDark : onLight}; }

    bool dark;
    QColor backdrop; ///< What a scene is meant to lie on.
    QColor ink;
    QColor accent; ///< What the player holds.
    QColor hint;
    QColor success;
    QColor danger;
};

/// For files and paper, whatever the screen's palette.
QPalette paperPalette();

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);
/// A light or a dark tone that can be read on `ground`.
QColor inkOn(const QColor& ground);

} // namespace bw
