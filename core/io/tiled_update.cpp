#include "core/families.h"
#include "core/file/annotations_json.h"
#include "core/io/tiled_view.h"
#include "core/io/tiled_writer.h"
#include "core/model/grid.h"

#include <algorithm>

// Puts a level into a map. A new map is an empty one that has been updated.
namespace bw::tiled {
namespace {

Element emptyMap() {
    Element map{"map"};
    map.setText("version", "1.8").setText("orientation", "orthogonal").setText("renderorder", "right-down");
    map.setJson("infinite", "false").setNumber("width", 0).setNumber("height", 0);
    return map.setNumber("tilewidth", tileSide).setNumber("tileheight", tileSide);
}

Element tilesetOf(const Sheet& sheet, Gid first, const MapLegend& legend) {
    Element set{"tileset"};
    set.setNumber("firstgid", first).setText("name", sheet.name);
    set.setNumber("tilewidth", tileSide).setNumber("tileheight", tileSide);
    set.setNumber("margin", 0).setNumber("spacing", 0);
    set.setNumber("columns", sheet.size.columns).setNumber("tilecount", double(sheet.size.area()));
    set.children.emplace_back(Element{"image"})
        .setText("source", sheet.picture)
        .setNumber("width", sheet.size.columns * tileSide)
        .setNumber("height", sheet.size.rows * tileSide);
    for (const auto& [place, sprite] : spritesIn(sheet, legend))
        set.children.emplace_back(Element{"tile"}).setNumber("id", place).setText("type", sprite->name);
    return set;
}

/// The first number that no tile of the tileset has.
Gid gidAfter(const Element& tileset) {
    // One that is a file of its own does not say how many it has.
    constexpr double ample = 1 << 16;
    double count = std::max(tileset.number("tilecount", ample), 1.0);
    for (const Element& tile : tileset.children)
        count = std::max(count, tile.number("id") + 1);
    return Gid(tileset.integer("firstgid", 1, INT32_MAX)) + Gid(count);
}

/// A layer of the user's own follows the board's size, as far as that costs none of its tiles.
void fitLayer(Element& layer, Size size) {
    const Size old = sizeOf(layer);
    if (old == size)
        return;
    const std::vector<Gid> tiles = tilesOf(layer);
    forEachCell(old, [&](Cell cell) {
        if (tiles[old.indexOf(cell)] != 0)
            size = {std::max(size.rows, cell.row + 1), std::max(size.columns, cell.column + 1)};
    });
    std::vector<Gid> fitted;
    forEachCell(size,
                [&](Cell cell) { fitted.push_back(old.contains(cell) ? tiles[old.indexOf(cell)] : 0); });
    setTiles(layer, size, fitted);
}

class MapUpdater {
public:
    MapUpdater(const Element& old, const Level& level)
        : m_old(old),
          m_level(level),
          m_legend(legendFor(level.kind())),
          m_oldLegend(legendOf(old).value_or(m_legend)),
          m_view(old, m_oldLegend),
          m_origin(m_view.board() ? m_view.board()->offset : QPointF()) {}

    Element map() {
        Surroundings surroundings{
            tileSizeOf(m_old), {}, [this](const Sheet& sheet) { return firstGidOf(sheet); }};
        for (const ShownLayer& layer : m_view.layers())
            for (const Element& object : layer.element->children)
                if (object.tag == "object" && !m_view.listOf(object, layer))
                    surroundings.takenIds.insert(std::int64_t(object.number("id")));
        for (const Element& child : m_old.children)
            if (child.tag == "tileset")
                m_tilesets.push_back(child);
        m_parts = partsOf(m_level, surroundings);
        m_nextLayerId = std::max(m_old.number("nextlayerid"), lastLayerIdIn(m_old) + 1);

        Element map = updatedGroup({&m_old});
        addMissingLayers(map);
        std::erase_if(map.children, [&](const Element& child) {
            return child.tag == "tileset" || (child.tag == "property" && !isOwnProperty(child));
        });
        map.children.insert(std::ranges::find_if(map.children, &Element::isLayer), m_tilesets.begin(),
                            m_tilesets.end());
        map.children.insert(map.children.begin(), m_parts.properties.begin(), m_parts.properties.end());
        const std::int64_t lastId =
            std::max(m_parts.lastId, surroundings.takenIds.empty() ? 0 : *surroundings.takenIds.rbegin());
        map.setNumber("width", m_level.size().columns).setNumber("height", m_level.size().rows);
        map.setNumber("nextlayerid", m_nextLayerId);
        return map.setNumber("nextobjectid", std::max(m_old.number("nextobjectid"), double(lastId + 1)));
    }

private:
    static double lastLayerIdIn(const Element& group) {
        double last = 0;
        for (const Element& layer : group.children)
            if (layer.isLayer())
                last = std::max({last, layer.number("id"), lastLayerIdIn(layer)});
        return last;
    }

