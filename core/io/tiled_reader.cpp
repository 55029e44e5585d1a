#include "core/io/tiled_reader.h"

#include "core/file/json_reader.h"
#include "core/file/json_writer.h"
#include "core/file/text.h"
#include "core/io/named_colours.h"
#include "core/io/tiled_view.h"
#include "core/model/grid.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bw::tiled {
namespace {

/// No thing covers more cells than a sliding board has.
constexpr int largestThing = 32;

/// The rows of a level file's "shape" for these cells, whose corner it returns.
Cell drawShape(const std::vector<Cell>& cells, std::vector<std::string>& rows, int line) {
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    const Cell corner{top.row, left.column};
    checkBoardSize(std::size_t(bottom.row - top.row) + 1, std::size_t(right.column - left.column) + 1,
                   largestThing, line);
    rows.assign(std::size_t(bottom.row - top.row) + 1,
                std::string(std::size_t(right.column - left.column) + 1, '.'));
    for (const Cell cell : cells)
        rows[std::size_t(cell.row - corner.row)][std::size_t(cell.column - corner.column)] = 'X';
    return corner;
}

/// `message` has %1 for the object's id.
[[noreturn]] void refuseObject(const Element& object, Message message) {
    message.arguments.insert(message.arguments.begin(), excerpt(object.text("id")));
    refuse(std::move(message), object.line);
}

Message wrongShape(const Layer& list) {
    return phrase("map-wrong-shape", "The object %1 has a shape or a size that none of \"%2\" can have.")
        .with(list.key);
}

/// The keys of a level or a thing, each with its value as JSON.
class Keys {
public:
    const std::string* find(std::string_view name) const {
        const auto found = m_places.find(name);
        return found == m_places.end() ? nullptr : &m_keys[found->second].second;
    }
    /// False if the key has another value already.
    bool add(std::string_view name, const std::string& value) {
        if (m_places.emplace(name, m_keys.size()).second)
            m_keys.emplace_back(name, value);
        return *find(name) == value;
    }

    /// Keys named "to.1" or "effects.1.bridge" go back into lists.
    void addTo(json::Object& object) const {
        static const QRegularExpression listed(R"(^(\w+)\.(\d{1,6})(?:\.(.+))?$)");
        std::map<std::string, std::map<int, std::pair<std::string, json::Object>>> lists;
        for (const auto& [name, value] : m_keys) {
            const QRegularExpressionMatch path = listed.match(QString::fromStdString(name));
            if (!path.hasMatch()) {
                object.add(name, value);
                continue;
            }
            auto& [plain, members] = lists[path.captured(1).toStdString()][path.captured(2).toInt()];
            if (path.captured(3).isEmpty())
                plain = value;
            else
                members.add(path.captured(3).toStdString(), value);
        }
        for (const auto& [key, items] : lists)
            object.add(key, json::list(json::each(items, [](const auto& item) {
                           const auto& [plain, members] = item.second;
                           return members.isEmpty() ? plain : members.line();
                       })));
    }

private:
    std::vector<std::pair<std::string, std::string>> m_keys;
    std::map<std::string, std::size_t, std::less<>> m_places;
};

class MapReader {
public:
    MapReader(const Element& map, const MapLegend& legend)
        : m_map(map), m_legend(legend), m_view(map, legend), m_tile(tileSizeOf(map)) {}

    std::string level(Diagnostics& warnings) {
        readBoard();
        for (const ShownLayer& layer : m_view.layers())
            if (&layer != m_view.board() && !takeThingsFrom(layer))
                warnings.push_back(warningAt(
                    layer.element->line,
                    phrase("map-layer-unused", "The layer \"%1\" is no part of the level, and is left out.")
                        .with(excerpt(layer.name()))));
        joinParts();

        json::Object level;
        Keys keys;
        addProperties(m_map, keys);
        keys.addTo(level);
        level.add(boardLayer, json::list(json::each(m_rows, json::text)));
        for (const Layer& list : m_legend.layers)
            if (const std::vector<std::string> things = thingsOf(list); !things.empty())
                level.add(list.key, json::list(things));
        return level.line();
    }

private:
    /// An object that is all or part of a thing of the level.
    struct Placed {
        const Element* object;
        const ShownLayer* layer;
        const Layer* list;
        const Placed* whole = nullptr; ///< If it is a further part.
        std::vector<const Placed*> parts;
    };

    static void requireInPlace(const ShownLayer& layer, bool mayBeHidden) {
        if (layer.isHidden && !mayBeHidden)
            refuse(phrase("map-hidden-layer",
                          "The layer \"%1\" is hidden. Show it, or delete what is not to be "
                          "part of the level.")
                       .with(excerpt(layer.name())),
                   layer.element->line);
        if (layer.hasParallax)
            refuse(phrase("map-parallax",
                          "The layer \"%1\" has a parallax factor, and so no place on the board.")
                       .with(excerpt(layer.name())),
                   layer.element->line);
    }

