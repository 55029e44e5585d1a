#pragma once

#include "core/model/diagnostic.h"
#include "editor/painting/theme.h"
#include "editor/tools/area.h"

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
    void paintKeyboardCursor(Cell cell);
    void paintDragLine(Cell from, Cell to);
    void paintProblem(Cell cell, Severity severity);
    /// A grip beside each edge, `gap` cells out.
    void paintGrips(Size board, double gap);
    void paintNewBoard(Area area, Size oldBoard);

private:
    double cells(double pixels) const { return pixels / m_pixelsPerCell; }
    /// With an edge of the backdrop's colour, so that it shows on anything.
    void strokeClearly(const QPainterPath& path, const QColor& colour, double pixels);

    QPainter& m_painter;
    Theme m_theme;
    double m_pixelsPerCell;
};

} // namespace bw
