#include "editor/pack/playtest/cell_figure_view.h"

#include "editor/design/insight/cell_marks.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QLocale>

namespace bw {

void CellFigureView::showFigures(LevelPtr level, std::map<Cell, double> figures) {
    m_figures = std::move(figures);
    if (level != shownLevel()) {
        showLevel(std::move(level));
        fit();
    }
    update();
}

void CellFigureView::paintScene(QPainter& painter, const QRectF& visible) {
    SceneView::paintScene(painter, visible);
    if (m_figures.empty())
        return;
    // Colourful pieces would drown the tints.
    painter.fillRect(scene()->boardBounds(), faded(Theme(palette()).backdrop, 0.5));
    const double most =
        std::ranges::max_element(m_figures, {}, [](const auto& entry) { return entry.second; })->second;
    for (const auto& [cell, figure] : m_figures) {
        if (figure < 0.5 || !visible.intersects(squareOf(cell)))
            continue;
        const QColor tint = mixed(QColor(0xffe98a), QColor(0xc2261c), figure / most);
        painter.fillRect(squareOf(cell), faded(tint, 0.5));
        drawBadge(painter, cell, locale().toString(qRound64(figure)), tint);
    }
}

} // namespace bw
