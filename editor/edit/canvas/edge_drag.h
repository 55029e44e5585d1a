#pragma once

#include "core/design/area.h"

#include <QPointF>

namespace bw {

/// Resizing a board by an edge or a corner. Points are in units of one cell.
class EdgeDrag {
public:
    /// The edges that lie within `reach` of a point outside the board, if any do.
    static std::optional<EdgeDrag> at(QPointF point, Size board, double reach);

    void moveTo(QPointF point, int longestSide);
    /// The new board, in the cells of the old.
    Area area() const { return m_area; }
    Qt::CursorShape cursorShape() const;

private:
    EdgeDrag(Qt::Edges edges, QPointF grabbed, Size board)
        : m_edges(edges), m_grabbed(grabbed), m_board(board), m_area{{}, board} {}

    Qt::Edges m_edges;
    QPointF m_grabbed;
    Size m_board;
    Area m_area;
};

} // namespace bw
