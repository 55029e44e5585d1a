#pragma once

#include "core/analysis/study.h"

namespace bw {

struct LayoutPoint {
    float x = 0;
    float y = 0;
};

/// Places the nodes of a connected graph so that distances in the plane follow those along its links,
/// with the long side level. Takes time in proportion to its size. Throws as `Watch::guard` expects.
std::vector<LayoutPoint> layOutGraph(std::size_t nodes,
                                     std::span<const std::pair<std::uint32_t, std::uint32_t>> links,
                                     const Study& study);

} // namespace bw
