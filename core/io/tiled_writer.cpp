#include "core/io/codec.h"
#include "core/io/json_reader.h"
#include "core/io/json_writer.h"
#include "core/io/level_file.h"
#include "core/io/text.h"
#include "core/io/tiled.h"
#include "core/model/grid.h"

#include <algorithm>

namespace bw::tiled {
namespace {

using Texts = std::vector<std::string>;

/// Tiled counts tiles from 1, and 0 is none.
std::string gidOf(std::string_view sprite) {
    const auto found = std::ranges::find(sprites, sprite);
    return std::to_string(found == sprites.end() ? 0 : found - sprites.begin() + 1);
}

std::string pixels(int cells) {
    return std::to_string(cells * tileSide);
}

std::string property(std::string_view name, std::string_view type, std::string_view value) {
    return json::Object().add("name", json::text(name)).addText("type", type).add("value", value).line();
}

std::string plainProperty(const std::string& name, const json::Value& value) {
    const std::string given = value.compact();
    if (name.ends_with(jsonSuffix) || (!value.isText() && given != "true" && given != "false" &&
                                       (given.size() >= 10 || !wholeNumber(given))))
        return property(name + std::string(jsonSuffix), "string", json::text(given));
    return property(name, value.isText() ? "string" : wholeNumber(given) ? "int" : "bool", given);
}

std::string tileset() {
    const Texts tiles = json::each(sprites, [](std::string_view sprite) {
        return json::Object()
            .add("id", std::to_string(std::ranges::find(sprites, sprite) - sprites.begin()))
            .addText("type", sprite)
            .line();
    });
    json::Object set;
    set.add("firstgid", "1").addText("name", "blockwright").addText("image", pictureName);
    set.add("imagewidth", pixels(pictureColumns)).add("imageheight", pixels(pictureRows));
    set.add("tilewidth", pixels(1)).add("tileheight", pixels(1)).add("margin", "0").add("spacing", "0");
    set.add("columns", std::to_string(pictureColumns))
        .add("tilecount", std::to_string(pictureColumns * pictureRows));
    return set.addList("tiles", tiles).tall();
}

class MapWriter {
public:
    explicit MapWriter(const Level& level)
        : m_size(level.size()), m_legend(legendFor(level.kind())), m_source(levelJson(level)) {}

    std::string map() {
        Texts properties;
        m_source.root().forEachMember([&](const std::string& key, const json::Value& value) {
            if (key != boardLayer && std::ranges::count(m_legend.layers, key, &Layer::key) == 0)
                properties.push_back(plainProperty(key, value));
        });
        addBoard(*m_source.root().find(boardLayer));
        for (const Layer& layer : m_legend.layers)
            addThings(layer);
        if (!m_destinations.empty())
            m_layers.push_back(layerHead(destinationLayer, "objectgroup")
                                   .addText("draworder", "index")
                                   .addList("objects", m_destinations)
                                   .tall());

        json::Object map;
        map.addText("type", "map")
            .addText("version", "1.8")
            .addText("orientation", "orthogonal")
            .addText("renderorder", "right-down")
            .add("infinite", "false");
        map.add("width", std::to_string(m_size.columns)).add("height", std::to_string(m_size.rows));
        map.add("tilewidth", pixels(1)).add("tileheight", pixels(1));
        map.add("nextlayerid", std::to_string(m_layers.size() + 1))
            .add("nextobjectid", std::to_string(m_lastId + 1));
        return map.addList("properties", properties)
                   .add("tilesets", json::tallList(std::array{tileset()}))
                   .add("layers", json::tallList(m_layers))
                   .tall() +
               '\n';
    }

private:
    struct Placed {
        std::string id;
        Cell at;
        Size size{1, 1};
    };

    json::Object layerHead(std::string_view name, std::string_view type) const {
        json::Object layer;
        layer.add("id", std::to_string(m_layers.size() + 1)).addText("name", name).addText("type", type);
        return layer.add("x", "0").add("y", "0").add("opacity", "1").add("visible", "true");
    }

    void addBoard(const json::Value& board) {
        const Texts rows = board.each([&](const json::Value& row) {
            return joined(json::each(row.text(), [&](char mark) { return gidOf(m_legend.tiles.at(mark)); }),
                          ",");
        });
        m_layers.push_back(layerHead(boardLayer, "tilelayer")
                               .add("width", std::to_string(m_size.columns))
                               .add("height", std::to_string(m_size.rows))
                               .add("data", json::tallList(rows))
                               .tall());
    }

    json::Object objectHead(std::string_view type, std::string_view name) {
        json::Object object;
        object.add("id", std::to_string(++m_lastId)).add("name", json::text(name)).addText("type", type);
        return object.add("rotation", "0").add("visible", "true");
    }

    /// An object with a picture stands on its bottom left corner.
    json::Object picture(std::string_view type, std::string_view name, std::string_view sprite, Cell at,
                         Size size = {1, 1}) {
        json::Object object = objectHead(type, name).add("gid", gidOf(sprite));
        return object.add("x", pixels(at.column))
            .add("y", pixels(at.row + size.rows))
            .add("width", pixels(size.columns))
            .add("height", pixels(size.rows));
    }

