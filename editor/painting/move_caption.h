#pragma once

#include "editor/painting/scene.h"

namespace bw {

/// The mover as the picture calls it, and its route with a count for each straight run: "曹操 →2 ↓".
QString moveCaption(const Scene& scene, const Move& move);

} // namespace bw
