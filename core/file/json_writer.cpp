#include "core/file/json_writer.h"

#include "core/file/text.h"

#include <algorithm>
#include <cmath>

namespace bw::json {
namespace {

std::string enclosedTall(char open, std::span<const std::string> items, char close) {
    std::string out(1, open);
    for (const std::string& item : items) {
        for (std::string_view rest = item; !rest.empty();)
            out.append("\n  ").append(takeLine(rest));
        out += &item == &items.back() ? '\n' : ',';
    }
    return out + close;
}

void appendControl(std::string& out, unsigned code) {
    constexpr std::string_view digits = "0123456789abcdef";
    if (code == '\n' || code == '\t')
        out += code == '\n' ? "\\n" : "\\t";
    else
        out.append("\\u00").append(1, digits[code / 16]).append(1, digits[code % 16]);
}

} // namespace

// A library would spell some escapes in another way, and a version 1 file must keep its bytes.
std::string text(std::string_view value) {
    const auto byteAt = [&](std::size_t i) {
        return i < value.size() ? unsigned(std::uint8_t(value[i])) : 0U;
    };
    std::string out = "\"";
    for (std::size_t i = 0; i < value.size(); ++i) {
        const unsigned byte = byteAt(i);
        if (byte < 0x20 || byte == 0x7f)
            appendControl(out, byte);
        else if (byte == 0xc2 && byteAt(i + 1) >= 0x80 && byteAt(i + 1) < 0xa0)
            appendControl(out, byteAt(++i));
        else if (byte == '"' || byte == '\\')
            out.append(1, '\\').append(1, value[i]);
        else
            out += value[i];
    }
    return out += '"';
}

std::string number(std::int64_t value) {
    return std::to_string(value);
}

std::string number(std::optional<std::int64_t> value) {
    return value ? std::to_string(*value) : "null";
}

std::string decimal(double value, std::size_t digits) {
    std::string text = std::to_string(std::llround(value * std::pow(10, digits)));
    text.insert(0, digits + 1 - std::min(text.size(), digits + 1), '0');
    return text.insert(text.size() - digits, ".");
}

std::string flag(bool value) {
    return value ? "true" : "false";
}

std::string cell(Cell value) {
    return toString(value);
}

std::string list(std::span<const std::string> items) {
    return '[' + joined(items, ", ") + ']';
}

std::string tallList(std::span<const std::string> items) {
    return enclosedTall('[', items, ']');
}

std::string board(const std::vector<std::string>& rows) {
    const bool small = rows.empty() || (rows.size() <= 3 && rows.front().size() <= 24);
    return small ? list(each(rows, text)) : tallList(each(rows, text));
}

Object& Object::add(std::string_view key, std::string_view json) {
    m_members.push_back(std::move(text(key).append(": ").append(json)));
    return *this;
}

Object& Object::addText(std::string_view key, std::string_view value) {
    return value.empty() ? *this : add(key, text(value));
}

Object& Object::addList(std::string_view key, std::span<const std::string> items) {
    return items.empty() ? *this : add(key, items.size() == 1 ? list(items) : tallList(items));
}

Object& Object::addExtras(const Extras& extras) {
    const std::ptrdiff_t own = std::ssize(m_members);
    // A key that was kept unread makes way once the level has a real one of that name.
    for (const ExtraKey& extra : extras) {
        const auto hasName = [key = text(extra.name) + ':'](const std::string& member) {
            return member.starts_with(key);
        };
        const bool isTaken =
            !extra.name.starts_with("x-") && std::any_of(m_members.begin(), m_members.begin() + own, hasName);
        add(isTaken ? "x-" + extra.name : extra.name, extra.json);
    }
    return *this;
}

std::string Object::line() const {
    return '{' + joined(m_members, ", ") + '}';
}

std::string Object::tall() const {
    return enclosedTall('{', m_members, '}');
}

} // namespace bw::json
