#include "editor/design/insight/route_overlay.h"

#include "editor/document/document.h"
#include "editor/document/live_verdict.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/render/theme.h"

namespace bw {

RouteOverlay::RouteOverlay(const DesignDesk& desk, Canvas& canvas, QObject* parent)
    : StudyOverlay(parent), m_desk(desk), m_canvas(canvas) {
    connect(&desk.verdict, &LiveVerdict::changed, this, &RouteOverlay::trace);
    connect(this, &StudyOverlay::shownChanged, this, &RouteOverlay::trace);
}

QString RouteOverlay::legend() const {
    return tr("The numbered arrows are one solution's moves of whatever must reach the goal. In Solution, "
              "they follow the replay.");
}

void RouteOverlay::trace() {
    const std::optional<Verdict>& verdict = m_desk.verdict.verdict();
    m_route.reset();
    if (isShown() && verdict && !verdict->moves.empty())
        m_route.emplace(m_desk.document.level(), verdict->moves);
    Q_EMIT changed();
}

void RouteOverlay::paint(QPainter& painter, const QRectF& /*visible*/) const {
    if (m_route)
        m_route->paint(painter, Theme(m_canvas.palette()));
}

} // namespace bw
