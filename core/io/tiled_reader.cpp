#include "core/families.h"
#include "core/io/json_reader.h"
#include "core/io/json_syntax.h"
#include "core/io/json_writer.h"
#include "core/io/level_file.h"
#include "core/io/text.h"
#include "core/io/tiled.h"
#include "core/model/grid.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bw::tiled {
namespace {

constexpr int largestMap = 2048;
/// No thing covers more cells than a sliding board has.
constexpr int largestThing = 32;
/// The higher bits of a tile's number say how it is flipped.
constexpr std::int64_t tileBits = 0x0fffffff;

json::Value member(const json::Value& object, std::string_view key) {
    const std::optional<json::Value> value = object.find(key);
    if (!value)
        refuse(phrase("missing-key", "The key \"%1\" is missing.").with(key), object.line());
    return *value;
}

std::vector<json::Value> itemsUnder(const json::Value& object, std::string_view key) {
    const std::optional<json::Value> list = object.find(key);
    return list ? list->each(std::identity()) : std::vector<json::Value>();
}

std::string textUnder(const json::Value& object, std::string_view key) {
    const std::optional<json::Value> value = object.find(key);
    return value ? value->text() : std::string();
}

std::optional<json::Value> propertyOf(const json::Value& owner, std::string_view name) {
    for (const json::Value& property : itemsUnder(owner, "properties"))
        if (textUnder(property, "name") == name)
            return member(property, "value");
    return std::nullopt;
}

double measure(const json::Value& object, std::string_view key) {
    const std::optional<json::Value> value = object.find(key);
    return value ? std::clamp(QByteArray::fromStdString(value->compact()).toDouble(), -1e7, 1e7) : 0;
}

/// The rows of a level file's "shape" for these cells, whose corner it returns.
Cell drawShape(const std::vector<Cell>& cells, std::vector<std::string>& rows) {
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    const Cell corner{top.row, left.column};
    checkBoardSize(std::size_t(bottom.row - top.row) + 1, std::size_t(right.column - left.column) + 1,
                   largestThing, 0);
    rows.assign(std::size_t(bottom.row - top.row) + 1,
                std::string(std::size_t(right.column - left.column) + 1, '.'));
    for (const Cell cell : cells)
        rows[std::size_t(cell.row - corner.row)][std::size_t(cell.column - corner.column)] = 'X';
    return corner;
}

/// Puts a level's JSON together from a map, going by where the objects now are.
class MapReader {
public:
    explicit MapReader(const json::Value& map)
        : m_map(map),
          m_tile{int(member(map, "tileheight").integer(1, 4096)),
                 int(member(map, "tilewidth").integer(1, 4096))} {
        const std::optional<json::Value> kind = propertyOf(map, "kind");
        if (!kind)
            refuse(
                phrase("map-without-kind", "This Tiled map is not a level: it lacks the property \"kind\"."));
        m_legend = legendFor(familyKinds[kind->choice(familyKinds)]);
        findLayers(map);
    }

    std::string level() {
        json::Object level;
        addProperties(m_map, level);
        if (!m_board)
            refuse(phrase("map-without-board", "The map has no tile layer called \"board\"."));
        level.add(boardLayer, json::list(json::each(rowsOf(*m_board), json::text)));
        for (const Layer& layer : m_legend.layers)
            if (const std::vector<std::string> things = thingsOf(layer); !things.empty())
                level.add(layer.key, json::list(things));
        return level.line();
    }

private:
    void findLayers(const json::Value& group) {
        for (const json::Value& layer : itemsUnder(group, "layers")) {
            const std::string name = textUnder(layer, "name");
            if (layer.find("layers")) {
                findLayers(layer);
            } else if (name == boardLayer && !m_board) {
                m_board = layer;
            } else if (name == destinationLayer ||
                       std::ranges::count(m_legend.layers, name, &Layer::key) != 0) {
                for (const json::Value& object : itemsUnder(layer, "objects")) {
                    m_objects[name].push_back(object);
                    m_linkTargets[idOf(object)] = name == destinationLayer
                                                      ? json::cell(cornerOf(object))
                                                      : json::text(textUnder(object, "name"));
                    if (const std::optional<json::Value> whole = propertyOf(object, partOf))
                        m_parts[whole->integer(0, INT32_MAX)].push_back(object);
                }
            } else {
                layer.warn(
                    phrase("map-layer-unused", "The layer \"%1\" is no part of the level, and is left out.")
                        .with(excerpt(name)));
            }
        }
    }

