#include "core/io/tiled_view.h"

#include "core/families.h"
#include "core/file/json_writer.h"
#include "core/file/refusal.h"
#include "core/file/text.h"

#include <QFileInfo>

#include <algorithm>

namespace bw::tiled {
namespace {

constexpr Gid flippedAcross = 0x80000000;
constexpr Gid flippedDown = 0x40000000;
constexpr Gid tileBits = 0x0fffffff;

/// A sprite that shows a direction shows the opposite one when it is flipped along it.
const Sprite* afterFlips(const Sprite& sprite, const Layer& layer, Gid gid) {
    const std::optional<Direction> way =
        sprite.value.size() == 3 ? directionFromLetter(sprite.value[1]) : std::nullopt;
    if (!way || (gid & (isHorizontal(*way) ? flippedAcross : flippedDown)) == 0)
        return &sprite;
    return &*std::ranges::find(layer.sprites, json::text(std::string(1, letterOf(opposite(*way)))),
                               &Sprite::value);
}

QPointF tileOffsetOf(const Element& tileset) {
    const Element* offset = tileset.child("tileoffset");
    return offset ? QPointF(offset->number("x"), offset->number("y")) : QPointF();
}

/// The point of an object that its x and y give, as fractions of its size.
QPointF anchorOf(const Element& tileset) {
    const std::string alignment = tileset.text("objectalignment");
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const auto between = [&](std::string_view first, std::string_view last) {
        return holds(alignment, first) ? 0 : holds(alignment, last) ? 1 : 0.5;
    };
    return {between("left", "right"), between("top", "bottom")};
}

const Sheet* sheetOf(const Element& tileset) {
    const auto stemOf = [](const Element* owner) {
        return QFileInfo(QString::fromStdString(owner ? owner->text("source") : "")).baseName().toStdString();
    };
    for (const Sheet* sheet : {&plainSheet, &teamSheet})
        for (const std::string& name :
             {tileset.text("name"), stemOf(&tileset), stemOf(tileset.child("image"))})
            if (name == sheet->name || name + ".png" == sheet->picture)
                return sheet;
    return nullptr;
}

} // namespace

ShownLayer ShownLayer::inner(const Element& layer) const {
    return {&layer, offset + QPointF(layer.number("offsetx"), layer.number("offsety")),
            isHidden || !layer.flag("visible", true) || layer.number("opacity", 1) <= 0,
            hasParallax || layer.number("parallaxx", 1) != 1 || layer.number("parallaxy", 1) != 1};
}

Size tileSizeOf(const Element& map) {
    constexpr int largestTile = 4096;
    return {int(map.integer("tileheight", 1, largestTile)), int(map.integer("tilewidth", 1, largestTile))};
}

std::optional<MapLegend> legendOf(const Element& map) {
    if (const Element* kind = map.property("kind"))
        for (const std::string_view family : familyKinds)
            if (upperCased(kind->text("value")) == upperCased(family))
                return legendFor(family);
    return std::nullopt;
}

MapView::MapView(const Element& map, const MapLegend& legend)
    : m_legend(legend), m_tileSize(tileSizeOf(map)) {
    for (const Element& tileset : map.children)
        if (tileset.tag == "tileset")
            m_tilesets[Gid(tileset.integer("firstgid", 1, tileBits))] = {&tileset, sheetOf(tileset)};
    bool isMissing = !firstGidOf(plainSheet);
    for (auto& [first, set] : m_tilesets) {
        auto& [tileset, sheet] = set;
        // It may have been renamed, or saved as a file.
        if (!sheet && holds(tileset->text("name") + tileset->text("source"), plainSheet.name) &&
            std::exchange(isMissing, false))
            sheet = &plainSheet;
        if (sheet && tileset->number("columns", sheet->size.columns) != sheet->size.columns)
            refuse(phrase("map-tileset-rearranged", "The tileset \"%1\" must keep its %2 columns.")
                       .with(sheet->name, sheet->size.columns),
                   tileset->line);
    }
    addLayers({&map});
}

void MapView::addLayers(const ShownLayer& group) {
    for (const Element& layer : group.element->children) {
        if (layer.tag == "group")
            addLayers(group.inner(layer));
        else if (layer.isLayer())
            m_layers.push_back(group.inner(layer));
    }
}

const ShownLayer* MapView::board() const {
    const ShownLayer* board = nullptr;
    for (const ShownLayer& layer : m_layers)
        if (layer.element->tag == "layer" && layer.name() == boardLayer &&
            (!board || (board->isHidden && !layer.isHidden)))
            board = &layer;
    return board;
}

std::optional<Gid> MapView::firstGidOf(const Sheet& sheet) const {
    for (const auto& [first, set] : m_tilesets)
        if (set.second == &sheet)
            return first;
    return std::nullopt;
}

ShownTile MapView::tile(Gid gid) const {
    ShownTile shown;
    int place = -1;
    if ((gid & tileBits) != 0) {
        const auto next = m_tilesets.upper_bound(gid & tileBits);
        if (next == m_tilesets.begin())
            return shown;
        std::tie(shown.tileset, shown.sheet) = std::prev(next)->second;
        place = int((gid & tileBits) - std::prev(next)->first);
        if (!shown.sheet)
            return shown;
    }
    if (shown.sheet == &teamSheet)
        shown.colour = std::size_t(place % teamSheet.size.columns);
    for (const auto& [mark, sprite] : m_legend.tiles)
        if (!shown.colour && sprite.place == place)
            return {shown.tileset, shown.sheet, &sprite, nullptr, mark};
    for (const Layer& layer : m_legend.layers)
        for (const Sprite& sprite : layer.sprites)
            if (shown.sheet &&
                (shown.colour ? sprite.teamRow == place / teamSheet.size.columns : sprite.place == place))
                return {shown.tileset, shown.sheet, afterFlips(sprite, layer, gid), &layer, {}, shown.colour};
    return shown;
}

ShownTile MapView::tileOf(const Element& object) const {
    return object.find("gid") ? tile(Gid(object.integer("gid", 0, UINT32_MAX))) : ShownTile();
}

const Layer* MapView::listOf(const Element& object, const ShownLayer& layer) const {
    const Layer* home = m_legend.findLayer(layer.name());
    if (object.child("text") || object.find("template") ||
        (!home && (layer.isHidden || !object.flag("visible", true))))
        return nullptr;
    if (const ShownTile shown = tileOf(object); shown.sheet)
        return shown.layer;

    // Tiled 1.9 alone wrote "class".
    const auto named =
        std::ranges::find(m_legend.layers, object.text("type") + object.text("class"), &Layer::objectClass);
    const Layer* byClass = named == m_legend.layers.end() ? nullptr : &*named;
    if (home)
        return byClass || object.find("gid") ? byClass : home;
    // A game has classes such as "door" and "start" of its own, so elsewhere it takes more than the name.
    const bool hasLink = std::ranges::any_of(object.children, [&](const Element& property) {
        return property.tag == "property" && m_legend.isLink(property.text("name"));
    });
    return byClass && (byClass->placing == Placing::Edge ? object.child("polyline") != nullptr : hasLink)
               ? byClass
               : nullptr;
}

QRectF MapView::areaOf(const Element& object, const ShownLayer& layer) const {
    QRectF area(layer.offset + QPointF(object.number("x"), object.number("y")),
                QSizeF(object.number("width"), object.number("height")));
    if (const Element* tileset = tileOf(object).tileset) {
        const QSizeF natural(std::max(tileset->number("tilewidth", tileSide), 1.0),
                             std::max(tileset->number("tileheight", tileSide), 1.0));
        area.setSize({area.width() == 0 ? natural.width() : area.width(),
                      area.height() == 0 ? natural.height() : area.height()});
        // A tile's offset is stretched with it.
        const QPointF offset = tileOffsetOf(*tileset);
        const QPointF anchor = anchorOf(*tileset);
        area.translate((offset.x() / natural.width() - anchor.x()) * area.width(),
                       (offset.y() / natural.height() - anchor.y()) * area.height());
    }
    return area.normalized();
}

QPointF MapView::origin() const {
    const Element& layer = *board()->element;
    const QPointF origin = board()->offset + QPointF(layer.number("x") * m_tileSize.columns,
                                                     layer.number("y") * m_tileSize.rows);
    const std::optional<Gid> first = firstGidOf(plainSheet);
    return first ? origin + tileOffsetOf(*m_tilesets.at(*first).first) : origin;
}

} // namespace bw::tiled