    void readBoard() {
        const ShownLayer* board = m_view.board();
        if (!board)
            refuse(phrase("map-without-board", "The map has no tile layer called \"board\"."));
        if (!m_view.firstGidOf(plainSheet))
            refuse(phrase("map-without-tileset", "The map has no tileset called \"blockwright\"."));
        requireInPlace(*board, false);
        m_origin = m_view.origin();
        const Size size = sizeOf(*board->element);
        m_rows.resize(std::size_t(size.rows));
        for (std::size_t index = 0; const Gid gid : tilesOf(*board->element)) {
            const Cell cell = size.cellAt(index++);
            const std::optional<char> mark = m_view.tile(gid).mark;
            if (!mark)
                refuse(phrase("map-strange-tile", "The tile at %1 is none that this kind of level has.")
                           .with(cell),
                       board->element->line);
            m_rows[std::size_t(cell.row)] += *mark;
        }
    }

    /// A layer of the user's own may be laid with floor, but any other tile of ours would look like a rule.
    void refuseOurTilesIn(const ShownLayer& layer) const {
        const Size size = sizeOf(*layer.element);
        const Size boardSize = sizeOf(*m_view.board()->element);
        const Cell shift = inCells(layer.offset - m_view.board()->offset);
        for (std::size_t index = 0; const Gid gid : tilesOf(*layer.element)) {
            const Cell cell = size.cellAt(index++) + shift;
            const ShownTile tile = m_view.tile(gid);
            if (tile.sheet && boardSize.contains(cell) && !(tile.mark && tile.sprite->name == "floor") &&
                tile.mark != m_rows[std::size_t(cell.row)][std::size_t(cell.column)])
                refuse(phrase("map-stray-tile",
                              "The layer \"%1\" has a tile of the level at %2. Paint ground in "
                              "the layer \"board\", and insert other tiles as objects.")
                           .with(excerpt(layer.name()), cell),
                       layer.element->line);
        }
    }

    /// False if the layer is the user's own.
    bool takeThingsFrom(const ShownLayer& layer) {
        if (layer.element->tag == "layer" && !layer.isHidden)
            refuseOurTilesIn(layer);
        if (layer.element->tag != "objectgroup")
            return false;
        const bool isOurs = m_legend.findLayer(layer.name()) != nullptr;
        bool hasOthers = false;
        for (const Element& object : layer.element->children) {
            if (object.tag != "object")
                continue;
            const bool isHidden = !object.flag("visible", true) || object.number("opacity", 1) <= 0;
            const bool showsOurTile = !isHidden && !layer.isHidden && m_view.tileOf(object).sheet;
            if (const Layer* list = m_view.listOf(object, layer)) {
                requireInPlace(layer, list->mayBeHidden);
                if (isHidden && !list->mayBeHidden)
                    refuseObject(object, phrase("map-hidden-object",
                                                "The object %1 is hidden. Show it or delete it."));
                if (std::fmod(object.number("rotation"), 360) != 0)
                    refuseObject(object, phrase("map-turned-object",
                                                "The object %1 is turned, which nothing in a level can be."));
                m_placed.push_back({&object, &layer, list});
            } else if ((isOurs || showsOurTile) && object.find("template")) {
                refuseObject(object,
                             phrase("map-template", "The object %1 comes from a template. Detach it."));
            } else if (showsOurTile) {
                refuseObject(object,
                             phrase("map-strange-object",
                                    "The object %1 has a tile that no object has in this kind of level."));
            } else if (isOurs && !object.child("text")) {
                refuseObject(object,
                             phrase("map-foreign-object",
                                    "The object %1 has a tile of your own. Move it to a layer of your "
                                    "own, or give it a class such as \"%2\".")
                                 .with(m_legend.findLayer(layer.name())->objectClass()));
            } else {
                hasOthers = true;
            }
        }
        return isOurs || !hasOthers;
    }

    void joinParts() {
        for (Placed& placed : m_placed)
            m_byId[placed.object->id()] = &placed;
        for (Placed& part : m_placed) {
            const Element* link = part.object->property(partOf);
            if (!link || part.list->placing == Placing::Bare)
                continue;
            Placed& whole = targetOf(*link);
            if (whole.list != part.list || whole.object->property(partOf))
                refuseObject(*part.object,
                             phrase("map-wrong-part", "The object %1 cannot be part of the object "
                                                      "%2, which is another sort or a part itself.")
                                 .with(whole.object->id()));
            part.whole = &whole;
            whole.parts.push_back(&part);
        }
    }

    Placed& targetOf(const Element& link) const {
        const auto target = m_byId.find(link.integer("value", 0, INT32_MAX));
        if (target == m_byId.end())
            refuse(phrase("map-broken-link", "A link leads to the object %1, which is not in the map.")
                       .with(link.text("value")),
                   link.line);
        return *target->second;
    }