    static std::int64_t idOf(const json::Value& object) { return member(object, "id").integer(0, INT32_MAX); }

    std::int64_t firstGid() const {
        for (const json::Value& set : itemsUnder(m_map, "tilesets"))
            if (holds(textUnder(set, "name") + textUnder(set, "source"), "blockwright"))
                return member(set, "firstgid").integer(1, tileBits);
        refuse(phrase("map-without-tileset", "The map has no tileset called \"blockwright\"."));
    }

    std::vector<std::string> rowsOf(const json::Value& layer) const {
        const std::optional<json::Value> data = layer.find("data");
        if (!data || !data->isList())
            refuse(phrase("map-not-csv", "Save the map with the tile layer format CSV, and not as infinite."),
                   layer.line());
        const Size size{int(member(layer, "height").integer(1, largestMap)),
                        int(member(layer, "width").integer(1, largestMap))};
        if (data->itemCount() != size.area())
            data->reject(phrase("expected-tiles", "\"%1\" needs a tile for each cell, not %2."));
        const std::int64_t first = firstGid();
        std::vector<std::string> rows(std::size_t(size.rows));
        data->forItemsWhile([&, index = std::size_t(0)](const json::Value& tile) mutable {
            const std::int64_t gid = tile.integer(0, UINT32_MAX) & tileBits;
            const std::string_view sprite = gid == 0 ? ""
                                            : gid < first || gid - first >= std::ssize(sprites)
                                                ? "?"
                                                : sprites[std::size_t(gid - first)];
            const auto known =
                std::ranges::find_if(m_legend.tiles, [&](const auto& mark) { return mark.second == sprite; });
            const Cell cell = size.cellAt(index++);
            if (known == m_legend.tiles.end())
                refuse(phrase("map-strange-tile", "The tile at %1 is none that this kind of level has.")
                           .with(cell),
                       tile.line());
            rows[std::size_t(cell.row)] += known->first;
            return true;
        });
        return rows;
    }

    /// The nearest whole cells, so that an object need not have been snapped to the grid.
    Cell inCells(double y, double x) const {
        return {int(std::lround(y / m_tile.rows)), int(std::lround(x / m_tile.columns))};
    }

    Cell cornerOf(const json::Value& object) const {
        if (measure(object, "rotation") != 0)
            refuse(phrase("map-turned-object", "The object %1 is turned, which nothing in a level can be.")
                       .with(idOf(object)),
                   object.line());
        return inCells(measure(object, "y") - (object.find("gid") ? measure(object, "height") : 0),
                       measure(object, "x"));
    }

    /// The cells under an object and its parts; none for a point.
    std::vector<Cell> cellsOf(const json::Value& whole) {
        std::vector<json::Value> objects = m_parts[idOf(whole)];
        objects.insert(objects.begin(), whole);
        std::vector<Cell> cells;
        for (const json::Value& object : objects) {
            const Cell extent = inCells(measure(object, "height"), measure(object, "width"));
            const Size size{std::max(extent.row, 1), std::max(extent.column, 1)};
            checkBoardSize(std::size_t(size.rows), std::size_t(size.columns), largestThing, object.line());
            if (!object.find("point"))
                forEachCell(
                    size, [&, corner = cornerOf(object)](Cell offset) { cells.push_back(corner + offset); });
        }
        return cells;
    }

