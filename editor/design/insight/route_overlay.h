#pragma once

#include "editor/design/insight/study_overlay.h"
#include "editor/design/live_study.h"

#include <QPolygonF>

namespace bw {

class Canvas;

/// A ghost of the way that the live verdict's solution takes whatever must reach the goal.
class RouteOverlay : public StudyOverlay {
    Q_OBJECT

public:
    RouteOverlay(const DesignDesk& desk, Canvas& canvas, QObject* parent = nullptr);

    QString legend() const override;
    void paint(QPainter& painter, const QRectF& visible) const override;
    /// Through the middle of the mover. A new one begins with each change of mover, and after each jump.
    const QList<QPolygonF>& strokes() const { return m_strokes; }

private:
    void trace();

    DesignDesk m_desk;
    Canvas& m_canvas;
    QList<QPolygonF> m_strokes;
};

} // namespace bw
