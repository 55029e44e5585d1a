#include "editor/view/stage_view.h"

namespace bw {

StageView::StageView(QWidget* parent) : SceneView(Projection::Play, parent) {}

void StageView::stage(LevelPtr level, std::optional<Frame> frame) {
    m_frame = std::move(frame);
    showLevel(std::move(level));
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

void StageView::showFrameInPlace(Frame frame) {
    m_frame = std::move(frame);
    update();
}

void StageView::showFrame(Frame frame) {
    const QPointF focus = scene()->focus(frame);
    const bool moved = !m_frame || scene()->focus(*m_frame) != focus;
    showFrameInPlace(std::move(frame));
    const QRectF visible = visibleScene();
    if (!moved || visible.contains(scene()->bounds()))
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
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_awaitsSize)
        aimCamera();
}

} // namespace bw
