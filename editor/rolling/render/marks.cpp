#include "editor/rolling/render/marks.h"

#include "editor/render/drawing.h"
#include "editor/render/emblem.h"

namespace bw::rolling {
namespace {

constexpr QRectF unitSquare(0, 0, 1, 1);
constexpr QPointF unitCentre(0.5, 0.5);

void drawStrokes(QPainter& painter, const QPen& pen, std::initializer_list<QPolygonF> strokes) {
    painter.setPen(pen);
    for (const QPolygonF& stroke : strokes)
        painter.drawPolyline(stroke);
}

} // namespace

QColor blockColour() {
    return {0xdc4b3e};
}

QColor splitterColour() {
    return {0x8455d6};
}

QColor teleporterColour() {
    return {0xb83bb0};
}

QColor gemColour() {
    return {0xffc425};
}

QColor tileColour(Tile tile, const Theme& theme) {
    switch (tile) {
    case Tile::Fragile:
        return theme.pick(0xf5b765, 0xd99a48);
    case Tile::Ice:
        return theme.pick(0xa9e6f7, 0x8ad3ea);
    case Tile::Crumbling:
        return theme.pick(0xc4a98e, 0xa68b72);
    case Tile::Wall:
        return theme.pick(0x626c80, 0x555e72);
    default:
        return theme.pick(0xb4c0d3, 0x8d99ad);
    }
}

void drawTexture(QPainter& painter, Tile tile) {
    if (tile == Tile::Fragile) {
        drawStrokes(painter, roundPen(QColor(110, 55, 0, 130), 0.03),
                    {{{0.2, 0.16}, {0.36, 0.38}, {0.52, 0.44}, {0.58, 0.64}, {0.8, 0.84}},
                     {{0.52, 0.44}, {0.66, 0.3}, {0.83, 0.27}},
                     {{0.36, 0.38}, {0.32, 0.6}, {0.18, 0.74}}});
    } else if (tile == Tile::Ice) {
        drawStrokes(painter, roundPen(QColor(255, 255, 255, 215), 0.055),
                    {{{0.17, 0.44}, {0.44, 0.17}}, {{0.24, 0.66}, {0.66, 0.24}}, {{0.62, 0.8}, {0.8, 0.62}}});
    } else if (tile == Tile::Crumbling) {
        painter.setPen(roundPen(QColor(70, 45, 25, 150), 0.028));
        painter.setBrush(QColor(255, 255, 255, 46));
        for (const QRectF& stone : {QRectF(0.11, 0.11, 0.42, 0.3), QRectF(0.6, 0.11, 0.29, 0.4),
                                    QRectF(0.11, 0.48, 0.28, 0.37), QRectF(0.46, 0.58, 0.43, 0.27)})
            painter.drawRoundedRect(stone, 0.09, 0.09);
    } else if (tile == Tile::Wall) {
        drawStrokes(painter, roundPen(QColor(255, 255, 255, 95), 0.03),
                    {{{0.08, 0.35}, {0.92, 0.35}},
                     {{0.08, 0.63}, {0.92, 0.63}},
                     {{0.35, 0.09}, {0.35, 0.35}},
                     {{0.65, 0.35}, {0.65, 0.63}},
                     {{0.35, 0.63}, {0.35, 0.89}}});
    }
}

void drawGoal(QPainter& painter, const QRectF& cells, bool isOpen, const Theme& theme) {
    const QColor glow(isOpen ? 0x52dd90 : 0xa9d9bd);
    const QRectF pit = grown(cells, -0.09);
    painter.setPen(roundPen(theme.pick(0x27a85e, 0x52dd90), 0.08));
    painter.setBrush(QColor(isOpen ? 0x14211c : 0x56666a));
    painter.drawRoundedRect(pit, 0.06, 0.06);
    painter.setPen(roundPen(glow, 0.04));
    if (isOpen) {
        painter.drawEllipse(pit.center(), 0.21, 0.21);
        painter.setBrush(glow);
        painter.drawEllipse(pit.center(), 0.05, 0.05);
        return;
    }
    for (int bar = 1; bar < 5 * int(cells.width()); ++bar) {
        const double x = cells.left() + bar * 0.2;
        painter.drawLine(QPointF(x, pit.top() + 0.06), QPointF(x, pit.bottom() - 0.06));
    }
    drawAt(painter, pit.center() - unitCentre * 0.55, [&] {
        painter.scale(0.55, 0.55);
        drawGem(painter);
    });
}

QRectF drawSwitch(QPainter& painter, SwitchKind kind, const QColor& colour) {
    const bool isHeavy = kind == SwitchKind::Heavy;
    for (const double edge : {0.07, 0.0}) {
        const QColor tone = edge > 0 ? QColor(Qt::white) : colour;
        if (isHeavy)
            drawStrokes(painter, QPen(tone, 0.19 + edge, Qt::SolidLine, Qt::SquareCap),
                        {{{0.29, 0.29}, {0.71, 0.71}}, {{0.29, 0.71}, {0.71, 0.29}}});
        const double radius = (isHeavy ? 0.19 : 0.31) + edge / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(tone);
        painter.drawEllipse(unitCentre, radius, radius);
    }
    return grown(unitSquare, isHeavy ? -0.32 : -0.25);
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

void drawTeleporter(QPainter& painter, std::size_t shape) {
    painter.setPen(roundPen(teleporterColour(), 0.06));
    painter.setBrush(mixed(teleporterColour(), Qt::black, 0.6));
    painter.drawEllipse(unitCentre, 0.37, 0.37);
    painter.setPen(roundPen(mixed(teleporterColour(), Qt::white, 0.6), 0.04));
    for (const int start : {0, 120, 240}) {
        painter.drawArc(grown(unitSquare, -0.21), start * 16, 70 * 16);
        painter.drawArc(grown(unitSquare, -0.29), (start + 50) * 16, 70 * 16);
    }
    drawEmblem(painter, shape, unitCentre, 0.11, Qt::white);
}

void drawTeleporterExit(QPainter& painter, std::size_t shape) {
    QPainterPath ring;
    ring.addEllipse(unitCentre, 0.33, 0.33);
    strokeDashed(painter, ring, teleporterColour(), {0.055, 0.11, 0.12});
    drawEmblem(painter, shape, unitCentre, 0.11, teleporterColour());
}

void drawGem(QPainter& painter) {
    const QPolygonF outline{{0.35, 0.24}, {0.65, 0.24}, {0.8, 0.43}, {0.5, 0.8}, {0.2, 0.43}};
    painter.setPen(roundPen(mixed(gemColour(), QColor(0x5a2d00), 0.7), 0.035));
    painter.setBrush(gemColour());
    painter.drawPolygon(outline);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(gemColour(), Qt::white, 0.6));
    painter.drawPolygon(QPolygonF{{0.36, 0.26}, {0.64, 0.26}, {0.6, 0.43}, {0.4, 0.43}});
    painter.setBrush(mixed(gemColour(), QColor(0xd96b00), 0.55));
    painter.drawPolygon(QPolygonF{{0.6, 0.43}, {0.775, 0.43}, {0.5, 0.77}});
    painter.drawPolygon(QPolygonF{{0.4, 0.43}, {0.225, 0.43}, {0.5, 0.77}});
}

void drawPlanks(QPainter& painter) {
    drawStrokes(painter, roundPen(QColor(255, 255, 255, 110), 0.03),
                {{{0.14, 0.22}, {0.86, 0.22}}, {{0.14, 0.78}, {0.86, 0.78}}});
}

void drawBridgeGap(QPainter& painter, const QColor& colour) {
    QPainterPath square;
    square.addRoundedRect(grown(unitSquare, -0.09), 0.07, 0.07);
    painter.fillPath(square, faded(colour, 0.1));
    strokeDashed(painter, square, colour, {0.04, 0.1, 0.11});
}

} // namespace bw::rolling
