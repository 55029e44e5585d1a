#include "editor/play/replay/spread_board.h"

#include "editor/base/view/rulers.h"
#include "editor/play/controls.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QHelpEvent>
#include <QToolTip>

#include <cmath>

namespace bw {
namespace {

constexpr int legendHeight = 40;

/// The face in small, or two dots for parts.
void drawWay(QPainter& painter, SearchSpread::Way way, QPointF centre, double side, const QColor& ink) {
    const auto fill = [&](QSizeF size, QPointF middle) {
        painter.fillRect(QRectF(middle - QPointF(size.width(), size.height()) / 2, size), ink);
    };
    if (way)
        return fill(areaOf(*way).size() * side / std::max({way->rows, way->columns, 2}), centre);
    for (const double shift : {-0.27, 0.27})
        fill(QSizeF(side, side) * 0.36, centre + QPointF(side, side) * shift);
}

} // namespace

SpreadBoard::SpreadBoard() : SceneView(Projection::Plan) {
    setFitMargins({48, legendHeight + 34, 16, 8});
}

void SpreadBoard::showSpread(std::shared_ptr<const SearchSpread> spread, int layer) {
    m_spread = std::move(spread);
    m_layer = layer;
    update();
}

QString SpreadBoard::nameOf(std::size_t way) const {
    return controlsFor(shownLevel()->kind()).wayOfLying(*shownLevel(), m_spread->ways[way]);
}

QString SpreadBoard::distancesAt(Cell cell) const {
    QStringList lines;
    if (m_spread && m_spread->distances.contains(cell))
        for (const auto& [way, distance] : m_spread->distances.at(cell))
            if (distance <= m_layer)
                lines << tr("%1: %2").arg(nameOf(way)).arg(distance);
    return lines.join(u'\n');
}

bool SpreadBoard::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return SceneView::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPointF point = toScene(help->pos());
    const Cell cell{int(std::floor(point.y())), int(std::floor(point.x()))};
    const QString lines = distancesAt(cell);
    QToolTip::showText(help->globalPos(),
                       lines.isEmpty() ? lines : QString::fromStdString(toString(cell)) + u'\n' + lines,
                       this);
    return true;
}

void SpreadBoard::paintScene(QPainter& painter, const QRectF& visible) {
    SceneView::paintScene(painter, visible);
    if (!m_spread)
        return;
    for (const auto& [cell, distances] : m_spread->distances)
        if (visible.intersects(squareOf(cell)))
            paintCell(painter, cell, distances);
}

void SpreadBoard::paintCell(QPainter& painter, Cell cell, const std::map<std::size_t, int>& distances) const {
    constexpr double fewestPixels = 24;
    const QColor newest(0xffd23f);
    const QColor older(255, 255, 255, 225);
    const QColor ink(0x1d2330);
    // Each way has the same place in every cell, so that the eye can follow it.
    const int count = int(m_spread->ways.size());
    const Size places{count == 2 ? 2 : 3, (count + 2) / 3};
    const QRectF room = grown(squareOf(cell), -0.05);
    const QSizeF size(room.width() / places.columns, room.height() / places.rows);
    if (zoom() >= fewestPixels) {
        painter.setPen(roundPen(faded(ink, 0.6), 0.015));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(squareOf(cell));
    }
    for (const auto& [way, distance] : distances) {
        if (distance > m_layer)
            continue;
        if (zoom() < fewestPixels) {
            painter.fillRect(squareOf(cell), distance == m_layer ? newest : QColor(47, 127, 214, 60));
            continue;
        }
        const Cell place{int(way) % places.rows, int(way) / places.rows};
        const QRectF pill = grown(
            {room.topLeft() + QPointF(place.column * size.width(), place.row * size.height()), size}, -0.012);
        const double side = std::min(pill.height() * 0.7, pill.width() * 0.3);
        painter.setPen(distance == m_layer ? roundPen(ink, 0.02) : QPen(Qt::NoPen));
        painter.setBrush(distance == m_layer ? newest : older);
        painter.drawRoundedRect(pill, 0.07, 0.07);
        drawWay(painter, m_spread->ways[way], {pill.left() + side * 0.9, pill.center().y()}, side,
                QColor(0x51607a));
        drawLabel(painter, pill.adjusted(side * 1.5, -0.06, -0.02, 0.06), QString::number(distance), ink,
                  pill.height());
    }
}

void SpreadBoard::paintOverlay(QPainter& painter) {
    if (!m_spread)
        return;
    const Theme theme(palette());
    QFont large = font();
    large.setPixelSize(std::clamp(height() / 36, QFontInfo(large).pixelSize(), legendHeight * 3 / 5));
    painter.setFont(large);
    paintRulers(painter, *this, -scene()->bounds().left(), std::nullopt);
    painter.fillRect(0, 0, width(), legendHeight, faded(theme.backdrop, 0.9));
    painter.setPen(theme.ink);
    QRect line(20, 0, width(), legendHeight);
    for (std::size_t way = 0; way < m_spread->ways.size(); ++way) {
        drawWay(painter, m_spread->ways[way], QPointF(line.left() + 7, legendHeight / 2.0), 14, theme.ink);
        QRect used;
        painter.drawText(line.translated(20, 0), Qt::AlignVCenter, nameOf(way), &used);
        line.moveLeft(used.right() + 20);
    }
}

} // namespace bw
