#pragma once

#include "editor/design/insight/study_overlay.h"
#include "editor/design/live_study.h"
#include "editor/render/route.h"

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
    const std::optional<Route>& route() const { return m_route; }

private:
    void trace();

    DesignDesk m_desk;
    Canvas& m_canvas;
    std::optional<Route> m_route;
};

} // namespace bw