    void addThings(const Layer& layer) {
        Texts objects;
        const auto add = [&](const json::Value& thing) {
            if (layer.placing == Placing::Bare)
                objects.push_back(picture(layer.sprite, {}, layer.sprite, thing.cell()).line());
            else if (layer.placing == Placing::Edge)
                objects.push_back(edge(layer, thing.cells()));
            else
                addThing(layer, thing, objects);
            return true;
        };
        const std::optional<json::Value> things = m_source.root().find(layer.key);
        if (things && layer.placing == Placing::Bare && things->isCell())
            add(*things);
        else if (things)
            things->forItemsWhile(add);
        m_layers.push_back(layerHead(layer.key, "objectgroup")
                               .addText("draworder", "index")
                               .add("objects", json::tallList(objects))
                               .tall());
    }

    /// A line with the first cell on its left, as one walks along it.
    std::string edge(const Layer& layer, const std::vector<Cell>& pair) {
        const Cell across = pair[1] - pair[0];
        const Cell along{-across.column, across.row};
        const Cell first = std::max(pair[0], pair[1]);
        const Cell start = along < Cell() ? first - along : first;
        json::Object object =
            objectHead(layer.sprite, {}).add("x", pixels(start.column)).add("y", pixels(start.row));
        const std::string end =
            json::Object().add("x", pixels(along.column)).add("y", pixels(along.row)).line();
        return object.add("width", "0")
            .add("height", "0")
            .add("polyline", R"([{"x": 0, "y": 0}, )" + end + ']')
            .line();
    }

    void addThing(const Layer& layer, const json::Value& thing, Texts& objects) {
        std::vector<Cell> cells;
        std::string name;
        std::string sprite(layer.sprite);
        Texts properties;
        m_linked = {};
        thing.forEachMember([&](const std::string& key, const json::Value& value) {
            if (key == (layer.placing == Placing::Cells ? "cells" : "at"))
                cells = layer.placing == Placing::Cells ? value.cells() : std::vector{value.cell()};
            else if (key == layer.nameKey && !key.empty())
                name = value.text();
            else if (key != "shape" || layer.placing != Placing::Shape)
                addProperty(key, key, value, properties);
            if (const std::string variant = sprite + '-' + without(value.compact(), "\"");
                key == layer.variantKey && gidOf(variant) != "0")
                sprite = variant;
        });
        // A goal is as large as the piece that it is for.
        Placed whole{std::to_string(m_lastId + 1), cells.empty() ? m_linked.at : cells[0], m_linked.size};
        if (layer.placing == Placing::Shape)
            whole.size = spread(cells, thing.find("shape")->rows("X.", INT16_MAX));
        m_named[name] = whole;

        const bool isOneObject = cells.size() == 1;
        if (cells.empty())
            objects.push_back(objectHead(layer.sprite, name)
                                  .add("point", "true")
                                  .add("x", pixels(whole.at.column))
                                  .add("y", pixels(whole.at.row))
                                  .add("width", "0")
                                  .add("height", "0")
                                  .addList("properties", properties)
                                  .line());
        for (const Cell cell : cells) {
            json::Object object =
                picture(layer.sprite, name, sprite, cell, isOneObject ? whole.size : Size{1, 1});
            objects.push_back(
                (properties.empty() ? object : object.add("properties", json::list(properties))).line());
            properties = {property(partOf, "object", whole.id)};
        }
    }

    /// Turns a corner into each cell of a shape, unless that is a rectangle. Returns the shape's size.
    static Size spread(std::vector<Cell>& cells, const Texts& rows) {
        const Size size{int(rows.size()), int(rows[0].size())};
        if (holds(joined(rows, ""), '.'))
            forEachCell(size, [&, corner = std::exchange(cells, {}).front()](Cell offset) {
                if (rows[std::size_t(offset.row)][std::size_t(offset.column)] == 'X')
                    cells.push_back(corner + offset);
            });
        return size;
    }

    /// A link is one that Tiled draws as an arrow; a list of them becomes "to.1", "to.2".
    void addProperty(const std::string& name, std::string_view key, const json::Value& value,
                     Texts& properties) {
        const bool isLink = std::ranges::count(m_legend.linkKeys, key) != 0;
        if (isLink && value.isText() && m_named.contains(value.text())) {
            m_linked = m_named.at(value.text());
            properties.push_back(property(name, "object", m_linked.id));
        } else if (isLink && value.isCell()) {
            m_destinations.push_back(picture("destination", {}, "destination", value.cell()).line());
            properties.push_back(property(name, "object", std::to_string(m_lastId)));
        } else if (isLink && value.isList()) {
            value.forItemsWhile([&, number = 0](const json::Value& item) mutable {
                const std::string numbered = name + '.' + std::to_string(++number);
                if (item.isObject())
                    item.forEachMember([&](const std::string& inner, const json::Value& part) {
                        addProperty(numbered + '.' + inner, inner, part, properties);
                    });
                else
                    addProperty(numbered, key, item, properties);
                return true;
            });
        } else {
            properties.push_back(plainProperty(name, value));
        }
    }

    Size m_size;
    MapLegend m_legend;
    json::Source m_source;
    Texts m_layers;
    Texts m_destinations;
    std::map<std::string, Placed> m_named;
    Placed m_linked; ///< What the thing in hand last linked to.
    int m_lastId = 0;
};

} // namespace

MapLegend legendFor(std::string_view kind) {
    MapLegend legend = codecFor(kind).mapLegend();
    legend.layers.push_back({"marks", "mark", Placing::At, "name"});
    legend.layers.push_back({"locked", "locked", Placing::Bare});
    return legend;
}

std::string mapOf(const Level& level) {
    return MapWriter(level).map();
}

} // namespace bw::tiled
