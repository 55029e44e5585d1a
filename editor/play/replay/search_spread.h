#pragma once

#include "core/model/level.h"
#include "core/search/position_graph.h"

#include <QString>

namespace bw {

/// How a breadth-first search spreads from the start, layer by layer.
struct SearchSpread {
    /// A way for the block to lie: on a rectangle of some size, which counts at its top left cell, or in
    /// parts, each cell of which counts.
    using Way = std::optional<Size>;

    struct Layer {
        std::size_t size = 0;
        std::vector<Position> first; ///< As many as can be shown, in the order of the queue.
    };

    /// Takes the graph's layers as far as they are whole.
    SearchSpread(const Level& level, const PositionGraph& graph);

    /// A table for each way, with tabs between the columns, as a spreadsheet takes it.
    QString distanceTables(const Level& level) const;

    std::vector<Layer> layers;
    std::optional<int> goalLayer;
    bool isWhole = false; ///< No position lies beyond the last layer.

    /// Standing, lying across, lying down, and parts last. None in a family that has no poses.
    std::vector<Way> ways;
    /// For each cell that is reached, the first layer for each of `ways` by its index.
    std::map<Cell, std::map<std::size_t, int>> distances;

private:
    void reach(const std::vector<Cell>& cells, int layer);
    void sortWays();
};

} // namespace bw
