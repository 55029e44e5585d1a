#pragma once

#include "editor/render/export/export.h"

#include <QPainterPath>
#include <QRegion>

namespace bw {

/// One solid thing to print or cut, seen from above. Lengths are in micrometres, so that they are exact.
struct ToyPart {
    /// A sheet that reaches from the one below it up to `top`.
    struct Layer {
        QRegion area;
        int top = 0;
    };

    std::vector<Layer> layers; ///< From the bottom up, each within the one below.
    QPainterPath engraving;    ///< Cut into the top of the first layer.
};

using Toy = std::vector<ToyPart>;

inline constexpr int micrometresPerMillimetre = 1000;

/// The parts side by side on a printer's bed, each a closed solid. Binary, in millimetres.
QByteArray toyStl(const Toy& toy);
/// Each layer of each part at its true size, as SVG: red lines to cut, and black areas to engrave.
QByteArray toyOutlines(const Toy& toy);

} // namespace bw