    /// The nearest whole cells, so that an object need not have been snapped to the grid.
    Cell inCells(QPointF pixels) const {
        const auto nearest = [](double cells) { return int(std::lround(std::clamp(cells, -1e7, 1e7))); };
        return {nearest(pixels.y() / m_tile.rows), nearest(pixels.x() / m_tile.columns)};
    }

    /// The cells under one object; none for a point.
    std::vector<Cell> cellsUnder(const Placed& placed) const {
        const Element& object = *placed.object;
        const bool isPoint = object.child("point") != nullptr;
        const bool mayBePoint =
            placed.list->placing == Placing::Linked || placed.list->placing == Placing::Cells;
        if (object.child("polyline") || object.child("polygon") || (isPoint && !mayBePoint))
            refuseObject(object, wrongShape(*placed.list));
        const QRectF area = m_view.areaOf(object, *placed.layer).translated(-m_origin);
        const Cell extent = inCells({area.width(), area.height()});
        const Size size{std::max(extent.row, 1), std::max(extent.column, 1)};
        checkBoardSize(std::size_t(size.rows), std::size_t(size.columns), largestThing, object.line);
        const QPointF half(size.columns * m_tile.columns / 2.0, size.rows * m_tile.rows / 2.0);
        const Cell corner = inCells(area.isEmpty() ? area.topLeft() : area.center() - half);
        std::vector<Cell> cells;
        if (!isPoint)
            forEachCell(size, [&](Cell offset) { cells.push_back(corner + offset); });
        return cells;
    }

    /// The pair of cells on either side of each cell's length of a line, the left one first.
    void addEdges(const Placed& placed, std::vector<std::string>& edges) const {
        const Element& object = *placed.object;
        const Element* line = object.child("polyline") ? object.child("polyline") : object.child("polygon");
        if (!line)
            refuseObject(object, wrongShape(*placed.list));
        std::vector<QPointF> points = pointsOf(*line);
        if (line->tag == "polygon" && !points.empty())
            points.push_back(points.front());
        const QPointF start = m_view.areaOf(object, *placed.layer).topLeft() - m_origin;
        std::optional<Cell> from;
        for (const QPointF point : points) {
            const Cell to = inCells(start + point);
            if (from &&
                ((from->row != to.row && from->column != to.column) || distance(*from, to) > largestThing))
                refuseObject(
                    object, phrase("map-slanted-line", "The line %1 must run along the edges of the cells."));
            for (from = from.value_or(to); from != to;) {
                const Cell along{std::clamp(to.row - from->row, -1, 1),
                                 std::clamp(to.column - from->column, -1, 1)};
                const Cell across{along.column, -along.row};
                const Cell after = std::min(*from, *from + along);
                const Cell left = across > Cell() ? after - across : after;
                edges.push_back(json::list(std::array{json::cell(left), json::cell(left + across)}));
                from = *from + along;
            }
        }
    }

    std::vector<std::string> thingsOf(const Layer& list) const {
        std::vector<std::string> things;
        for (const Placed& placed : m_placed) {
            if (placed.list != &list || list.placing == Placing::Target)
                continue;
            if (list.placing == Placing::Edge)
                addEdges(placed, things);
            else if (list.placing == Placing::Bare)
                std::ranges::transform(cellsUnder(placed), std::back_inserter(things), json::cell);
            else if (!placed.whole)
                things.push_back(thingOf(placed));
        }
        return things;
    }

    std::string thingOf(const Placed& whole) const {
        const Layer& list = *whole.list;
        std::vector<const Placed*> parts = whole.parts;
        parts.insert(parts.begin(), &whole);
        std::vector<Cell> cells;
        Keys keys;
        for (const Placed* part : parts) {
            std::ranges::copy(cellsUnder(*part), std::back_inserter(cells));
            addProperties(*part->object, keys);
        }
        for (const Placed* part : parts)
            addWhatTileShows(*part, keys);
        if (list.placing == Placing::At && cells.size() > 1)
            refuseObject(*whole.object, wrongShape(list));

        json::Object thing;
        std::vector<std::string> rows;
        if (!list.nameKey.empty() && !keys.find(list.nameKey))
            thing.add(list.nameKey, nameOf(whole));
        if (list.placing == Placing::Cells)
            thing.add("cells", json::list(json::each(cells, json::cell)));
        else if (!cells.empty())
            thing.add("at", json::cell(drawShape(cells, rows, whole.object->line)));
        if (list.placing == Placing::Shape)
            thing.add("shape", json::list(json::each(rows, json::text)));
        keys.addTo(thing);
        return thing.line();
    }

