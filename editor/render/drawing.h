#pragma once

#include "core/model/annotations.h"

#include <QPainter>
#include <QPainterPath>

namespace bw {

/// Turns on antialiasing, and puts the painter back as it was at the end of the scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

inline QPointF pointOf(Cell cell) {
    return {double(cell.column), double(cell.row)};
}

inline QPointF centreOf(Cell cell) {
    return pointOf(cell) + QPointF(0.5, 0.5);
}

inline QRectF squareOf(Cell cell) {
    return {pointOf(cell), QSizeF(1, 1)};
}

inline QRectF areaOf(Size size) {
    return {0, 0, double(size.columns), double(size.rows)};
}

inline QRectF grown(const QRectF& rect, double margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}

/// The middle of the side that faces `direction`.
inline QPointF edgeOf(const QRectF& rect, Direction direction) {
    const Cell step = offsetOf(direction);
    return rect.center() + QPointF(step.column * rect.width(), step.row * rect.height()) / 2;
}

/// The smallest rectangle round the cells.
QRectF extentOf(const std::vector<Cell>& cells);

/// Starts and ends gently.
inline double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

/// How far `progress` is through the part of a motion that runs from `begin` to `end`.
inline double phase(double progress, double begin, double end) {
    return std::clamp((progress - begin) / (end - begin), 0.0, 1.0);
}

/// Calls `draw` with the painter's origin moved to `place`.
template <class Draw>
void drawAt(QPainter& painter, QPointF place, const Draw& draw) {
    const PainterScope scope(painter);
    painter.translate(place);
    draw();
}

/// The size of one of the painter's units, in pixels before any scaling for a dense screen.
double pixelsPerUnit(const QPainter& painter);

QPen roundPen(const QColor& colour, double width);

/// In the painter's units.
struct Dashes {
    double width = 0;
    double dash = 0;
    double gap = 0;
};

void strokeDashed(QPainter& painter, const QPainterPath& path, const QColor& colour, Dashes dashes);

/// A line through `route` with a head at its end, edged so that it shows on any ground.
void drawArrow(QPainter& painter, const QPolygonF& route, const QColor& colour, double width);

/// A small V, in the painter's pen.
void drawChevron(QPainter& painter, QPointF tip, QPointF outwards);

/// A flag on each of the user's own marks, with its name.
void drawMarks(QPainter& painter, const std::vector<Mark>& marks, const QRectF& visible);

/// A user's text on one line, with nothing in it that XML or a font would choke on.
QString plainLine(std::string_view text);

/// Bold text in the middle of `box`, at most `height` tall. Chinese runs down a tall box.
void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
               double height);

} // namespace bw
