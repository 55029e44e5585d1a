#include "core/sliding/io/vehicle_list.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bw::sliding {
namespace {

/// The layout of a line of column names, if it is one.
std::optional<Layout> layoutOfHeader(const QStringList& fields) {
    static const std::array<QRegularExpression, FieldCount> names{
        QRegularExpression("^(car|name|id|vehicle|letter)"), QRegularExpression("^(orient|dir|axis)"),
        QRegularExpression("^(col|x$)"), QRegularExpression("^(row|y$)"), QRegularExpression("^(len|size)")};
    Layout layout{};
    for (std::size_t field = 0; field < FieldCount; ++field) {
        const auto found = std::ranges::find_if(
            fields, [&](const QString& name) { return name.toLower().contains(names[field]); });
        layout[field] = found == fields.end() ? -1 : found - fields.begin();
    }
    return std::ranges::count(layout, -1) <= 1 ? std::optional(layout) : std::nullopt;
}

std::optional<Axis> axisNamed(const QString& field) {
    const QString name = field.toLower();
    if (name == u'h' || name == u"horizontal")
        return Axis::Horizontal;
    return name == u'v' || name == u"vertical" ? std::optional(Axis::Vertical) : std::nullopt;
}

/// A spreadsheet may write 2 as 2.0.
std::optional<int> numberIn(const QString& field) {
    bool isNumber = false;
    const double value = field.toDouble(&isNumber);
    return isNumber && value >= 0 && value < 1e6 && value == std::floor(value) ? std::optional(int(value))
                                                                               : std::nullopt;
}

/// With no header, the place of "H" or "V" tells the layout.
std::optional<Layout> layoutOfLine(const QStringList& fields) {
    for (const Layout& layout : {Layout{-1, 2, 0, 1, 3}, Layout{0, 3, 1, 2, 4}, Layout{0, 1, 2, 3, 4}})
        if (fields.size() == layout[VehicleLength] + 1 && axisNamed(fields[layout[Orientation]]) &&
            std::ranges::count_if(fields, [](const QString& field) { return numberIn(field).has_value(); }) >
                1)
            return layout;
    return std::nullopt;
}

bool isWallLine(const QStringList& fields) {
    return fields.size() == 3 && fields[0] == u'#' && numberIn(fields[1]);
}

/// Cuts a text into lists. Any line with numbers that comes among vehicles is one, so that its fault is told.
class ListFinder {
public:
    explicit ListFinder(std::string_view text) : m_rest(text) {}

    std::optional<VehicleList> next(int lastLine) {
        while (!m_rest.empty() && m_line < lastLine) {
            const std::string_view typed = takeLine(m_rest);
            if (std::optional<VehicleList> done =
                    addLine({Row::Kind::Plain, withPlainMarks(typed.substr(0, 1000)), ++m_line, typed}))
                return done;
        }
        return finish();
    }

private:
    std::optional<VehicleList> finish() {
        return m_list.lines.empty() ? std::nullopt : std::optional(std::exchange(m_list, {}));
    }

    /// Returns the list above, if this line is not part of it.
    std::optional<VehicleList> addLine(const Row& row) {
        static const QRegularExpression separators(R"(\s*[,;\t|]\s*)");
        static const QRegularExpression quotes(R"(^> |["'()\[\]])");
        const QString text =
            QString::fromStdString(row.text).remove(quotes).replace(u'\t', u',').simplified();
        const QStringList fields = text.contains(separators) ? text.split(separators) : text.split(u' ');
        QStringList filled = fields;
        filled.removeAll(QString());
        const auto numbers =
            std::ranges::count_if(filled, [](const QString& field) { return numberIn(field).has_value(); });
        const bool isSize = numbers == filled.size() && numbers > 0 && numbers < 3;
        const std::optional<Layout> header = layoutOfHeader(fields);
        const bool expected = m_list.header || !m_list.lines.empty();
        if (!header && !isSize &&
            (layoutOfLine(filled) || isWallLine(filled) ||
             (expected && filled.size() > 2 &&
              (numbers > 1 || std::ranges::any_of(filled, [](const QString& field) {
                   return axisNamed(field).has_value();
               }))))) {
            m_list.lines.push_back({row, m_list.header ? fields : filled});
            m_list.source.push_back(row);
            return std::nullopt;
        }
        // Blank lines and remarks do not end a list, or the vehicles after them would be another level.
        std::optional<VehicleList> done = header || isSize || text == u'.' ? finish() : std::nullopt;
        if (header || isSize) {
            m_list.title = m_heading.empty() ? m_list.title : std::exchange(m_heading, {});
            m_list.source.push_back(row);
        }
        if (header) {
            m_list.header = header;
            m_list.namesXAndY = fields.contains(u"y", Qt::CaseInsensitive);
        } else if (isSize) {
            m_list.size = Size{*numberIn(filled.front()), *numberIn(filled.back())};
        } else if (std::ranges::any_of(text, [](QChar mark) { return mark.isLetter(); }) &&
                   !text.startsWith(u"```") && !text.startsWith(u"sep=")) {
            m_heading = trimmed(row.typed, " \t,;#\"");
        }
        return done;
    }

    std::string_view m_rest;
    int m_line = 0;
    VehicleList m_list;
    std::string m_heading;
};

} // namespace

std::vector<VehicleList> findVehicleLists(std::string_view text, int lastLine) {
    std::vector<VehicleList> lists;
    ListFinder finder(text);
    for (std::optional<VehicleList> list = finder.next(lastLine); list; list = finder.next(lastLine))
        lists.push_back(std::move(*list));
    return lists;
}

bool speaksForItself(const ListLine& line) {
    return layoutOfLine(line.fields) || isWallLine(line.fields);
}

Patch patchOf(const ListLine& line, const std::optional<Layout>& header) {
    const bool isWall = isWallLine(line.fields);
    const std::optional<Layout> layout = isWall   ? Layout{0, -1, 1, 2, -1}
                                         : header ? header
                                                  : layoutOfLine(line.fields);
    const auto field = [&](Field which) { return layout ? line.fields.value((*layout)[which]) : QString(); };
    const std::optional<Axis> axis = isWall ? Axis::Horizontal : axisNamed(field(Orientation));
    const std::optional<int> length = isWall ? 1 : numberIn(field(VehicleLength));
    const std::optional<int> column = numberIn(field(Column));
    const std::optional<int> row = numberIn(field(RowNumber));
    if (!axis || !column || !row || !length || *length > maxSide || (*length < 2 && !isWall))
        refuse(phrase("bad-vehicle-line",
                      "A vehicle needs H or V, a column, a row and a length of 2 to %1, not \"%2\".")
                   .with(maxSide, excerpt(line.row.text)),
               line.row.line);
    Patch patch{field(Name).toStdString(), {}};
    for (int i = 0; i < *length; ++i)
        patch.cells.push_back(axis == Axis::Horizontal ? Cell{*row, *column + i} : Cell{*row + i, *column});
    return patch;
}

} // namespace bw::sliding
