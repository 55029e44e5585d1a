#pragma once

#include "core/model/extras.h"
#include "core/model/geometry.h"

#include <span>
#include <string_view>

// JSON in the level file's layout. Every std::string here is JSON text.
namespace bw::json {

/// A string. Control characters are escaped, so the result is safe on a terminal.
std::string text(std::string_view value);
std::string number(std::int64_t value);
/// null if empty.
std::string number(std::optional<std::int64_t> value);
/// A number that is not negative, with so many digits after the point in any locale.
std::string decimal(double value, std::size_t digits);
std::string flag(bool value);
std::string cell(Cell value);

/// A list on one line.
std::string list(std::span<const std::string> items);
/// A list with a line for each item.
std::string tallList(std::span<const std::string> items);
/// A board's rows: on one line only if they are few and short.
std::string board(const std::vector<std::string>& rows);

template <class Range, class Write>
std::vector<std::string> each(const Range& range, Write write) {
    std::vector<std::string> items;
    items.reserve(std::size(range));
    for (const auto& item : range)
        items.push_back(write(item));
    return items;
}

/// Keys keep the order in which they are added.
class Object {
public:
    Object& add(std::string_view key, std::string_view json);
    /// Left out if empty.
    Object& addText(std::string_view key, std::string_view value);
    /// Left out if empty; several items get a line each.
    Object& addList(std::string_view key, std::span<const std::string> items);
    Object& addExtras(const Extras& extras);

    bool isEmpty() const { return m_members.empty(); }
    std::string line() const;
    /// With a line for each key.
    std::string tall() const;

private:
    std::vector<std::string> m_members;
};

} // namespace bw::json
