#include "core/sliding/io/vehicle_columns.h"

#include "core/file/text.h"

#include <QRegularExpression>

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

bool isWallLine(const std::vector<std::string_view>& fields) {
    return fields.size() == 3 && fields[0] == "#";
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
    const std::vector<ReadOption::Choice> names = columnsOption().choices;
    Columns columns;
    for (const std::string_view word : wordsOf(text, ", ")) {
        const auto name = std::ranges::find(names, lowerCased(word), &ReadOption::Choice::value);
        if (name == names.end())
            refuse(phrase("no-such-column", "A list of vehicles has no column \"%1\".").with(excerpt(word)));
        columns.push_back(Field(name - names.begin()));
    }
    return columns;
}

std::string columnsText(const Columns& columns) {
    const std::vector<ReadOption::Choice> names = columnsOption().choices;
    std::vector<std::string> words;
    for (const Field field : columns)
        words.push_back(names[std::size_t(field)].value);
    return joined(words, ",");
}

std::optional<Columns> columnsNamedIn(const Row& row) {
    // A group for each Field, in their order.
    static const QRegularExpression name(
        R"(^(?:(car|name|id|vehicle|letter)|(row$|y$)|(col$|column$|x$)|((?!))|((?!))|(len|size)|(width)|(height)|(orient|dir|axis)))");
    Columns columns;
    for (const std::string_view word : row.text.size() < 400 && row.kind != Row::Kind::Name
                                           ? fieldsOfVehicle(row)
                                           : std::vector<std::string_view>()) {
        const QRegularExpressionMatch match = name.match(QString::fromUtf8(word).toLower());
        const auto field = match.hasMatch() ? Field(match.lastCapturedIndex() - 1) : Field::Skip;
        columns.push_back(std::ranges::count(columns, field) == 0 ? field : Field::Skip);
    }
    const auto has = [&](Field field) { return std::ranges::count(columns, field) != 0; };
    return has(Field::Row) && has(Field::Column) && (has(Field::Axis) || has(Field::Width))
               ? std::optional(columns)
               : std::nullopt;
}

std::vector<Columns> plausibleColumns(std::vector<Row> lines) {
    std::erase_if(lines, [](const Row& line) {
        return line.kind == Row::Kind::Blank || isWallLine(fieldsOfVehicle(line));
    });
    if (lines.empty())
        return {};
    const std::vector<std::string_view> first = fieldsOfVehicle(lines[0]);
    Columns columns(first.size(), Field::Skip);
    std::vector<std::size_t> numeric;
    for (std::size_t at = first.size(); at-- > 0;) {
        const auto mostAre = [&](auto test) {
            return 2 * std::size_t(std::ranges::count_if(lines,
                                                         [&](const Row& line) {
                                                             const std::vector<std::string_view> fields =
                                                                 fieldsOfVehicle(line);
                                                             return at < fields.size() && test(fields[at]);
                                                         })) >
                   lines.size();
        };
        if (mostAre([](auto field) { return numberOf(field).has_value(); })) {
            numeric.insert(numeric.begin(), at);
        } else if (std::ranges::count(columns, Field::Axis) == 0 && at + numeric.size() > 0 &&
                   mostAre([](auto field) { return axisNamed(field).has_value(); })) {
            columns[at] = Field::Axis;
        } else {
            std::ranges::replace(columns, Field::Name, Field::Skip);
            columns[at] = Field::Name;
        }
    }
    const bool hasAxis = std::ranges::count(columns, Field::Axis) != 0;
    if (numeric.size() == (hasAxis ? 4U : 5U)) {
        columns[numeric[0]] = Field::Name;
        numeric.erase(numeric.begin());
    }
    std::vector<Columns> orders{{Field::Column, Field::Row, Field::LastColumn, Field::LastRow},
                                {Field::Column, Field::Row, Field::Width, Field::Height},
                                {Field::Column, Field::Row, Field::Length, Field::Axis},
                                {Field::Column, Field::Row, Field::Axis, Field::Length}};
    if (hasAxis)
        orders = {{Field::Column, Field::Row, Field::Length}, {Field::Length, Field::Column, Field::Row}};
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
    for (Field& field : columns)
        for (const auto& [one, other] : {std::pair(Field::Row, Field::Column),
                                         {Field::LastRow, Field::LastColumn},
                                         {Field::Width, Field::Height}})
            field = field == one ? other : field == other ? one : field;
    return columns;
}

std::vector<std::string_view> fieldsOfVehicle(const Row& line) {
    std::vector<std::string_view> fields = line.fields();
    while (!fields.empty() && fields.back().empty())
        fields.pop_back();
    if (fields.size() != 1 || fields[0].size() > 8)
        return fields;
    const std::string_view word = fields[0];
    fields.clear();
    for (std::size_t at = 0; at < word.size(); at += fields.back().size())
        fields.push_back(characterAt(word, at));
    return fields;
}

Patch patchOf(const Row& line, const Columns& columns, std::string_view across) {
    std::vector<std::string_view> fields = fieldsOfVehicle(line);
    Columns used = columns;
    if (isWallLine(fields))
        std::erase_if(used, [](Field field) { return field > Field::Column; });
    const auto text = [&](Field field) {
        const auto at = std::size_t(std::ranges::find(used, field) - used.begin());
        return at < std::min(used.size(), fields.size()) ? fields[at] : std::string_view();
    };
    const auto number = [&](Field field) { return numberOf(text(field)); };
    const std::optional<Axis> axis =
        across.empty() || !consistsOf(text(Field::Axis), "01truefalsTF")
            ? axisNamed(text(Field::Axis))
            : (holds("1tT", text(Field::Axis)[0]) == (across == "1") ? Axis::Horizontal : Axis::Vertical);
    std::optional<Size> size;
    Cell at{number(Field::Row).value_or(-1), number(Field::Column).value_or(-1)};
    if (isWallLine(fields)) {
        size = {1, 1};
    } else if (axis && number(Field::Length)) {
        size = axis == Axis::Horizontal ? Size{1, *number(Field::Length)} : Size{*number(Field::Length), 1};
    } else if (number(Field::Width) && number(Field::Height)) {
        size = {*number(Field::Height), *number(Field::Width)};
    } else if (number(Field::LastRow) && number(Field::LastColumn)) {
        const Cell last{*number(Field::LastRow), *number(Field::LastColumn)};
        size = {std::abs(last.row - at.row) + 1, std::abs(last.column - at.column) + 1};
        at = {std::min(at.row, last.row), std::min(at.column, last.column)};
    }
    if (!size || at.row < 0 || at.column < 0 || size->area() == 0 || size->rows > maxSide ||
        size->columns > maxSide || fields.size() > used.size())
        refuse(phrase("bad-vehicle-line",
                      "A vehicle needs H or V, a column, a row and a length of 2 to %1, or what else "
                      "the columns say; \"%2\" does not fit.")
                   .with(maxSide, excerpt(replaced(line.text, "\t", " "))),
               line.line);
    Patch patch{std::string(text(Field::Name)), {}};
    forEachCell(*size, [&](Cell offset) { patch.cells.push_back(at + offset); });
    return patch;
}

} // namespace bw::sliding