    /// No tile that is in the map changes its number.
    Gid firstGidOf(const Sheet& sheet) {
        const auto [known, isNew] = m_firstGids.try_emplace(&sheet, 1);
        Gid& first = known->second;
        if (!isNew)
            return first;
        if (const std::optional<Gid> old = m_view.firstGidOf(sheet)) {
            first = *old;
            for (Element& tileset : m_tilesets)
                if (tileset.integer("firstgid", 1, INT32_MAX) == first) {
                    tileset.remove({"objectalignment"});
                    std::erase_if(tileset.children,
                                  [](const Element& part) { return part.tag == "tileoffset"; });
                }
        } else {
            for (const Element& tileset : m_tilesets)
                first = std::max(first, gidAfter(tileset));
            m_tilesets.push_back(tilesetOf(sheet, first, m_legend));
        }
        return first;
    }

    bool isOwnProperty(const Element& property) const {
        const auto keyOf = [](const Element& named) {
            const std::string name = named.text("name");
            return name.substr(0, name.size() - (name.ends_with(jsonSuffix) ? jsonSuffix.size() : 0));
        };
        const std::string key = keyOf(property);
        const auto isFamilyKey = [&](std::string_view kind) {
            return std::ranges::count(codecFor(kind).levelKeys(), key) != 0;
        };
        return std::ranges::count(m_parts.properties, key, keyOf) == 0 &&
               std::ranges::count(annotationKeys, key) == 0 && std::ranges::none_of(familyKinds, isFamilyKey);
    }

    /// Puts a layer of ours where the board was, whatever group it is in.
    void align(Element& layer, const ShownLayer& group) const {
        layer.setNumber("x", 0).setNumber("y", 0).remove({"offsetx", "offsety", "parallaxx", "parallaxy"});
        if (const QPointF offset = m_origin - group.offset; !offset.isNull())
            layer.setNumber("offsetx", offset.x()).setNumber("offsety", offset.y());
    }

    /// Gives an object layer the level's things of its name, in front of any objects of the user's own.
    void fill(Element& layer, const ShownLayer& group) {
        const std::string name = layer.text("name");
        if (!m_legend.findLayer(name) || !m_filled.insert(name).second)
            return;
        align(layer, group);
        const std::vector<Element>& objects = m_parts.objects[name];
        layer.children.insert(layer.children.begin(), objects.begin(), objects.end());
    }

    Element updatedGroup(const ShownLayer& group) {
        Element updated{group.element->tag, group.element->attributes};
        for (const Element& child : group.element->children) {
            Element& copy = updated.children.emplace_back(
                child.tag == "group" ? updatedGroup(group.inner(child)) : child);
            if (m_view.board() && &child == m_view.board()->element) {
                align(copy, group);
                setTiles(copy, m_level.size(), m_parts.board);
            } else if (child.tag == "layer") {
                fitLayer(copy, m_level.size());
            } else if (child.tag == "objectgroup") {
                std::erase_if(copy.children, [&, layer = group.inner(child)](const Element& object) {
                    return object.tag == "object" && m_view.listOf(object, layer);
                });
                fill(copy, group);
                // What is left of another kind of level.
                if (const std::string name = copy.text("name");
                    copy.children.empty() && m_oldLegend.findLayer(name) && !m_legend.findLayer(name))
                    updated.children.pop_back();
            }
        }
        return updated;
    }

    Element& addLayer(Element& map, std::string_view tag, std::string_view name) {
        Element& layer = map.children.emplace_back(Element{std::string(tag)});
        layer.setNumber("id", m_nextLayerId++)
            .setText("name", name)
            .setNumber("opacity", 1)
            .setJson("visible", "true");
        align(layer, {});
        return layer;
    }

    void addMissingLayers(Element& map) {
        if (!m_view.board())
            setTiles(addLayer(map, "layer", boardLayer), m_level.size(), m_parts.board);
        for (const Layer& list : m_legend.layers)
            if (!m_filled.contains(list.key) &&
                (list.placing != Placing::Target || m_parts.objects.contains(list.key)))
                fill(addLayer(map, "objectgroup", list.key).setText("draworder", "index"), {});
    }

    const Element& m_old;
    const Level& m_level;
    MapLegend m_legend;
    MapLegend m_oldLegend;
    MapView m_view;
    QPointF m_origin;
    LevelParts m_parts;
    std::vector<Element> m_tilesets;
    std::map<const Sheet*, Gid> m_firstGids;
    std::set<std::string, std::less<>> m_filled;
    double m_nextLayerId = 1;
};

std::string textOfUpdate(const Element& old, const Level& level, Form form) {
    const Element map = MapUpdater(old, level).map();
    return form == Form::Xml ? tmxText(map) : tmjText(map);
}

} // namespace

std::string mapOf(const Level& level, Form form) {
    return textOfUpdate(emptyMap(), level, form);
}

Result<std::string> updatedMap(std::string_view old, const Level& level) {
    try {
        return textOfUpdate(parseMap(old), level, formOf(old).value_or(Form::Json));
    } catch (Refusal& refusal) {
        return std::move(refusal.diagnostic);
    }
}

} // namespace bw::tiled
