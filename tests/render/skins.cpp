#include "tests/render/skins.h"

#include <QBuffer>
#include <QMap>
#include <QPainter>
#include <QRandomGenerator>

#include <span>

namespace bw::testing {
namespace {

void paintText(QPainter& painter, const QRectF& box, const QString& text, const QString& family,
               double height) {
    QFont font(family);
    font.setPixelSize(int(height));
    font.setBold(family.size() % 2 == 0);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintPortrait(QPainter& painter, const QRectF& box, QRandomGenerator& random) {
    painter.setPen(Qt::NoPen);
    const double side = std::min(box.width(), box.height());
    for (int blot = 0; blot < 30; ++blot) {
        painter.setBrush(QColor::fromRgb(random.generate()));
        painter.drawEllipse(box.center() + QPointF((random.generateDouble() - 0.5) * box.width(),
                                                   (random.generateDouble() - 0.5) * box.height()) *
                                               0.6,
                            side * (0.04 + random.bounded(0.12)), side * (0.04 + random.bounded(0.12)));
    }
}

} // namespace

QList<Skin> skins() {
    return {
        {0xc9a45c, 0x8a6a30, 0x4b3015, {0xe8922a}},
        {0xffffff,
         0xdddddd,
         0xf1f1f1,
         {0x3d7bd9, 0x49b265, 0xf2c230, 0x8e5bc9},
         0.06,
         0.2,
         true,
         false,
         false,
         "DejaVu Serif"},
        {0x16181d, 0x30343d, 0x0c0d10, {0x4a5568}, 0.05, 0.12, false, false, false, "WenQuanYi Micro Hei"},
        {0xe9f3ff,
         0x27496d,
         0xbcd2e8,
         {0x1f8a70, 0xfd9a3c, 0x355c7d},
         0.02,
         0,
         false,
         true,
         false,
         "DejaVu Sans Mono"},
        {0xfff6df, 0x6b4423, 0xd9b98a, {0xb58b4c, 0x7d9b6a}, 0.03, 0.08, false, true, true, "DejaVu Sans"}};
}

Screenshot::Screenshot(const QStringList& rows, const Skin& skin, QSize screen, double pitch, bool exitsLeft)
    : image(screen, QImage::Format_RGB32) {
    const bool areNumbers = rows[0].contains(u' ');
    QMap<QString, QRectF> pieces;
    QSizeF size(0, double(rows.size()));
    for (int row = 0; row < rows.size(); ++row) {
        const QStringList marks = rows[row].split(areNumbers ? " " : "", Qt::SkipEmptyParts);
        size.setWidth(double(marks.size()));
        for (int column = 0; column < marks.size(); ++column)
            pieces[marks[column] == "#" ? QString("#%1 %2").arg(row).arg(column) : marks[column]] |=
                QRectF(column, row, 1, 1);
    }
    pieces.remove(areNumbers ? "0" : ".");
    board = {QPointF((screen.width() - size.width() * pitch) * 0.45,
                     (screen.height() - size.height() * pitch) * 0.6),
             size * pitch};
    const auto onScreen = [&](const QRectF& cells, double inset) {
        return QRectF(board.topLeft() + cells.topLeft() * pitch, cells.size() * pitch)
            .marginsRemoved(QMarginsF(1, 1, 1, 1) * inset * pitch);
    };

    image.fill(skin.screen);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(onScreen({0, -1.3, size.width(), 0.8}, 0), skin.frame);
    painter.setPen(Qt::gray);
    paintText(painter, onScreen({0, -1.3, size.width(), 0.8}, 0), "Level 12   Moves 0", skin.font,
              pitch * 0.35);
    for (int button = 0; button < 3; ++button)
        painter.fillRect(onScreen({0.2 + button * size.width() / 3, size.height() + 0.5, 0.9, 0.55}, 0),
                         skin.frame);
    painter.fillRect(onScreen({{}, size}, -0.25), skin.frame);
    painter.fillRect(onScreen({{}, size}, -0.02), skin.floor);
    if (const QRectF target = pieces.value("A"); target.height() == 1)
        painter.fillRect(onScreen({exitsLeft ? -0.3 : size.width(), target.top(), 0.3, 1}, 0), skin.floor);
    painter.setPen(QPen(skin.floor.darker(115), 1.5));
    for (int cell = 0; skin.hasGridLines && cell < size.width() * size.height(); ++cell)
        painter.drawRect(onScreen(QRect(cell % int(size.width()), cell / int(size.width()), 1, 1), 0));

    QRandomGenerator random(1);
    for (qsizetype count = 0; const auto& [mark, cells] : pieces.asKeyValueRange()) {
        const QColor colour = mark == "A"       ? QColor(0xd8231f)
                              : mark[0] == u'#' ? QColor(0x808080)
                                                : skin.pieces[count++ % skin.pieces.size()];
        const QRectF box = onScreen(cells, skin.gap);
        painter.setPen(skin.hasOutlines ? QPen(colour.darker(250), 2) : QPen(Qt::NoPen));
        painter.setBrush(colour);
        painter.drawRoundedRect(box, skin.radius * pitch, skin.radius * pitch);
        painter.setPen(colour.lightness() > 130 ? Qt::black : Qt::white);
        if (areNumbers)
            paintText(painter, box, mark, skin.font, pitch * 0.45);
        else if (skin.hasPortraits && size == QSizeF(4, 5))
            paintPortrait(painter, box, random);
    }
}

QByteArray encoded(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

QImage roughened(QImage image, int noise, int quality) {
    QRandomGenerator random(2);
    const auto shaken = [&](int value) {
        return std::clamp(value + random.bounded(-noise, noise + 1), 0, 255);
    };
    for (QRgb& pixel :
         std::span(reinterpret_cast<QRgb*>(image.bits()), std::size_t(image.sizeInBytes()) / sizeof(QRgb)))
        pixel = qRgb(shaken(qRed(pixel)), shaken(qGreen(pixel)), shaken(qBlue(pixel)));
    return QImage::fromData(encoded(image, "JPEG", quality));
}

} // namespace bw::testing
