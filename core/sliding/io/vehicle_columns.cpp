#include "core/sliding/io/vehicle_columns.h"

#include "core/file/text.h"
#include "core/io/pattern.h"

#include <algorithm>

namespace bw::sliding {
namespace {

std::optional<Axis> axisNamed(std::string_view field) {
    const std::string name = ' ' + lowerCased(field) + ' ';
    if (holds(" h hor horiz horizontal horizontally across r right l left e east - 横 水平 ", name))
        return Axis::Horizontal;
    return holds(" v ver vert vertical vertically d down u up s south 竖 纵 垂直 ", name)
               ? std::optional(Axis::Vertical)
               : std::nullopt;
}

bool isWallLine(const Fields& fields) {
    return fields.size() == 3 && fields[0] == "#";
}

bool has(const Columns& columns, std::string_view name) {
    return std::ranges::count(columns, name) != 0;
}

} // namespace

ReadOption columnsOption() {
    return {"columns",
            "NAME,…",
            phrase("option-columns", "Columns"),
            phrase("help-columns", "What the columns of a list of vehicles hold."),
            {{"name", phrase("column-name", "Name")},
             {"row", phrase("column-row", "Row")},
             {"column", phrase("column-column", "Column")},
             {"last-row", phrase("column-last-row", "Last row")},
             {"last-column", phrase("column-last-column", "Last column")},
             {"length", phrase("column-length", "Length")},
             {"width", phrase("column-width", "Width")},
             {"height", phrase("column-height", "Height")},
             {"axis", phrase("column-axis", "Horizontal or vertical")},
             {"skip", phrase("column-skip", "Not needed")}},
            ReadOption::Subject::Column};
}

Columns columnsOf(std::string_view text) {
    Columns columns;
    for (const std::string_view word : wordsOf(text, ", "))
        if (!columnsOption().offers(columns.emplace_back(lowerCased(word))))
            refuse(phrase("no-such-column", "A list of vehicles has no column \"%1\".").with(excerpt(word)));
    return columns;
}

std::optional<Columns> columnsNamedIn(const Row& row) {
    static const Pattern heading("(?i)^(?:(car|name|id|vehicle|letter)|(row$|y$)|(col$|column$|x$)|"
                                 "(len|size)|(width)|(height)|(orient|dir|axis))");
    constexpr std::array nameOfGroup{"name", "row", "column", "length", "width", "height", "axis"};
    static const Pattern shape("(?i)orient|dir|axis|width", 400);
    Columns columns;
    if (row.kind != Row::Kind::Name && shape.isIn(row.text))
        for (const std::string_view word : fieldsOfVehicle(row)) {
            columns.emplace_back("skip");
            const std::vector<std::string> parts = heading.partsOf(word);
            for (std::size_t group = 1; group < parts.size(); ++group)
                if (!parts[group].empty() && !has(columns, nameOfGroup[group - 1]))
                    columns.back() = nameOfGroup[group - 1];
        }
    const bool hasShape = has(columns, "axis") || has(columns, "width");
    return has(columns, "row") && has(columns, "column") && hasShape ? std::optional(columns) : std::nullopt;
}

std::vector<Columns> plausibleColumns(std::span<const Row> lines) {
    std::vector<Fields> vehicles;
    for (const Row& line : lines)
        if (Fields fields = fieldsOfVehicle(line); !fields.empty() && !isWallLine(fields))
            vehicles.push_back(std::move(fields));
    Columns columns(vehicles.empty() ? 0 : vehicles[0].size(), "skip");
    std::deque<std::size_t> numeric;
    for (std::size_t at = columns.size(); at-- > 0;) {
        const auto mostHave = [&](auto valueOf) {
            const auto hasValue = [&](const Fields& fields) {
                return at < fields.size() && valueOf(fields[at]);
            };
            return 2 * std::ranges::count_if(vehicles, hasValue) > std::ssize(vehicles);
        };
        if (mostHave(numberOf)) {
            numeric.push_front(at);
        } else if (!has(columns, "axis") && at + numeric.size() > 0 && mostHave(axisNamed)) {
            columns[at] = "axis";
        } else {
            std::ranges::replace(columns, std::string("name"), "skip");
            columns[at] = "name";
        }
    }
    // One number too many is the name.
    if (numeric.size() == (has(columns, "axis") ? 4U : 5U)) {
        columns[numeric[0]] = "name";
        numeric.pop_front();
    }
    const std::vector<Columns> orders =
        has(columns, "axis") ? std::vector<Columns>{{"column", "row", "length"}, {"length", "column", "row"}}
                             : std::vector<Columns>{{"column", "row", "last-column", "last-row"},
                                                    {"column", "row", "width", "height"},
                                                    {"column", "row", "length", "axis"},
                                                    {"column", "row", "axis", "length"}};
    std::vector<Columns> found;
    for (const Columns& order : orders)
        if (order.size() == numeric.size()) {
            for (std::size_t i = 0; i < order.size(); ++i)
                columns[numeric[i]] = order[i];
            found.insert(found.end(), {columns, transposed(columns)});
        }
    return found;
}

Columns transposed(Columns columns) {
    for (std::string& name : columns)
        for (const auto& [one, other] :
             {std::pair("row", "column"), {"last-row", "last-column"}, {"width", "height"}})
            name = name == one ? other : name == other ? one : name;
    return columns;
}

Fields fieldsOfVehicle(const Row& line) {
    Fields fields = line.fields();
    while (!fields.empty() && fields.back().empty())
        fields.pop_back();
    if (!fields.empty() && fields[0] == "#") // A wall has nothing to put in some columns.
        std::erase(fields, "");
    return fields.size() == 1 && fields[0].size() <= 8 ? charactersIn(fields[0]) : fields;
}

std::string_view fieldIn(const Fields& fields, const Columns& columns, std::string_view name) {
    const auto at = std::size_t(std::ranges::find(columns, name) - columns.begin());
    return at < std::min(columns.size(), fields.size()) ? fields[at] : std::string_view();
}

Patch patchOf(const Row& line, Columns columns, std::string_view across) {
    const Fields fields = fieldsOfVehicle(line);
    if (isWallLine(fields))
        std::erase_if(columns, [](const std::string& name) {
            return name != "name" && name != "row" && name != "column";
        });
    const auto text = [&](std::string_view name) { return fieldIn(fields, columns, name); };
    const auto number = [&](std::string_view name) { return numberOf(text(name)); };
    const std::optional<Axis> axis =
        across.empty() || !consistsOf(text("axis"), "01truefalsTF")
            ? axisNamed(text("axis"))
            : (holds("1tT", text("axis")[0]) == (across == "1") ? Axis::Horizontal : Axis::Vertical);
    std::optional<Size> size;
    Cell at{number("row").value_or(-1), number("column").value_or(-1)};
    if (isWallLine(fields)) {
        size = {1, 1};
    } else if (axis && number("length")) {
        size = axis == Axis::Horizontal ? Size{1, *number("length")} : Size{*number("length"), 1};
    } else if (number("width") && number("height")) {
        size = {*number("height"), *number("width")};
    } else if (number("last-row") && number("last-column")) {
        const Cell last{*number("last-row"), *number("last-column")};
        size = {std::abs(last.row - at.row) + 1, std::abs(last.column - at.column) + 1};
        at = {std::min(at.row, last.row), std::min(at.column, last.column)};
    }
    if (!size || at.row < 0 || at.column < 0 || size->area() == 0 || size->rows > maxSide ||
        size->columns > maxSide || fields.size() > columns.size())
        refuse(phrase("bad-vehicle-line",
                      "A vehicle needs H or V, a column, a row and a length of 2 to %1, or what else "
                      "the columns say; \"%2\" does not fit.")
                   .with(maxSide, excerpt(replaced(line.text, "\t", " "))),
               line.line);
    Patch patch{std::string(text("name")), {}};
    forEachCell(*size, [&](Cell offset) { patch.cells.push_back(at + offset); });
    return patch;
}

} // namespace bw::sliding
