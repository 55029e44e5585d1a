#include "editor/design/intents/lock_tool.h"

#include "editor/edit/canvas/canvas.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QPainterPath>

#include <set>

namespace bw {
namespace {

/// A light glyph on a dark disc. `glyph` spans -1 to 1.
void paintEmblem(QPainter& painter, QPointF centre, const QPainterPath& glyph, const Theme& theme) {
    const PainterScope scope(painter);
    const double scale = std::min(0.11, 7 / pixelsPerUnit(painter));
    painter.translate(centre);
    painter.scale(scale, scale);
    painter.setPen(roundPen(theme.backdrop, 0.2));
    painter.setBrush(theme.ink);
    painter.drawEllipse(QPointF(), 1.6, 1.6);
    painter.fillPath(glyph, theme.backdrop);
}

QPainterPath padlockGlyph() {
    QPainterPath shackle;
    shackle.addRoundedRect(QRectF(-0.42, -0.9, 0.84, 1.4), 0.42, 0.42);
    QPainterPath glyph = QPainterPathStroker(roundPen(Qt::black, 0.26)).createStroke(shackle);
    glyph.addRoundedRect(QRectF(-0.8, -0.2, 1.6, 1.15), 0.2, 0.2);
    return glyph;
}

QPainterPath flagGlyph() {
    QPainterPath glyph;
    glyph.addPolygon(QPolygonF({{-0.6, -1}, {1, -0.35}, {-0.3, 0.25}, {-0.3, 1}, {-0.6, 1}}));
    return glyph;
}

} // namespace

LockTool::LockTool()
    : Tool({"lock", tr("Lock Cells"), Qt::Key_K,
            tr("Drag over cells that suggestions must leave alone. The right button unlocks.")}) {}

Draft LockTool::use(const Gesture& gesture) const {
    const std::shared_ptr<Level> level = gesture.level->clone();
    std::vector<Cell>& locked = level->annotations.locked;
    std::set<Cell> cells(locked.begin(), locked.end());
    const bool unlocks = gesture.erases || cells.contains(gesture.from());
    for (const Cell cell : gesture.path) {
        if (unlocks)
            cells.erase(cell);
        else if (level->size().contains(cell))
            cells.insert(cell);
    }
    if (cells.size() == locked.size())
        return {};
    locked.assign(cells.begin(), cells.end());
    return {level, unlocks ? tr("Unlock Cells") : tr("Lock Cells")};
}

AnnotationOverlay::AnnotationOverlay(Canvas& canvas, QObject* parent)
    : CanvasOverlay(parent), m_canvas(canvas) {}

void AnnotationOverlay::paint(QPainter& painter, const QRectF& visible) const {
    const Annotations& annotations = m_canvas.shownLevel()->annotations;
    const Theme theme(m_canvas.palette());
    static const QPainterPath padlock = padlockGlyph();
    for (const Cell cell : annotations.locked)
        if (visible.intersects(squareOf(cell)))
            paintEmblem(painter, pointOf(cell) + QPointF(0.8, 0.2), padlock, theme);
    for (const Intent& intent : annotations.intents)
        for (const Cell cell : intent.named<Cell>())
            paintEmblem(painter, pointOf(cell) + QPointF(0.2, 0.2), flagGlyph(), theme);
}

QString AnnotationOverlay::toolTipAt(Cell cell) const {
    const bool locked = std::ranges::count(m_canvas.shownLevel()->annotations.locked, cell) != 0;
    return locked ? tr("Locked: suggestions leave this cell alone.") : QString();
}

} // namespace bw
