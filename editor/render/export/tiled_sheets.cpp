#include "editor/render/export/tiled_sheets.h"

#include "core/families.h"
#include "core/file/text.h"
#include "core/io/named_colours.h"
#include "core/io/saving.h"
#include "core/io/tiled_legend.h"
#include "editor/render/emblem.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

#include <set>

namespace bw {
namespace {

static_assert(std::size_t(tiled::teamSheet.size.columns) == namedColours.size());

void drawSprite(QPainter& painter, const tiled::Sheet& sheet, Cell place, const Sprite& sprite) {
    const bool hasTeam = &sheet == &tiled::teamSheet;
    const QColor colour(namedColours[std::size_t(place.column)].rgb);
    QByteArray svg = QByteArray::fromStdString(sprite.svg);
    if (const QByteArray name = colour.name().toLatin1(); hasTeam)
        svg.replace(svg.indexOf('#', svg.indexOf("fill=")), name.size(), name);
    const QRect square(QPoint(place.column, place.row) * tiled::tileSide, QSize(1, 1) * tiled::tileSide);
    QSvgRenderer(R"(<svg viewBox="0 0 64 64">)" + svg + "</svg>").render(&painter, square);
    if (!hasTeam)
        return;
    const QPointF sign = square.topLeft() + QPoint(sprite.teamSign.column, sprite.teamSign.row);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(sign, 9, 9);
    drawEmblem(painter, std::size_t(place.column), sign, 6, Qt::white);
}

std::string pngOf(const tiled::Sheet& sheet) {
    QImage picture(QSize(sheet.size.columns, sheet.size.rows) * tiled::tileSide,
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    std::set<int> drawn;
    for (const std::string_view kind : familyKinds) {
        const tiled::MapLegend legend = tiled::legendFor(kind);
        for (const auto& [place, sprite] : tiled::spritesIn(sheet, legend))
            if (drawn.insert(place).second)
                drawSprite(painter, sheet, sheet.size.cellAt(std::size_t(place)), *sprite);
    }
    painter.end();
    QBuffer png;
    picture.save(&png, "PNG");
    return png.data().toStdString();
}

} // namespace

std::optional<Diagnostic> saveSheetsFor(std::string_view map, const QString& folder) {
    for (const tiled::Sheet* sheet : {&tiled::plainSheet, &tiled::teamSheet}) {
        const QString path = QDir(folder).filePath(QString::fromUtf8(sheet->picture));
        if (holds(map, sheet->picture) && !QFileInfo::exists(path))
            if (std::optional<Diagnostic> failure = saveFile(path, pngOf(*sheet)))
                return failure;
    }
    return std::nullopt;
}

} // namespace bw
