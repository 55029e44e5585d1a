#include "editor/play/replay/search_spread.h"

#include "core/design/area.h"
#include "editor/play/controls.h"

#include <QStringList>

namespace bw {

SearchSpread::SearchSpread(const Level& level, const PositionGraph& graph) {
    constexpr std::size_t mostPositions = 300'000;
    constexpr std::size_t mostShown = 60;
    const bool hasPoses = !controlsFor(level.kind()).poseInWords(level, level.startPosition()).isEmpty();
    const std::span<const PositionGraph::Node> starts = graph.depthStarts();
    // A layer is whole once all before it have been expanded.
    for (std::size_t layer = 0;
         layer < starts.size() && starts[layer] <= std::min(graph.expandedCount(), mostPositions); ++layer) {
        const std::size_t end = layer + 1 < starts.size() ? starts[layer + 1] : graph.size();
        if (end == starts[layer])
            break;
        layers.push_back({end - starts[layer]});
        isWhole = end == graph.size() && graph.stoppedBy() == StopCause::None;
        for (PositionGraph::Node node = starts[layer]; node < end; ++node) {
            if (!goalLayer && graph.isGoal(node))
                goalLayer = int(layer);
            if (layers.back().first.size() < mostShown)
                layers.back().first.push_back(graph.position(node));
            if (hasPoses)
                reach(level.leadCells(graph.position(node)), int(layer));
        }
    }
    sortWays();
}

void SearchSpread::reach(const std::vector<Cell>& cells, int layer) {
    const Area face = Area::around(cells);
    const Way way = face.size.area() == cells.size() ? Way(face.size) : std::nullopt;
    const auto index = std::size_t(std::ranges::find(ways, way) - ways.begin());
    if (index == ways.size())
        ways.push_back(way);
    for (const Cell cell : way ? std::vector{face.corner} : cells)
        distances[cell].try_emplace(index, layer);
}

void SearchSpread::sortWays() {
    const std::vector<Way> asMet = ways;
    std::ranges::sort(ways, {},
                      [](Way way) { return std::tuple(!way, way ? way->area() : 0, way ? way->rows : 0); });
    for (auto& cell : distances)
        for (const auto& [index, layer] : std::exchange(cell.second, {}))
            cell.second[std::size_t(std::ranges::find(ways, asMet[index]) - ways.begin())] = layer;
}

QString SearchSpread::distanceTables(const Level& level) const {
    QStringList lines;
    for (std::size_t way = 0; way < ways.size(); ++way) {
        lines << controlsFor(level.kind()).wayOfLying(level, ways[way]);
        for (int column = 0; column < level.size().columns; ++column)
            lines.last() += u'\t' + QString::number(column);
        forEachCell(level.size(), [&](Cell cell) {
            if (cell.column == 0)
                lines << QString::number(cell.row);
            lines.last() += u'\t';
            if (const auto reached = distances.find(cell);
                reached != distances.end() && reached->second.contains(way))
                lines.last() += QString::number(reached->second.at(way));
        });
        lines << QString();
    }
    return lines.join(u'\n');
}

} // namespace bw
