#pragma once

#include "editor/picture/pixels.h"

namespace bw::picture {

/// How unlike each of the ten digits a mark is, from 0 to 1.
using DigitFit = std::array<float, 10>;

/// For each digit on the tile that fills a patch, from left to right. None if it is blank.
std::vector<DigitFit> digitsIn(const Pixels& pixels, const QRect& patch);

} // namespace bw::picture
