#include "editor/insight/cell_marks.h"

#include "editor/painting/drawing.h"
#include "editor/painting/theme.h"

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

} // namespace bw
