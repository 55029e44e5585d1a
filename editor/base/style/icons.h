#pragma once

#include <QIcon>

namespace bw {

/// resources/icons/NAME.svg, with `currentColor` drawn in the palette's text colour. Icons are drawn on a
/// 24-unit square, in strokes 1.7 wide.
QIcon icon(const QString& name);

} // namespace bw
