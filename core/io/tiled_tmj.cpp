#include "core/file/json_reader.h"
#include "core/file/json_writer.h"
#include "core/file/text.h"
#include "core/io/tiled_element.h"

#include <algorithm>

// A map's JSON form.
namespace bw::tiled {
namespace {

struct Spelling {
    std::string_view json;
    std::string_view xml;
};

/// The key of each list, and the tag of its items. A layer's tag is its "type".
constexpr auto listKeys = std::to_array<Spelling>({{"properties", "property"},
                                                   {"tilesets", "tileset"},
                                                   {"tiles", "tile"},
                                                   {"objects", "object"},
                                                   {"layers", ""}});
constexpr auto imageKeys =
    std::to_array<Spelling>({{"image", "source"}, {"imageheight", "height"}, {"imagewidth", "width"}});
constexpr std::string_view tileLayerType = "tilelayer";

Attribute attributeOf(std::string_view name, const json::Value& value) {
    return {std::string(name), value.isText() ? value.text() : value.compact(), !value.isText()};
}

Element elementOf(std::string_view tag, const json::Value& object) {
    Element element{.tag = std::string(tag), .line = object.line()};
    Element image{"image"};
    const auto addChild = [&](std::string_view childTag) -> Element& {
        return element.children.emplace_back(Element{.tag = std::string(childTag), .line = element.line});
    };
    object.forEachMember([&](const std::string& key, const json::Value& value) {
        const auto list = std::ranges::find(listKeys, key, &Spelling::json);
        const auto imageKey = std::ranges::find(imageKeys, key, &Spelling::json);
        if (list != listKeys.end()) {
            std::ranges::move(value.each([&](const json::Value& item) { return elementOf(list->xml, item); }),
                              std::back_inserter(element.children));
        } else if (imageKey != imageKeys.end()) {
            image.attributes.push_back(attributeOf(imageKey->xml, value));
        } else if (key == "type" && (tag.empty() || tag == "map")) {
            if (tag.empty())
                element.tag = value.text() == tileLayerType ? "layer" : value.text();
        } else if (key == "data" && tag.empty()) {
            element.content = value.isText() ? value.text() : without(value.compact(), "[]");
        } else if (key == "polyline" || key == "polygon") {
            const auto pair = [](const json::Value& item) {
                const Element point = elementOf("point", item);
                return point.text("x") + ',' + point.text("y");
            };
            addChild(key).setText("points", joined(value.each(pair), " "));
        } else if ((key == "tileoffset" || key == "text") && value.isObject()) {
            element.children.push_back(elementOf(key, value));
        } else if (key == "point" && value.flag()) {
            addChild(key);
        } else {
            element.attributes.push_back(attributeOf(key, value));
        }
    });
    if (!image.attributes.empty())
        element.children.insert(element.children.begin(), std::move(image));
    if (tag.empty() && !element.isLayer())
        refuse(phrase("map-strange-layer", "The layer \"%1\" has no type that Tiled knows.")
                   .with(excerpt(element.text("name"))),
               element.line);
    return element;
}

std::string jsonOf(const Attribute& attribute) {
    return attribute.isJson ? attribute.value : json::text(attribute.value);
}

std::string jsonOf(const Element& element);

/// A child that is no item of a list.
void addPart(json::Object& object, const Element& child) {
    if (child.tag == "image") {
        for (const auto& [key, name] : imageKeys)
            if (const Attribute* attribute = child.find(name))
                object.add(key, jsonOf(*attribute));
    } else if (child.tag == "polyline" || child.tag == "polygon") {
        object.add(child.tag, json::list(json::each(pointsOf(child), [](QPointF point) {
                       return jsonOf(Element().setNumber("x", point.x()).setNumber("y", point.y()));
                   })));
    } else {
        object.add(child.tag, child.tag == "point" ? json::flag(true) : jsonOf(child));
    }
}

std::string jsonOf(const Element& element) {
    const bool isTall = element.tag == "map" || element.tag == "tileset" || element.isLayer();
    json::Object object;
    if (element.tag == "map" || element.isLayer())
        object.addText("type", element.tag == "layer" ? tileLayerType : element.tag);
    for (const Attribute& attribute : element.attributes)
        object.add(attribute.name, jsonOf(attribute));
    if (element.tag == "layer")
        object.add("data", element.text("encoding") == "base64" ? json::text(element.content)
                                                                : json::tallList(csvRowsOf(element)));

    std::map<std::string_view, std::vector<std::string>> lists;
    if (element.tag == "objectgroup" || element.tag == "group")
        lists[element.tag == "group" ? "layers" : "objects"];
    for (const Element& child : element.children) {
        const auto list = std::ranges::find(listKeys, child.isLayer() ? "" : child.tag, &Spelling::xml);
        if (list == listKeys.end())
            addPart(object, child);
        else
            lists[list->json].push_back(jsonOf(child));
    }
    for (const Spelling& list : listKeys)
        if (const auto items = lists.find(list.json); items != lists.end())
            object.add(list.json, isTall ? json::tallList(items->second) : json::list(items->second));
    return isTall ? object.tall() : object.line();
}

} // namespace

Element parseTmj(std::string_view text) {
    json::Source source(text);
    return elementOf("map", source.root());
}

std::string tmjText(const Element& map) {
    return jsonOf(map) + '\n';
}

} // namespace bw::tiled
