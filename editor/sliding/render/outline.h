#pragma once

#include "core/model/geometry.h"

#include <QPainterPath>

#include <vector>

namespace bw::sliding {

/// The edge of some cells, holes and all, drawn in by `inset` and with its corners rounded.
QPainterPath outlineOf(const std::vector<Cell>& cells, double inset, double radius);

/// The cells, grouped by which touch along an edge.
std::vector<std::vector<Cell>> connectedParts(const std::vector<Cell>& cells);

/// The largest rectangle that the cells cover; of several, the one nearest their middle.
QRectF largestRectangle(const std::vector<Cell>& cells);

} // namespace bw::sliding
