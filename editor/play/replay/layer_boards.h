#pragma once

#include "editor/render/scene.h"

#include <QWidget>

namespace bw {

/// Some positions of a level as small boards, as large as they all fit.
class LayerBoards : public QWidget {
public:
    LayerBoards();

    void showLevel(LevelPtr level);
    void showPositions(std::vector<Position> positions);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LevelPtr m_level;
    std::vector<Position> m_positions;
};

} // namespace bw
