#include "editor/design/insight/heat_overlay.h"

#include "core/design/quick_figures.h"
#include "editor/design/insight/cell_marks.h"
#include "editor/design/insight/insight_section.h"
#include "editor/document/live_verdict.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QLocale>

#include <cmath>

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

HeatOverlay::HeatOverlay(InsightSection& source, const LiveVerdict& live, QObject* parent)
    : StudyOverlay(parent), m_figures(source), m_live(live) {
    connect(&source, &InsightSection::insightChanged, this, &HeatOverlay::gather);
    connect(&live, &LiveVerdict::changed, this, &HeatOverlay::gather);
    connect(this, &StudyOverlay::shownChanged, this, &HeatOverlay::gather);
}

void HeatOverlay::gather() {
    const Insight* insight = isShown() ? m_figures.insight() : nullptr;
    m_source = Source::None;
    m_heat = {};
    if (insight && insight->heat) {
        m_source = Source::AllShortest;
        m_heat = *insight->heat;
    } else if (insight && insight->approach) {
        m_source = Source::Reach;
        m_heat = Grid<float>(insight->approach->reachable.size());
        forEachCell(m_heat.size(),
                    [&](Cell cell) { m_heat[cell] = float(insight->approach->reachable[cell]); });
    } else if (isShown() && m_live.verdict() && !m_live.verdict()->moves.empty()) {
        m_source = Source::InHand;
        m_heat = heatOf(*m_live.level(), m_live.verdict()->moves);
    }
    tint();
    Q_EMIT changed();
}

QString HeatOverlay::legend() const {
    return std::array{
        tr("There is no solution to map yet."),
        tr("How often a shortest solution enters each cell, on average."),
        tr("How often the solution in hand enters each cell."),
        tr("There is no solution. Frames mark where whatever must reach the goal can go.")}[std::size_t(
        m_source)];
}

void HeatOverlay::tint() {
    const Size size = m_heat.size();
    float hottest = 0;
    float coolest = INFINITY;
    forEachCell(size, [&](Cell cell) {
        hottest = std::max(hottest, m_heat[cell]);
        coolest = m_heat[cell] > 0 ? std::min(coolest, m_heat[cell]) : coolest;
    });
    const float span = std::max(hottest - coolest, 1.0F);
    std::array<QRgb, 64> scale{};
    for (std::size_t i = 0; i < scale.size(); ++i)
        scale[i] = (m_source == Source::Reach ? faded(QColor(0x2f8fe0), 0.5)
                                              : faded(heatColour(double(i) / 63), 0.5 + double(i) / 200))
                       .rgba();
    m_tints = QImage(size.columns, size.rows, QImage::Format_ARGB32);
    m_tints.fill(Qt::transparent);
    forEachCell(size, [&](Cell cell) {
        if (m_heat[cell] > 0)
            m_tints.setPixel(cell.column, cell.row, scale[std::size_t((m_heat[cell] - coolest) / span * 63)]);
    });
}

void HeatOverlay::paint(QPainter& painter, const QRectF& visible) const {
    if (pixelsPerUnit(painter) < legibleHeatZoom) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(QPointF(), m_tints);
        return;
    }
    forEachVisibleCell(m_heat.size(), visible, [&](Cell cell) {
        const QColor tint = m_tints.pixelColor(cell.column, cell.row);
        if (tint.alpha() == 0)
            return;
        if (m_source == Source::Reach)
            return drawFrame(painter, cell, tint.rgb(), 0.055);
        // A veil leaves the pieces' outlines and letters to be seen.
        painter.fillRect(squareOf(cell), faded(tint.rgb(), tint.alphaF() * 0.4));
        // The figure is a small badge in the corner, clear of a switch or the goal.
        const PainterScope scope(painter);
        painter.translate(pointOf(cell) - QPointF(0.05, 0.1));
        painter.scale(0.6, 0.6);
        drawBadge(painter, {}, usesText(m_heat[cell]), tint.rgb());
    });
}

QString HeatOverlay::toolTipAt(Cell cell) const {
    if (m_source == Source::Reach || !m_heat.size().contains(cell))
        return {};
    const float uses = m_heat[cell];
    if (m_source == Source::InHand)
        return tr("Times that the solution in hand enters this cell: %1").arg(qRound(uses));
    return uses > 0
               ? tr("Times that a shortest solution enters this cell, on average: %1").arg(usesText(uses))
               : tr("No shortest solution enters this cell.");
}

} // namespace bw
