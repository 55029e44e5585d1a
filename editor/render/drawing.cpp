#include "editor/render/drawing.h"

#include "editor/render/theme.h"

#include <QFontMetricsF>

#include <cmath>

namespace bw {
namespace {

/// Fonts come in whole sizes, so labels are set at this one and scaled.
constexpr int labelPixels = 64;
constexpr double labelLeading = 1.14 * labelPixels;

bool isHan(QChar letter) {
    return letter.script() == QChar::Script_Han;
}

QStringList linesOf(const QString& text, const QRectF& box) {
    if (box.height() > 1.3 * box.width() && text.size() <= 6 && std::ranges::all_of(text, isHan))
        return text.split(QString(), Qt::SkipEmptyParts);
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    return words.size() <= 3 && box.width() < 1.5 * box.height() ? words : QStringList{text};
}

} // namespace

QRectF extentOf(const std::vector<Cell>& cells) {
    QRectF extent;
    for (const Cell cell : cells)
        extent |= squareOf(cell);
    return extent;
}

double pixelsPerUnit(const QPainter& painter) {
    return std::sqrt(std::abs(painter.worldTransform().determinant()));
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void strokeDashed(QPainter& painter, const QPainterPath& path, const QColor& colour, Dashes dashes) {
    // Qt writes wrong dashes to SVG for a pen thinner than one unit, so the pen's width becomes the unit.
    const double unit = dashes.width;
    QPen pen = roundPen(colour, 1);
    pen.setDashPattern({dashes.dash / unit, dashes.gap / unit});
    const PainterScope scope(painter);
    painter.scale(unit, unit);
    painter.strokePath(QTransform::fromScale(1 / unit, 1 / unit).map(path), pen);
}

void drawArrow(QPainter& painter, const QPolygonF& route, const QColor& colour, double width) {
    if (route.size() < 2)
        return;
    const QPointF tip = route.last();
    const QLineF last = QLineF(route[route.size() - 2], tip).unitVector();
    const QPointF along = QPointF(last.dx(), last.dy()) * width;
    const QPointF across(-along.y(), along.x());
    const QPolygonF head{tip, tip - along * 2.2 + across * 1.4, tip - along * 2.2 - across * 1.4};
    QPolygonF shaft = route;
    shaft.last() -= along * 2;

    const PainterScope scope(painter);
    const auto draw = [&](const QColor& tone, double edge) {
        painter.setBrush(tone);
        painter.setPen(roundPen(tone, width + edge));
        painter.drawPolyline(shaft);
        painter.setPen(roundPen(tone, width * 0.3 + edge));
        painter.drawPolygon(head);
    };
    draw(inkOn(colour), width * 0.5);
    draw(colour, 0);
}

void drawChevron(QPainter& painter, QPointF tip, QPointF outwards) {
    const QPointF back = tip - outwards * 0.07;
    const QPointF across = outwards.transposed() * 0.09;
    painter.drawPolyline(QPolygonF{back + across, tip, back - across});
}

void drawMarks(QPainter& painter, const std::vector<Mark>& marks, const QRectF& visible) {
    const QColor cloth(0x2b3140);
    const QRectF tag(0.07, 0.66, 0.86, 0.27);
    for (const Mark& mark : marks)
        if (visible.intersects(squareOf(mark.at)))
            drawAt(painter, pointOf(mark.at), [&] {
                painter.setPen(roundPen(Qt::white, 0.02));
                painter.setBrush(cloth);
                painter.drawPolygon(
                    QPolygonF{{0.13, 0.7}, {0.13, 0.3}, {0.44, 0.41}, {0.19, 0.52}, {0.19, 0.7}});
                painter.drawRoundedRect(tag, 0.07, 0.07);
                drawLabel(painter, grown(tag, -0.03), plainLine(mark.name), Qt::white, 0.2);
            });
}

QString plainLine(std::string_view text) {
    QString line = QString::fromUtf8(text.data(), qsizetype(text.size()));
    for (QChar& letter : line)
        if (letter.category() == QChar::Other_Control || letter.isNonCharacter())
            letter = u' ';
    return line.simplified();
}

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
               double height) {
    constexpr double fewestPixels = 4;
    if (text.isEmpty() || height * pixelsPerUnit(painter) < fewestPixels)
        return;
    QFont font;
    font.setPixelSize(labelPixels);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QFontMetricsF metrics(font, painter.device());

    QStringList lines = linesOf(text, box);
    double widest = 1;
    for (QString& line : lines) {
        line = metrics.elidedText(line, Qt::ElideRight, 8 * labelPixels * std::max(box.width(), 1.0));
        widest = std::max(widest, metrics.horizontalAdvance(line));
    }
    const auto count = double(lines.size());
    const double scale =
        std::min({height / labelPixels, box.width() / widest, box.height() / (count * labelLeading)});

    const PainterScope scope(painter);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(colour);
    double baseline = 0.36 * labelPixels - (count - 1) * labelLeading / 2;
    for (const QString& line : std::as_const(lines)) {
        painter.drawText(QPointF(-metrics.horizontalAdvance(line) / 2, baseline), line);
        baseline += labelLeading;
    }
}

} // namespace bw
