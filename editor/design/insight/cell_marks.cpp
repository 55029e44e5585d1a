#include "editor/design/insight/cell_marks.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

namespace bw {

void drawBadge(QPainter& painter, Cell cell, const QString& text, const QColor& ground) {
    const PainterScope scope(painter);
    const double side = pixelsPerUnit(painter);
    painter.translate(centreOf(cell));
    painter.scale(1 / side, 1 / side);

    const double height = std::min(side * 0.52, 26.0);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, int(height * (text.size() > 3 ? 0.52 : 0.64))));
    painter.setFont(font);
    const double width =
        std::clamp(painter.fontMetrics().horizontalAdvance(text) + height * 0.5, height, side * 0.96);
    const QRectF pill(-width / 2, -height / 2, width, height);
    painter.setPen(roundPen(faded(inkOn(ground), 0.55), 1));
    painter.setBrush(ground);
    painter.drawRoundedRect(pill, height / 2, height / 2);
    painter.setPen(inkOn(ground));
    if (height >= 9)
        painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawFrame(QPainter& painter, Cell cell, const QColor& colour, double width) {
    const QRectF frame = grown(squareOf(cell), -0.04 - width / 2);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(faded(Qt::white, 0.85), width + 0.04), roundPen(colour, width)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(frame, 0.08, 0.08);
    }
}

} // namespace bw
