#include "editor/design/insight/heat_overlay.h"

#include "editor/design/insight/cell_marks.h"
#include "editor/design/insight/insight_section.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QLocale>

namespace bw {
namespace {

constexpr double legibleHeatZoom = 22;

/// No tile has any of these colours.
QColor heatColour(double share) {
    return mixed(QColor(0xe3a6ee), QColor(0x7a1496), share);
}

QString usesText(float uses) {
    if (uses < 0.05F)
        return QStringLiteral("<.1");
    const bool whole = uses >= 9.95F || std::abs(uses - std::round(uses)) < 0.001F;
    return QLocale().toString(double(uses), 'f', whole ? 0 : 1);
}

} // namespace

HeatOverlay::HeatOverlay(InsightSection& source, QObject* parent) : StudyOverlay(parent), m_source(source) {
    connect(&source, &InsightSection::insightChanged, this, [this] {
        m_tints = {};
        Q_EMIT changed();
    });
}

QString HeatOverlay::legend() const {
    const Insight* insight = m_source.insight();
    if (insight && insight->approach)
        return tr("There is no solution. Frames mark where whatever must reach the goal can go.");
    if (insight && !insight->heat)
        return tr("The level is too large for a heat map.");
    return tr("How often a shortest solution enters each cell, on average.");
}

const QImage& HeatOverlay::tints() const {
    if (!m_tints.isNull())
        return m_tints;
    const Insight& insight = *m_source.insight();
    const Size size = insight.heat ? insight.heat->size() : insight.approach->reachable.size();
    const auto valueAt = [&](Cell cell) {
        return insight.heat ? (*insight.heat)[cell] : float(insight.approach->reachable[cell]);
    };
    float hottest = 1;
    forEachCell(size, [&](Cell cell) { hottest = std::max(hottest, valueAt(cell)); });
    std::array<QRgb, 64> scale{};
    for (std::size_t i = 0; i < scale.size(); ++i)
        scale[i] =
            faded(insight.heat ? heatColour(double(i) / 63) : QColor(0x2f8fe0), insight.heat ? 0.8 : 0.5)
                .rgba();

    m_tints = QImage(size.columns, size.rows, QImage::Format_ARGB32);
    m_tints.fill(Qt::transparent);
    forEachCell(size, [&](Cell cell) {
        if (const float value = valueAt(cell); value > 0)
            m_tints.setPixel(cell.column, cell.row, scale[std::size_t(value / hottest * 63)]);
    });
    return m_tints;
}

void HeatOverlay::paint(QPainter& painter, const QRectF& visible) const {
    const Insight* insight = m_source.insight();
    if (!isShown() || !insight || (!insight->heat && !insight->approach))
        return;
    const QImage& image = tints();
    if (pixelsPerUnit(painter) < legibleHeatZoom) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(QPointF(), image);
        return;
    }
    forEachVisibleCell({image.height(), image.width()}, visible, [&](Cell cell) {
        const QColor tint = image.pixelColor(cell.column, cell.row);
        if (tint.alpha() == 0)
            return;
        const float uses = insight->heat ? (*insight->heat)[cell] : 0.5F;
        drawFrame(painter, cell, tint.rgb(), 0.03 + 0.05 * double(std::min(uses, 2.0F)));
        if (!insight->heat)
            return;
        // The figure is a small badge in the corner, clear of a switch or the goal.
        const PainterScope scope(painter);
        painter.translate(pointOf(cell) - QPointF(0.05, 0.1));
        painter.scale(0.6, 0.6);
        drawBadge(painter, {}, usesText(uses), tint.rgb());
    });
}

QString HeatOverlay::toolTipAt(Cell cell) const {
    const Insight* insight = m_source.insight();
    if (!isShown() || !insight || !insight->heat || !insight->heat->size().contains(cell))
        return {};
    const float uses = (*insight->heat)[cell];
    return uses > 0
               ? tr("Times that a shortest solution enters this cell, on average: %1").arg(usesText(uses))
               : tr("No shortest solution enters this cell.");
}

} // namespace bw
