#include "core/io/tiled_element.h"

#include "core/file/json_reader.h"
#include "core/file/json_syntax.h"
#include "core/file/json_writer.h"
#include "core/file/text.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace bw::tiled {
namespace {

double numberIn(std::string_view text, std::string_view name, int line) {
    bool isNumber = false;
    const double value = QByteArrayView(text).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        refuse(phrase("map-expected-number", "\"%1\" needs a number, not \"%2\".").with(name, excerpt(text)),
               line);
    return value;
}

/// Far beyond any board, and far below where sums of cells could overflow.
double bounded(double pixels) {
    return std::clamp(pixels, -1e7, 1e7);
}

std::string numberText(double value) {
    return QByteArray::number(value, 'f', QLocale::FloatingPointShortest).toStdString();
}

Element& setAttribute(Element& element, Attribute attribute) {
    const auto old = std::ranges::find(element.attributes, attribute.name, &Attribute::name);
    (old == element.attributes.end() ? element.attributes.emplace_back() : *old) = std::move(attribute);
    return element;
}

} // namespace

const Attribute* Element::find(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::string Element::text(std::string_view name) const {
    const Attribute* attribute = find(name);
    return attribute ? attribute->value : std::string();
}

double Element::number(std::string_view name, double byDefault) const {
    return find(name) ? bounded(numberIn(text(name), name, line)) : byDefault;
}

std::int64_t Element::integer(std::string_view name, std::int64_t least, std::int64_t most) const {
    if (!find(name))
        refuse(phrase("missing-key", "The key \"%1\" is missing.").with(name), line);
    const double value = numberIn(text(name), name, line);
    if (value < double(least) || value > double(most) || value != std::floor(value))
        refuse(phrase("number-out-of-range", "\"%1\" needs a number from %3 to %4, not %2.")
                   .with(name, excerpt(text(name)), least, most),
               line);
    return std::int64_t(value);
}

bool Element::flag(std::string_view name, bool byDefault) const {
    const std::string value = text(name);
    if (find(name) && value != "true" && value != "false" && value != "1" && value != "0")
        refuse(phrase("expected-flag", "\"%1\" needs true or false, not %2.").with(name, excerpt(value)),
               line);
    return find(name) ? value == "true" || value == "1" : byDefault;
}

Element& Element::setText(std::string_view name, std::string_view value) {
    return setAttribute(*this, {std::string(name), std::string(value)});
}

Element& Element::setJson(std::string_view name, std::string_view value) {
    return setAttribute(*this, {std::string(name), std::string(value), true});
}

Element& Element::setNumber(std::string_view name, double value) {
    return setJson(name, numberText(value));
}

void Element::remove(std::initializer_list<std::string_view> names) {
    std::erase_if(attributes,
                  [&](const Attribute& attribute) { return std::ranges::count(names, attribute.name) != 0; });
}

const Element* Element::child(std::string_view childTag) const {
    const auto found = std::ranges::find(children, childTag, &Element::tag);
    return found == children.end() ? nullptr : &*found;
}

const Element* Element::property(std::string_view name) const {
    const auto found = std::ranges::find_if(
        children, [&](const Element& part) { return part.tag == "property" && part.text("name") == name; });
    return found == children.end() ? nullptr : &*found;
}

bool Element::isLayer() const {
    return tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group";
}

std::optional<Form> formOf(std::string_view text) {
    if (trimmed(json::withoutFence(text)).starts_with('<'))
        return holds(text, "<map") && holds(text, "tilewidth") ? std::optional(Form::Xml) : std::nullopt;
    const bool hasKeys =
        holds(text, "\"tilewidth\"") && holds(text, "\"layers\"") && !holds(text, "\"levels\":");
    return hasKeys ? std::optional(Form::Json) : std::nullopt;
}

Element parseMap(std::string_view text) {
    text = json::withoutFence(text);
    Element map = trimmed(text).starts_with('<') ? parseTmx(text) : parseTmj(text);
    if (map.flag("infinite", false) || (map.find("orientation") && map.text("orientation") != "orthogonal"))
        refuse(phrase("map-not-a-grid",
                      "The map must be orthogonal, and not infinite. Change that in Tiled's "
                      "Map Properties."),
               map.line);
    return map;
}

std::string valueOf(const Element& property) {
    const Attribute* value = property.find("value");
    const std::string type = property.text("type");
    if (value && value->isJson)
        return value->value;
    if (type == "bool")
        return json::flag(property.flag("value", false));
    if (type == "int" || type == "float" || type == "object")
        return numberText(numberIn(property.text("value"), property.text("name"), property.line));
    if (type != "class")
        return json::text(value ? value->value : property.content);
    json::Object members;
    for (const Element& member : property.children)
        members.add(member.text("name"), valueOf(member));
    return members.line();
}

std::vector<QPointF> pointsOf(const Element& line) {
    const std::string text = line.text("points");
    const std::vector<std::string_view> numbers = wordsOf(text, " ,\t\n", text.size());
    const auto at = [&](std::size_t i) {
        return bounded(numberIn(i < numbers.size() ? numbers[i] : "", "points", line.line));
    };
    std::vector<QPointF> points;
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        points.emplace_back(at(i), at(i + 1));
    return points;
}

} // namespace bw::tiled
