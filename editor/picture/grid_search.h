#pragma once

#include "editor/picture/pixels.h"

#include <span>

namespace bw::picture {

/// The upright grids along whose lines the image has the most straight edges: a few for each size.
std::vector<BoardPlace> likelyGrids(const QImage& image, std::span<const Size> sizes);

} // namespace bw::picture
