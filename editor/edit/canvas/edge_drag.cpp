#include "editor/edit/canvas/edge_drag.h"

#include "editor/render/drawing.h"

namespace bw {

std::optional<EdgeDrag> EdgeDrag::at(QPointF point, Size board, double reach) {
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, point.x() < 0);
    edges.setFlag(Qt::RightEdge, point.x() >= board.columns);
    edges.setFlag(Qt::TopEdge, point.y() < 0);
    edges.setFlag(Qt::BottomEdge, point.y() >= board.rows);
    if (!edges || !grown(areaOf(board), reach).contains(point))
        return std::nullopt;
    return EdgeDrag(edges, point, board);
}

void EdgeDrag::moveTo(QPointF point, int longestSide) {
    const QPoint moved = (point - m_grabbed).toPoint();
    const auto resized = [&](int side, int outward, Qt::Edge low, Qt::Edge high) {
        if (!m_edges.testAnyFlags(low | high))
            return side;
        return std::clamp(side + (m_edges.testFlag(high) ? outward : -outward), 1, longestSide);
    };
    m_area.size = {resized(m_board.rows, moved.y(), Qt::TopEdge, Qt::BottomEdge),
                   resized(m_board.columns, moved.x(), Qt::LeftEdge, Qt::RightEdge)};
    m_area.corner = {m_edges.testFlag(Qt::TopEdge) ? m_board.rows - m_area.size.rows : 0,
                     m_edges.testFlag(Qt::LeftEdge) ? m_board.columns - m_area.size.columns : 0};
}

Qt::CursorShape EdgeDrag::cursorShape() const {
    if (!m_edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge))
        return Qt::SizeHorCursor;
    if (!m_edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge))
        return Qt::SizeVerCursor;
    return m_edges.testFlag(Qt::TopEdge) == m_edges.testFlag(Qt::LeftEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
}

} // namespace bw
