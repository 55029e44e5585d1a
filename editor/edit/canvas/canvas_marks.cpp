#include "editor/edit/canvas/canvas_marks.h"

#include "editor/base/style/icons.h"
#include "editor/render/drawing.h"

namespace bw {

CanvasMarks::CanvasMarks(QPainter& painter, const QPalette& palette, double pixelsPerCell)
    : m_painter(painter), m_theme(palette), m_pixelsPerCell(pixelsPerCell) {}

QPainterPath CanvasMarks::outlineOf(Area area) {
    QPainterPath path;
    path.addRect(areaOf(area.size).translated(pointOf(area.corner)));
    return path;
}

QPainterPath CanvasMarks::outlineOf(const std::vector<Cell>& cells) {
    QPainterPath path;
    for (const Cell cell : cells)
        path.addRect(squareOf(cell));
    return path.simplified();
}

void CanvasMarks::paintSelection(const QPainterPath& outline) {
    strokeClearly(outline, m_theme.accent, 2.5);
}

void CanvasMarks::paintFootprint(const QPainterPath& outline, bool refused) {
    const QColor colour = refused ? m_theme.danger : m_theme.accent;
    m_painter.fillPath(outline, refused ? faded(colour, 0.3) : faded(Qt::white, 0.12));
    if (refused)
        strokeDashed(m_painter, outline, colour, {cells(2), cells(6), cells(5)});
    else
        m_painter.strokePath(outline, roundPen(faded(colour, 0.7), cells(1.5)));
}

void CanvasMarks::paintSide(Cell cell, Direction side) {
    const QPointF out = pointOf(offsetOf(side)) / 2;
    const QPointF along = out.transposed() * 0.8;
    QPainterPath edge(centreOf(cell) + out - along);
    edge.lineTo(centreOf(cell) + out + along);
    strokeClearly(edge, m_theme.accent, 5);
}

void CanvasMarks::paintKeyboardCursor(Cell cell) {
    const QRectF square = grown(squareOf(cell), std::max(-0.06, cells(7) - 0.5));
    const double arm = square.width() * 0.25;
    QPainterPath brackets;
    for (const QPointF corner :
         {square.topLeft(), square.topRight(), square.bottomLeft(), square.bottomRight()}) {
        brackets.moveTo(corner + QPointF(corner.x() < square.center().x() ? arm : -arm, 0));
        brackets.lineTo(corner);
        brackets.lineTo(corner + QPointF(0, corner.y() < square.center().y() ? arm : -arm));
    }
    strokeClearly(brackets, m_theme.ink, 2.5);
}

void CanvasMarks::paintDragLine(Cell from, Cell to) {
    drawArrow(m_painter, QPolygonF({centreOf(from), centreOf(to)}), m_theme.accent, std::max(0.06, cells(2)));
}

void CanvasMarks::paintProblem(Cell cell, Severity severity) {
    const bool isError = severity == Severity::Error;
    if (isError)
        strokeClearly(outlineOf(Area{cell}), m_theme.danger, 2.5);

    const PainterScope scope(m_painter);
    const QPoint corner = m_painter.transform().map(squareOf(cell).topRight()).toPoint();
    const int side = std::clamp(int(m_pixelsPerCell * 0.4), 14, 24);
    m_painter.resetTransform();
    icon(isError ? "verdict-error" : "verdict-warning")
        .paint(&m_painter, QRect(corner.x() - side * 3 / 4, corner.y() - side / 4, side, side));
}

void CanvasMarks::paintGrips(Size board, double gap) {
    const QRectF frame = grown(areaOf(board), gap);
    const QPointF middle = frame.center();
    const double half = cells(14);
    m_painter.setPen(roundPen(faded(m_theme.ink, 0.35), cells(4)));
    for (const double x : {frame.left(), frame.right()})
        m_painter.drawLine(QPointF(x, middle.y() - half), QPointF(x, middle.y() + half));
    for (const double y : {frame.top(), frame.bottom()})
        m_painter.drawLine(QPointF(middle.x() - half, y), QPointF(middle.x() + half, y));
}

void CanvasMarks::paintNewBoard(Area area, Size oldBoard) {
    const QPainterPath kept = outlineOf(area);
    const QPainterPath old = outlineOf(Area{{}, oldBoard});
    m_painter.fillPath(old.subtracted(kept), faded(m_theme.backdrop, 0.75));
    m_painter.fillPath(kept.subtracted(old), faded(m_theme.accent, 0.18));
    strokeClearly(kept, m_theme.accent, 2.5);
}

void CanvasMarks::paintMirrors(Size board, Qt::Orientations symmetry) {
    const QRectF frame = areaOf(board);
    const auto paintAxis = [&](QPointF from, QPointF to) {
        QPainterPath axis(from);
        axis.lineTo(to);
        strokeDashed(m_painter, axis, m_theme.accent, {cells(1.5), cells(8), cells(5)});
    };
    if (symmetry.testFlag(Qt::Horizontal))
        paintAxis({frame.center().x(), frame.top()}, {frame.center().x(), frame.bottom()});
    if (symmetry.testFlag(Qt::Vertical))
        paintAxis({frame.left(), frame.center().y()}, {frame.right(), frame.center().y()});
}

void CanvasMarks::strokeClearly(const QPainterPath& path, const QColor& colour, double pixels) {
    m_painter.strokePath(path, roundPen(faded(m_theme.backdrop, 0.85), cells(pixels + 2.5)));
    m_painter.strokePath(path, roundPen(colour, cells(pixels)));
}

} // namespace bw
