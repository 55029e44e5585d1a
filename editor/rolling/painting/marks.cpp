#include "editor/rolling/painting/marks.h"

#include "editor/painting/drawing.h"

namespace bw::rolling {
namespace {

constexpr QRectF unitSquare(0, 0, 1, 1);
constexpr QPointF unitCentre(0.5, 0.5);

void drawBridgeName(QPainter& painter, const Bridge& bridge, const QColor& ink) {
    drawLabel(painter, grown(unitSquare, -0.2), plainLine(bridge.id), ink, 0.38);
}

} // namespace

QColor bridgeColour(std::size_t index) {
    constexpr std::array<QRgb, 6> colours{0x2f7fd6, 0x1f9d83, 0xc9508f, 0x7f8f24, 0x1d93b5, 0xa8683a};
    return {colours[index % colours.size()]};
}

QColor blockColour() {
    return {0xdc4b3e};
}

QColor splitterColour() {
    return {0x8455d6};
}

QColor tileColour(Tile tile, const Theme& theme) {
    return tile == Tile::Fragile ? theme.pick(0xf5b765, 0xd99a48) : theme.pick(0xb4c0d3, 0x8d99ad);
}

void drawCracks(QPainter& painter) {
    painter.setPen(roundPen(QColor(110, 55, 0, 130), 0.03));
    painter.drawPolyline(QPolygonF{{0.2, 0.16}, {0.36, 0.38}, {0.52, 0.44}, {0.58, 0.64}, {0.8, 0.84}});
    painter.drawPolyline(QPolygonF{{0.52, 0.44}, {0.66, 0.3}, {0.83, 0.27}});
    painter.drawPolyline(QPolygonF{{0.36, 0.38}, {0.32, 0.6}, {0.18, 0.74}});
}

void drawGoal(QPainter& painter, const Theme& theme) {
    painter.setPen(roundPen(theme.pick(0x27a85e, 0x52dd90), 0.08));
    painter.setBrush(QColor(0x14211c));
    painter.drawRoundedRect(grown(unitSquare, -0.09), 0.06, 0.06);
    painter.setPen(roundPen(QColor(0x52dd90), 0.04));
    painter.drawEllipse(unitCentre, 0.21, 0.21);
    painter.setBrush(QColor(0x52dd90));
    painter.drawEllipse(unitCentre, 0.05, 0.05);
}

void drawSwitch(QPainter& painter, const Level& level, const Switch& trigger) {
    constexpr qsizetype mostNames = 3;
    QStringList names;
    std::optional<std::size_t> firstBridge;
    for (const Effect& effect : trigger.effects) {
        if (!firstBridge)
            firstBridge = level.findBridge(effect.bridge);
        if (names.size() < mostNames)
            names << plainLine(effect.bridge);
    }
    const QColor colour = firstBridge ? bridgeColour(*firstBridge) : QColor(0x5d6675);

    for (const double edge : {0.07, 0.0}) {
        const QColor tone = edge > 0 ? QColor(Qt::white) : colour;
        if (trigger.kind == SwitchKind::Heavy) {
            painter.setPen(QPen(tone, 0.19 + edge, Qt::SolidLine, Qt::SquareCap));
            painter.drawLine(QPointF(0.29, 0.29), QPointF(0.71, 0.71));
            painter.drawLine(QPointF(0.29, 0.71), QPointF(0.71, 0.29));
        }
        const double radius = (trigger.kind == SwitchKind::Heavy ? 0.19 : 0.31) + edge / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(tone);
        painter.drawEllipse(unitCentre, radius, radius);
    }
    const double margin = trigger.kind == SwitchKind::Heavy ? 0.32 : 0.25;
    drawLabel(painter, grown(unitSquare, -margin), names.join(QString()), Qt::white, 0.34);
}

void drawSplitter(QPainter& painter) {
    painter.setPen(roundPen(Qt::white, 0.035));
    painter.setBrush(splitterColour());
    const QRectF disc = grown(unitSquare, -0.21);
    painter.drawChord(disc.translated(-0.07, 0), 90 * 16, 180 * 16);
    painter.drawChord(disc.translated(0.07, 0), -90 * 16, 180 * 16);
}

void drawArrival(QPainter& painter) {
    QPainterPath square;
    square.addRoundedRect(grown(unitSquare, -0.24), 0.06, 0.06);
    strokeDashed(painter, square, splitterColour(), {0.05, 0.07, 0.1});
}

void drawPlanks(QPainter& painter, const Level& level, std::size_t bridge) {
    painter.setPen(roundPen(QColor(255, 255, 255, 110), 0.03));
    for (const double y : {0.22, 0.78})
        painter.drawLine(QPointF(0.14, y), QPointF(0.86, y));
    drawBridgeName(painter, level.bridges[bridge], Qt::white);
}

void drawBridgeGap(QPainter& painter, const Level& level, std::size_t bridge, const Theme& theme) {
    const QColor colour = mixed(bridgeColour(bridge), Qt::white, theme.dark ? 0.3 : 0);
    QPainterPath square;
    square.addRoundedRect(grown(unitSquare, -0.09), 0.07, 0.07);
    painter.fillPath(square, faded(colour, 0.1));
    strokeDashed(painter, square, colour, {0.04, 0.1, 0.11});
    drawBridgeName(painter, level.bridges[bridge], colour);
}

} // namespace bw::rolling
