#include "editor/insight/spare_overlay.h"

#include "core/io/wording.h"
#include "editor/canvas/canvas.h"
#include "editor/painting/drawing.h"
#include "editor/painting/theme.h"

namespace bw {

SpareOverlay::SpareOverlay(const DesignDesk& desk, Canvas& canvas, QWidget* panel)
    : StudyOverlay(panel),
      m_canvas(canvas),
      m_study(new LiveStudy(desk, tr("Taking each part away in turn…"),
                            std::bind_front(&SpareOverlay::plan, this), panel)) {
    connect(this, &StudyOverlay::shownChanged, m_study, &LiveStudy::setWanted);
    connect(m_study, &LiveStudy::outdated, this, [this] { showParts({}); });
}

QString SpareOverlay::legend() const {
    return tr("Any one hatched part could go, and the length would stay.");
}

StudyBar::Work SpareOverlay::plan(const LevelPtr& level, const Verdict& verdict) {
    if (!verdict.optimal) {
        m_study->conclude(StopCause::None, tr("This needs a level with a proven shortest solution."));
        return {};
    }
    return [this, level, length = *verdict.length](const Study& study, const StudyBar::Post& post) {
        post([this, parts = findSpareParts(*level, length, study)] {
            showParts(parts);
            if (parts.stoppedBy != StopCause::None)
                m_study->conclude(parts.stoppedBy, tr("There may be more."));
            else
                m_study->conclude(parts.stoppedBy,
                                  parts.removals.empty() ? tr("Every part is needed.") : QString());
        });
    };
}

void SpareOverlay::showParts(const SpareParts& parts) {
    m_removals.clear();
    for (const Edit& edit : parts.removals)
        for (const Cell cell : edit.touched)
            m_removals.emplace(cell, edit.description);
    Q_EMIT changed();
}

void SpareOverlay::paint(QPainter& painter, const QRectF& visible) const {
    if (!isShown())
        return;
    const Theme theme(m_canvas.palette());
    const double pixel = 1 / pixelsPerUnit(painter);
    painter.setPen(roundPen(faded(theme.danger, 0.9), std::min(2 * pixel, 0.08)));
    for (const auto& [cell, description] : m_removals) {
        const QRectF square = squareOf(cell);
        if (!visible.intersects(square))
            continue;
        painter.fillRect(square, faded(theme.backdrop, 0.55));
        painter.drawLine(square.bottomLeft(), square.topRight());
        for (const double share : {1.0 / 3, 2.0 / 3}) {
            painter.drawLine(square.topLeft() + QPointF(0, share), square.topLeft() + QPointF(share, 0));
            painter.drawLine(square.bottomRight() - QPointF(0, share),
                             square.bottomRight() - QPointF(share, 0));
        }
    }
}

QString SpareOverlay::toolTipAt(Cell cell) const {
    const auto found = m_removals.find(cell);
    return isShown() && found != m_removals.end() ? tr("The length would stay: %1").arg(worded(found->second))
                                                  : QString();
}

} // namespace bw
