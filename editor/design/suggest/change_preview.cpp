#include "editor/design/suggest/change_preview.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

namespace bw {

void ChangePreview::showChange(LevelPtr level, std::set<Cell> changed) {
    m_changed = std::move(changed);
    showLevel(std::move(level));
}

void ChangePreview::paintScene(QPainter& painter, const QRectF& visible) {
    SceneView::paintScene(painter, visible);
    QList<QLineF> border;
    for (const Cell cell : m_changed)
        for (const Direction direction : allDirections) {
            const QPointF out = pointOf(offsetOf(direction)) / 2;
            if (!m_changed.contains(cell + direction))
                border << QLineF(centreOf(cell) + out - out.transposed(),
                                 centreOf(cell) + out + out.transposed());
        }
    const Theme theme(palette());
    const PainterScope scope(painter);
    for (const QPen& pen : {roundPen(theme.backdrop, 6 / zoom()), roundPen(theme.accent, 3 / zoom())}) {
        painter.setPen(pen);
        painter.drawLines(border);
    }
}

} // namespace bw
