#include "editor/play/replay/layer_boards.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

namespace bw {

LayerBoards::LayerBoards() {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LayerBoards::showLevel(LevelPtr level) {
    m_level = std::move(level);
    showPositions({});
}

void LayerBoards::showPositions(std::vector<Position> positions) {
    m_positions = std::move(positions);
    update();
}

void LayerBoards::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme(palette());
    painter.fillRect(rect(), theme.backdrop);
    if (m_positions.empty())
        return;
    const std::unique_ptr<Scene> scene = makeScene(m_level, Projection::Plan, palette());
    const QRectF view = grown(scene->boardBounds(), 0.25);
    const QRectF room = grown(rect(), -8);
    const int count = int(m_positions.size());
    Size grid{count, 1};
    const auto scaleOf = [&](Size size) {
        constexpr double largest = 64;
        return std::min(
            {room.width() / size.columns / view.width(), room.height() / size.rows / view.height(), largest});
    };
    for (int columns = 2; columns <= count; ++columns)
        if (const Size wider{(count + columns - 1) / columns, columns}; scaleOf(wider) >= scaleOf(grid))
            grid = wider;
    const QSizeF each = view.size() * scaleOf(grid);
    const QPointF corner =
        room.center() - QPointF(each.width() * grid.columns, each.height() * grid.rows) / 2;
    for (std::size_t i = 0; i < m_positions.size(); ++i) {
        const Cell place = grid.cellAt(i);
        const PainterScope scope(painter);
        painter.setTransform(
            fitting(view, {corner + QPointF(place.column * each.width(), place.row * each.height()), each}));
        Frame frame = Frame::still(m_positions[i]);
        frame.showsIds = false;
        scene->paint(painter, scene->boardBounds(), frame);
        if (m_level->isWon(m_positions[i])) {
            painter.setPen(roundPen(theme.success, 0.16));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(grown(view, -0.12), 0.3, 0.3);
        }
    }
}

} // namespace bw
