#pragma once

#include "editor/base/view/scene_view.h"
#include "editor/base/view/ticker.h"

namespace bw {

class Route;

/// Shows moments of play, turns the camera as the scene advises, and follows the action on a board too large
/// to show whole.
class StageView : public SceneView {
    Q_OBJECT

public:
    explicit StageView(QWidget* parent = nullptr);

    /// Begins again on a level. Without a frame, as for a faulty level, it is shown as drawn. A plan has
    /// rulers, which point to the cell where the frame's hint is refused.
    void stage(LevelPtr level, std::optional<Frame> frame, Projection projection = Projection::Play);
    /// The camera follows if the action has moved, and otherwise stays where the user put it.
    void showFrame(Frame frame);
    const std::optional<Frame>& frame() const { return m_frame; }
    /// For a plan: the way ahead after so many moves. Null shows none.
    void showRoute(std::shared_ptr<const Route> route, int made);
    /// The point of the plan under a point of the widget. There is a frame.
    QPointF toPlan(QPointF widgetPoint) const { return scene()->toPlan(toScene(widgetPoint), *m_frame); }

protected:
    /// For a drag, during which the board must keep still under the pointer.
    void showFrameInPlace(Frame frame);

    void paintScene(QPainter& painter, const QRectF& visible) override;
    void paintOverlay(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void aimCamera();
    void turnCamera(double seconds);

    std::optional<Frame> m_frame;
    std::shared_ptr<const Route> m_route;
    int m_made = 0;
    bool m_awaitsSize = false;
    double m_wantedTurn = 0;
    Ticker m_turning;
};

} // namespace bw