    /// The pair of cells on either side of each cell's length of a line, the left one first.
    void addEdges(const json::Value& line, std::vector<std::string>& edges) const {
        std::optional<Cell> from;
        for (const json::Value& point : member(line, "polyline").each(std::identity())) {
            const Cell to =
                inCells(measure(line, "y") + measure(point, "y"), measure(line, "x") + measure(point, "x"));
            if (from &&
                ((from->row != to.row && from->column != to.column) || distance(*from, to) > largestThing))
                refuse(phrase("map-slanted-line", "The line %1 must run along the edges of the cells.")
                           .with(idOf(line)),
                       line.line());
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

    std::vector<std::string> thingsOf(const Layer& layer) {
        std::vector<std::string> things;
        for (const json::Value& object : m_objects[std::string(layer.key)]) {
            const std::optional<json::Value> whole = propertyOf(object, partOf);
            if (whole)
                linkTarget(*whole);
            else if (layer.placing == Placing::Edge)
                addEdges(object, things);
            else if (layer.placing == Placing::Bare)
                std::ranges::transform(cellsOf(object), std::back_inserter(things), json::cell);
            else
                things.push_back(thingOf(layer, object));
        }
        return things;
    }

    std::string thingOf(const Layer& layer, const json::Value& object) {
        json::Object thing;
        if (!layer.nameKey.empty())
            thing.add(layer.nameKey, json::text(textUnder(object, "name")));
        const std::vector<Cell> cells = cellsOf(object);
        std::vector<std::string> rows;
        if (layer.placing == Placing::Cells)
            thing.add("cells", json::list(json::each(cells, json::cell)));
        else if (!cells.empty())
            thing.add("at", json::cell(drawShape(cells, rows)));
        if (layer.placing == Placing::Shape)
            thing.add("shape", json::list(json::each(rows, json::text)));
        addProperties(object, thing);
        return thing.line();
    }

    const std::string& linkTarget(const json::Value& link) const {
        const auto target = m_linkTargets.find(link.integer(0, INT32_MAX));
        if (target == m_linkTargets.end())
            refuse(phrase("map-broken-link", "A link leads to the object %1, which is not in the map.")
                       .with(link.compact()),
                   link.line());
        return target->second;
    }

    /// Properties named "to.1" or "effects.1.bridge" go back into lists.
    void addProperties(const json::Value& owner, json::Object& object) const {
        static const QRegularExpression listed(R"(^(\w+)\.(\d{1,6})(?:\.(.+))?$)");
        std::map<std::string, std::map<int, std::pair<std::string, json::Object>>> lists;
        for (const json::Value& property : itemsUnder(owner, "properties")) {
            std::string name = textUnder(property, "name");
            const json::Value given = member(property, "value");
            std::string value = textUnder(property, "type") == "object" ? linkTarget(given) : given.compact();
            if (name.ends_with(jsonSuffix)) {
                name.resize(name.size() - jsonSuffix.size());
                value = json::Source(given.text()).root().compact();
            }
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

    json::Value m_map;
    Size m_tile; ///< In pixels.
    MapLegend m_legend;
    std::optional<json::Value> m_board;
    std::map<std::string, std::vector<json::Value>> m_objects; ///< By layer.
    std::map<std::int64_t, std::vector<json::Value>> m_parts;
    std::map<std::int64_t, std::string> m_linkTargets; ///< What a link to each object stands for, as JSON.
};

class TiledMap final : public Format {
public:
    std::string_view key() const override { return formatKey; }
    Message name() const override { return phrase("format-tiled", "Tiled map"); }

    Resemblance resemblance(std::string_view text) const override {
        const bool hasKeys =
            holds(text, "\"tilewidth\"") && holds(text, "\"layers\"") && !holds(text, "\"levels\"");
        return hasKeys ? Resemblance::Certain : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        json::Source map(json::withoutFence(input.all()));
        const std::string level = MapReader(map.root()).level();
        file.diagnostics = map.takeWarnings();
        sink(entryOfLevelJson(level));
    }

    std::string write(const Level& level) const override { return mapOf(level); }

    std::string join(std::span<const std::string> levels) const override {
        if (levels.size() > 1)
            refuse(phrase("map-holds-one-level",
                          "A Tiled map holds one level. Choose it with --level, or name a folder with -o."));
        return levels[0];
    }
};

} // namespace

const Format& format() {
    static const TiledMap instance;
    return instance;
}

} // namespace bw::tiled
