#include "editor/sliding/render/outline.h"

#include "editor/render/drawing.h"

#include <set>

namespace bw::sliding {
namespace {

/// One side of a cell, walked clockwise from a grid point: the cell is on the right.
struct Edge {
    Cell from;
    Cell step;

    friend auto operator<=>(const Edge&, const Edge&) = default;
};

Cell turnedRight(Cell step) {
    return {step.column, -step.row};
}

std::set<Edge> outerEdges(const std::vector<Cell>& cells) {
    std::set<Edge> edges;
    for (const Cell cell : cells) {
        Edge edge{cell, {0, 1}};
        for (int side = 0; side < 4; ++side) {
            // A side that two cells share is walked once each way.
            if (edges.erase({edge.from + edge.step, Cell{} - edge.step}) == 0)
                edges.insert(edge);
            edge = {edge.from + edge.step, turnedRight(edge.step)};
        }
    }
    return edges;
}

/// Turning right first keeps apart two cells that meet only at a corner.
Edge nextEdge(const std::set<Edge>& edges, Edge edge) {
    const Cell end = edge.from + edge.step;
    for (const Cell step : {turnedRight(edge.step), edge.step})
        if (edges.contains({end, step}))
            return {end, step};
    return {end, Cell{} - turnedRight(edge.step)};
}

} // namespace

QPainterPath outlineOf(const std::vector<Cell>& cells, double inset, double radius) {
    constexpr double controlShare = 0.45; // Makes a cubic curve a quarter circle.
    const std::set<Edge> edges = outerEdges(cells);
    std::set<Edge> walked;
    QPainterPath path;
    for (Edge edge : edges) {
        bool begun = false;
        while (walked.insert(edge).second) {
            const Edge next = nextEdge(edges, edge);
            if (next.step != edge.step) {
                const QPointF corner =
                    pointOf(next.from) + pointOf(turnedRight(edge.step) + turnedRight(next.step)) * inset;
                const double bend = next.step == turnedRight(edge.step) ? radius : radius * 0.6;
                const QPointF before = pointOf(edge.step) * -bend;
                const QPointF after = pointOf(next.step) * bend;
                if (std::exchange(begun, true))
                    path.lineTo(corner + before);
                else
                    path.moveTo(corner + before);
                path.cubicTo(corner + before * controlShare, corner + after * controlShare, corner + after);
            }
            edge = next;
        }
        if (begun)
            path.closeSubpath();
    }
    return path;
}

std::vector<std::vector<Cell>> connectedParts(const std::vector<Cell>& cells) {
    std::set<Cell> left(cells.begin(), cells.end());
    std::vector<std::vector<Cell>> parts;
    while (!left.empty()) {
        std::vector<Cell> part{left.extract(left.begin()).value()};
        for (std::size_t i = 0; i < part.size(); ++i)
            for (const Direction direction : allDirections)
                if (left.erase(part[i] + direction) != 0)
                    part.push_back(part[i] + direction);
        parts.push_back(std::move(part));
    }
    return parts;
}

QRectF largestRectangle(const std::vector<Cell>& cells) {
    std::map<Cell, int> runs; // How many cells there are from this one rightwards.
    QPointF middle;
    for (const Cell cell : cells) {
        runs[cell] = 1;
        middle += centreOf(cell) / double(cells.size());
    }
    for (auto run = runs.rbegin(); run != runs.rend(); ++run)
        if (const auto right = runs.find(run->first + Direction::Right); right != runs.end())
            run->second += right->second;

    const auto merit = [&](const QRectF& rect) {
        return rect.width() * rect.height() - QLineF(rect.center(), middle).length() / 100;
    };
    QRectF best;
    for (const Cell corner : cells) {
        int width = runs[corner];
        for (Cell cell = corner; runs.contains(cell); ++cell.row) {
            width = std::min(width, runs[cell]);
            const QRectF rect(pointOf(corner), QSizeF(width, cell.row - corner.row + 1));
            if (merit(rect) > merit(best))
                best = rect;
        }
    }
    return best;
}

} // namespace bw::sliding
