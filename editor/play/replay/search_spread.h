#pragma once

#include "core/model/level.h"
#include "core/search/position_graph.h"

#include <map>

namespace bw {

/// How a breadth-first search spreads over the board from the start, layer by layer.
struct SearchSpread {
    /// A way for the block, or whatever must reach the goal, to lie: on a rectangle of some size, which
    /// counts at its top left cell, or in parts, each cell of which counts.
    using Way = std::optional<Size>;

    /// Takes the graph's layers as far as they are whole.
    SearchSpread(const Level& level, const PositionGraph& graph);

    std::vector<std::size_t> layerSizes;
    std::optional<int> goalLayer;
    bool isWhole = false; ///< No position lies beyond the last layer.
    std::vector<Way> ways;
    /// For each cell that is reached, the first layer for each of `ways` by its index.
    std::map<Cell, std::map<std::size_t, int>> distances;

private:
    void reach(Cell cell, Way way, int layer);
};

} // namespace bw
