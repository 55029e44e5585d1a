#include "editor/base/view/rulers.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

namespace bw {

void paintRulers(QPainter& painter, const SceneView& view, double gap, std::optional<Cell> pointed) {
    const Size board = view.shownLevel()->size();
    const QPointF origin = view.toWidget({});
    const Theme theme(view.palette());
    const QFontMetricsF metrics(painter.font());
    const QSizeF room(metrics.horizontalAdvance(QString::number(std::max(board.rows, board.columns))) + 6,
                      metrics.height());
    int stride = 1;
    for (int i = 0; stride * view.zoom() < std::max(room.width(), room.height()); ++i)
        stride *= i % 2 == 0 ? 5 : 2;
    const double out = gap * view.zoom() + 4;
    const QPointF lanes(std::max(origin.x() - out - room.width(), 0.0),
                        std::max(origin.y() - out - room.height(), 0.0));
    const auto paintNumber = [&](QPointF corner, int number, bool isPointed) {
        const QRectF box(corner, room);
        if (!box.intersects(view.rect()))
            return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isPointed ? theme.accent : faded(theme.backdrop, 0.8));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(isPointed ? inkOn(theme.accent) : faded(theme.ink, 0.6));
        painter.drawText(box, Qt::AlignCenter, QString::number(number));
    };
    const auto paintRow = [&](int row, bool isPointed) {
        paintNumber({lanes.x(), origin.y() + (row + 0.5) * view.zoom() - room.height() / 2}, row, isPointed);
    };
    const auto paintColumn = [&](int column, bool isPointed) {
        paintNumber({origin.x() + (column + 0.5) * view.zoom() - room.width() / 2, lanes.y()}, column,
                    isPointed);
    };
    for (int row = 0; row < board.rows; row += stride)
        paintRow(row, false);
    for (int column = 0; column < board.columns; column += stride)
        paintColumn(column, false);
    // A door lies beyond the board's edge.
    if (pointed && board.contains({pointed->row, 0}))
        paintRow(pointed->row, true);
    if (pointed && board.contains({0, pointed->column}))
        paintColumn(pointed->column, true);
}

} // namespace bw
