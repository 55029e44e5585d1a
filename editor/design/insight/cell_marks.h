#pragma once

#include "core/model/grid.h"

#include <QRectF>

class QColor;
class QPainter;

// What the design overlays draw on a board, in units of one cell.
namespace bw {

/// Visits the cells of a board that show in `visible`.
template <class Visit>
void forEachVisibleCell(Size size, const QRectF& visible, Visit visit) {
    const QRect cells = visible.intersected(QRectF(0, 0, size.columns, size.rows)).toAlignedRect();
    forEachCell({cells.height(), cells.width()},
                [&](Cell offset) { visit(Cell{cells.y(), cells.x()} + offset); });
}

/// A short text on a coloured pill in the middle of a cell, or only the colour where cells are tiny.
void drawBadge(QPainter& painter, Cell cell, const QString& text, const QColor& ground);

/// A line just inside a cell's edge, which shows on any tile and leaves what is on it in sight.
void drawFrame(QPainter& painter, Cell cell, const QColor& colour, double width);

} // namespace bw
