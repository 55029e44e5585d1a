#pragma once

#include "editor/base/view/scene_view.h"

#include <set>

namespace bw {

/// A level from above, with a line round the cells that a suggestion changes.
class ChangePreview : public SceneView {
public:
    explicit ChangePreview(QWidget* parent = nullptr) : SceneView(Projection::Plan, parent) {
        setFitMargins({8, 8, 8, 8});
    }

    void showChange(LevelPtr level, std::set<Cell> changed);

protected:
    void paintScene(QPainter& painter, const QRectF& visible) override;

private:
    std::set<Cell> m_changed;
};

} // namespace bw
