#pragma once

#include "editor/base/view/scene_view.h"

namespace bw {

/// A level's plan with a number on some of its cells, which are tinted by it.
class CellFigureView : public SceneView {
public:
    explicit CellFigureView(QWidget* parent = nullptr) : SceneView(Projection::Plan, parent) {}

    void showFigures(LevelPtr level, std::map<Cell, double> figures);
    const std::map<Cell, double>& figures() const { return m_figures; }

protected:
    void paintScene(QPainter& painter, const QRectF& visible) override;

private:
    std::map<Cell, double> m_figures;
};

} // namespace bw
