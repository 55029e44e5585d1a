#include "editor/insight/heat_overlay.h"

#include "editor/canvas/canvas.h"
#include "editor/insight/cell_marks.h"
#include "editor/insight/insight_section.h"
#include "editor/painting/drawing.h"
#include "editor/painting/theme.h"

#include <QLocale>

namespace bw {
namespace {

constexpr double legibleHeatZoom = 22;

QColor heatColour(double share) {
    const QColor warm(0xf59a23);
    return share < 0.5 ? mixed(QColor(0xffe98a), warm, share * 2)
                       : mixed(warm, QColor(0xc2261c), share * 2 - 1);
}

QString usesText(float uses) {
    if (uses < 0.05F)
        return QStringLiteral("<.1");
    const bool whole = uses >= 9.95F || std::abs(uses - std::round(uses)) < 0.001F;
    return QLocale().toString(double(uses), 'f', whole ? 0 : 1);
}

} // namespace

HeatOverlay::HeatOverlay(InsightSection& source, Canvas& canvas, QObject* parent)
    : StudyOverlay(parent), m_source(source), m_canvas(canvas) {
    connect(&source, &InsightSection::insightChanged, this, [this] {
        m_tints = {};
        Q_EMIT changed();
    });
}

QString HeatOverlay::legend() const {
    const Insight* insight = m_source.insight();
    if (insight && insight->approach)
        return tr("There is no solution. Dots mark where whatever must reach the goal can go.");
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
            faded(insight.heat ? heatColour(double(i) / 63) : QColor(0x2f8fe0), insight.heat ? 0.6 : 0.35)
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
    // Colourful pieces would drown the tints.
    painter.fillRect(QRectF(image.rect()), faded(Theme(m_canvas.palette()).backdrop, 0.62));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(QPointF(), image);
    if (pixelsPerUnit(painter) < legibleHeatZoom)
        return;
    forEachVisibleCell({image.height(), image.width()}, visible, [&](Cell cell) {
        const QColor tint = image.pixelColor(cell.column, cell.row);
        if (tint.alpha() != 0)
            drawBadge(painter, cell, insight->heat ? usesText((*insight->heat)[cell]) : QStringLiteral("•"),
                      tint.rgb());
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
