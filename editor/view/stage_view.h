#pragma once

#include "editor/view/scene_view.h"

namespace bw {

/// Shows moments of play, and follows the action on a board too large to show whole.
class StageView : public SceneView {
    Q_OBJECT

public:
    explicit StageView(QWidget* parent = nullptr);

    /// Begins again on a level. Without a frame, as for a faulty level, it is shown as drawn.
    void stage(LevelPtr level, std::optional<Frame> frame);
    /// The camera follows if the action has moved, and otherwise stays where the user put it.
    void showFrame(Frame frame);
    const std::optional<Frame>& frame() const { return m_frame; }

protected:
    /// For a drag, during which the board must keep still under the pointer.
    void showFrameInPlace(Frame frame);

    void paintScene(QPainter& painter, const QRectF& visible) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void aimCamera();

    std::optional<Frame> m_frame;
    bool m_awaitsSize = false;
};

} // namespace bw
