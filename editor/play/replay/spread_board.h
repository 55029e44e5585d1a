#pragma once

#include "editor/base/view/scene_view.h"
#include "editor/play/replay/search_spread.h"

namespace bw {

/// The plan of a level, with the distances that a search has found by some layer. A tooltip gives a cell's
/// in words.
class SpreadBoard : public SceneView {
    Q_OBJECT

public:
    SpreadBoard();

    /// Null shows the level alone.
    void showSpread(std::shared_ptr<const SearchSpread> spread, int layer);
    /// A line for each way of lying that has reached the cell.
    QString distancesAt(Cell cell) const;

protected:
    bool event(QEvent* event) override;
    void paintScene(QPainter& painter, const QRectF& visible) override;
    void paintOverlay(QPainter& painter) override;

private:
    QString nameOf(std::size_t way) const;
    void paintCell(QPainter& painter, Cell cell, const std::map<std::size_t, int>& distances) const;

    std::shared_ptr<const SearchSpread> m_spread;
    int m_layer = 0;
};

} // namespace bw
