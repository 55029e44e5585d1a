#include "editor/play/replay/search_spread.h"

#include "editor/play/controls.h"
#include "editor/render/drawing.h"

namespace bw {

SearchSpread::SearchSpread(const Level& level, const PositionGraph& graph) {
    constexpr std::size_t mostPositions = 300'000;
    const Controls& controls = controlsFor(level.kind());
    const std::span<const PositionGraph::Node> starts = graph.depthStarts();
    // A layer is whole once all before it have been expanded.
    for (std::size_t layer = 0;
         layer < starts.size() && starts[layer] <= std::min(graph.expandedCount(), mostPositions); ++layer) {
        const std::size_t end = layer + 1 < starts.size() ? starts[layer + 1] : graph.size();
        if (end == starts[layer])
            break;
        layerSizes.push_back(end - starts[layer]);
        isWhole = end == graph.size() && graph.stoppedBy() == StopCause::None;
        for (PositionGraph::Node node = starts[layer]; node < end; ++node) {
            if (!goalLayer && graph.isGoal(node))
                goalLayer = int(layer);
            const std::vector<Cell> cells = controls.watchedCells(level, graph.position(node));
            const QRect extent = extentOf(cells).toRect();
            if (const Size face{extent.height(), extent.width()};
                !cells.empty() && face.area() == cells.size())
                reach({extent.top(), extent.left()}, face, int(layer));
            else
                for (const Cell cell : cells)
                    reach(cell, std::nullopt, int(layer));
        }
    }
}

void SearchSpread::reach(Cell cell, Way way, int layer) {
    const auto index = std::size_t(std::ranges::find(ways, way) - ways.begin());
    if (index == ways.size())
        ways.push_back(way);
    distances[cell].try_emplace(index, layer);
}

} // namespace bw
