#include "editor/base/view/stage_view.h"

#include "editor/base/view/rulers.h"
#include "editor/render/route.h"
#include "editor/render/theme.h"

namespace bw {

StageView::StageView(QWidget* parent)
    : SceneView(Projection::Play, parent), m_turning([this](double seconds) { turnCamera(seconds); }) {}

void StageView::stage(LevelPtr level, std::optional<Frame> frame, Projection projection) {
    m_frame = std::move(frame);
    setProjection(projection);
    showLevel(std::move(level));
    m_turning.stop();
    if (m_frame)
        m_frame->turn = scene()->bestTurn(*m_frame);
    m_awaitsSize = !isVisible();
    aimCamera();
}

void StageView::aimCamera() {
    constexpr double fewestPixels = 12;
    constexpr double closeUpPixels = 40;
    fit();
    if (m_frame && zoom() < fewestPixels)
        setCamera(scene()->focus(*m_frame), closeUpPixels);
}

void StageView::turnCamera(double seconds) {
    constexpr double degreesPerSecond = 110;
    const double left = m_wantedTurn - *m_frame->turn;
    // It slows as it arrives.
    const double step = seconds * std::min(degreesPerSecond, 12 + 7 * std::abs(left));
    m_frame->turn = step < std::abs(left) ? *m_frame->turn + std::copysign(step, left) : m_wantedTurn;
    if (m_frame->turn == m_wantedTurn)
        m_turning.stop();
    update();
}

void StageView::showFrameInPlace(Frame frame) {
    frame.turn = m_frame ? m_frame->turn : std::nullopt;
    m_frame = std::move(frame);
    update();
}

void StageView::showFrame(Frame frame) {
    const std::optional<QPointF> before = m_frame ? std::optional(scene()->focus(*m_frame)) : std::nullopt;
    showFrameInPlace(std::move(frame));
    const QPointF focus = scene()->focus(*m_frame);
    if (m_frame->turn && isFitted()) {
        // Judged from where it is heading, so that it does not waver half way.
        Frame ahead = *m_frame;
        ahead.turn = m_turning.isRunning() ? m_wantedTurn : m_frame->turn;
        m_wantedTurn = scene()->bestTurn(ahead).value_or(*m_frame->turn);
        if (m_wantedTurn != m_frame->turn)
            m_turning.start();
    }
    const QRectF visible = visibleScene();
    if (focus == before || visible.contains(scene()->bounds()))
        return;
    // The camera rests while the action keeps to the middle of the view.
    QRectF surroundings({}, visible.size() * 0.6);
    surroundings.moveCenter(focus);
    ensureVisible(surroundings & scene()->bounds());
}

void StageView::paintScene(QPainter& painter, const QRectF& visible) {
    m_awaitsSize = false;
    if (m_frame)
        scene()->paint(painter, visible, *m_frame);
    else
        SceneView::paintScene(painter, visible);
    if (m_route)
        m_route->paint(painter, Theme(palette()), m_made);
}

void StageView::showRoute(std::shared_ptr<const Route> route, int made) {
    m_route = std::move(route);
    m_made = made;
    update();
}

void StageView::paintOverlay(QPainter& painter) {
    if (!m_frame || projection() != Projection::Plan)
        return;
    const std::optional<Diagnostic> refusal =
        m_frame->hint ? shownLevel()->play(m_frame->to, *m_frame->hint).refusal : std::nullopt;
    paintRulers(painter, *this, -scene()->bounds().left(), refusal ? refusal->place.cell : std::nullopt);
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_awaitsSize)
        aimCamera();
}

} // namespace bw
