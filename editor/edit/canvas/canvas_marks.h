#pragma once

#include "core/design/area.h"
#include "core/model/diagnostic.h"
#include "editor/render/theme.h"

#include <QPainterPath>

namespace bw {

/// Paints what the editor adds to a level. The painter's unit is one cell, but lines keep their width.
class CanvasMarks {
public:
    CanvasMarks(QPainter& painter, const QPalette& palette, double pixelsPerCell);

    static QPainterPath outlineOf(Area area);
    static QPainterPath outlineOf(const std::vector<Cell>& cells);

    void paintSelection(const QPainterPath& outline);
    void paintFootprint(const QPainterPath& outline, bool refused);
    void paintSide(Cell cell, Direction side);
    void paintKeyboardCursor(Cell cell);
    void paintDragLine(Cell from, Cell to);
    void paintProblem(Cell cell, Severity severity);
    /// A grip beside each edge, `gap` cells out.
    void paintGrips(Size board, double gap);
    void paintNewBoard(Area area, Size oldBoard);
    void paintMirrors(Size board, Qt::Orientations symmetry);

private:
    double cells(double pixels) const { return pixels / m_pixelsPerCell; }
    /// With an edge of the backdrop's colour, so that it shows on anything.
    void strokeClearly(const QPainterPath& path, const QColor& colour, double pixels);

    QPainter& m_painter;
    Theme m_theme;
    double m_pixelsPerCell;
};

} // namespace bw