    /// As JSON. An object that was just dragged from the tileset has no name, and gets one that is free.
    std::string nameOf(const Placed& whole) const {
        if (const Element* spelt =
                whole.object->property(std::string(whole.list->nameKey).append(jsonSuffix)))
            return spelledValue(*spelt);
        const std::string name = whole.object->text("name");
        const bool needsOne = name.empty() && whole.list->placing != Placing::At;
        return json::text(needsOne ? '#' + whole.object->text("id") : name);
    }

    /// Where a tile and a property disagree, nothing tells which of them the user has changed.
    void addWhatTileShows(const Placed& part, Keys& keys) const {
        const auto require = [&](std::string_view key, const std::string& shown, bool agrees) {
            if (!agrees)
                refuseObject(*part.object,
                             phrase("map-tile-disagrees",
                                    "By its tile the object %1 has \"%2\": %3, but a property "
                                    "or another part says %4. Change one of them, or remove the property.")
                                 .with(key, shown, excerpt(*keys.find(key))));
        };
        const ShownTile tile = m_view.tileOf(*part.object);
        if (const std::string_view key = part.list->variantKey; tile.sprite && !key.empty()) {
            const std::string shown(tile.sprite->value);
            keys.add(key, shown);
            require(key, shown, upperCased(*keys.find(key)) == upperCased(shown));
        }
        if (const std::string_view key = part.list->teamKey; tile.colour) {
            if (!keys.find(key))
                keys.add(key, json::text(teamWithColour(*tile.colour, *part.object)));
            json::Source team(*keys.find(key));
            require(key, json::text(namedColours[*tile.colour].english),
                    !team.root().isText() || colourIndexOf(team.root().text()) == *tile.colour);
        }
    }

    /// The map's one team of that colour, or else the colour's name.
    std::string teamWithColour(std::size_t colour, const Element& object) const {
        std::optional<std::string> found;
        for (const Placed& other : m_placed) {
            const Element* team =
                other.list->teamKey.empty() ? nullptr : other.object->property(other.list->teamKey);
            if (!team || colourIndexOf(team->text("value")) != colour)
                continue;
            if (found && found != team->text("value"))
                refuseObject(object,
                             phrase("map-which-team", "The object %1 has the colour of both \"%2\" and "
                                                      "\"%3\". Give it the property \"%4\".")
                                 .with(excerpt(*found), excerpt(team->text("value")), team->text("name")));
            found = team->text("value");
        }
        return found.value_or(namedColours[colour].english);
    }

    /// A link stands for a thing's name, or for the cell of one that has none.
    std::string linkedValue(const Element& link) const {
        const Placed& target = targetOf(link);
        if (!target.list->nameKey.empty())
            return nameOf(target.whole ? *target.whole : target);
        const std::vector<Cell> cells = cellsUnder(target);
        if (cells.size() != 1)
            refuseObject(*target.object, wrongShape(*target.list));
        return json::cell(cells[0]);
    }

    static std::string spelledValue(const Element& property) {
        try {
            return json::Source(property.find("value") ? property.text("value") : property.content)
                .root()
                .compact();
        } catch (const Refusal&) {
            refuse(phrase("map-bad-json", "The property \"%1\" does not hold well-formed JSON.")
                       .with(excerpt(property.text("name"))),
                   property.line);
        }
    }

    void addProperties(const Element& owner, Keys& keys) const {
        for (const Element& property : owner.children) {
            std::string name = property.text("name");
            if (property.tag != "property" || name == (&owner == &m_map ? checksumProperty : partOf))
                continue;
            const bool isSpelt = name.ends_with(jsonSuffix);
            name.resize(name.size() - (isSpelt ? jsonSuffix.size() : 0));
            // A key of the user's own may link to an object of their own.
            const bool isLink =
                property.text("type") == "object" &&
                (!name.starts_with("x-") || m_byId.contains(property.integer("value", 0, INT32_MAX)));
            if (!keys.add(name, isLink    ? linkedValue(property)
                                : isSpelt ? spelledValue(property)
                                          : valueOf(property)))
                refuse(phrase("duplicate-key", "The key \"%1\" is given twice.").with(excerpt(name)),
                       property.line);
        }
    }

    const Element& m_map;
    const MapLegend& m_legend;
    MapView m_view;
    Size m_tile; ///< In pixels.
    QPointF m_origin;
    std::vector<std::string> m_rows;
    std::vector<Placed> m_placed;
    std::map<std::int64_t, Placed*> m_byId;
};

} // namespace

std::string levelJsonOf(const Element& map, Diagnostics& warnings) {
    const std::optional<MapLegend> legend = legendOf(map);
    if (!legend)
        refuse(phrase("map-of-no-kind",
                      "This Tiled map is not a level: its property \"kind\" is missing, or names "
                      "no kind of level."));
    return MapReader(map, *legend).level(warnings);
}

} // namespace bw::tiled
