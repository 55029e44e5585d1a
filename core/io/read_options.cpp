#include "core/io/read_options.h"

#include "core/file/refusal.h"
#include "core/file/text.h"

namespace bw {

ReadOptions::ReadOptions(std::initializer_list<Values::value_type> values) {
    for (const auto& [name, value] : values)
        set(name, value);
}

std::string_view ReadOptions::operator[](std::string_view name) const {
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::string_view() : found->second;
}

void ReadOptions::set(std::string_view name, std::string_view value) {
    if (value.empty())
        m_values.erase(std::string(name));
    else
        m_values[std::string(name)] = value;
}

ReadOptions ReadOptions::with(const ReadOptions& others) const {
    ReadOptions all = *this;
    for (const auto& [name, value] : others.m_values)
        all.set(name, name == "legend" && has(name)
                          ? legendText(legendOf(std::string((*this)[name]) + ',' + value))
                          : value);
    return all;
}

Legend legendOf(std::string_view text) {
    Legend legend;
    const std::string plain = withPlainMarks(text);
    for (const std::string_view item : wordsOf(plain, ",", SIZE_MAX)) {
        const std::size_t equals = item.rfind('=');
        if (equals == std::string_view::npos || equals == 0 || trimmed(item).ends_with('='))
            refuse(
                phrase("bad-legend", "A legend gives marks their roles, as in 0=empty, and \"%1\" does not.")
                    .with(excerpt(item)));
        const std::string_view mark = trimmed(item.substr(0, equals));
        legend[std::string(mark == "space"   ? ""
                           : mark == "comma" ? ","
                                             : mark)] = lowerCased(trimmed(item.substr(equals + 1)));
    }
    return legend;
}

std::string_view nameOfMark(std::string_view mark) {
    return mark.empty() ? "space" : mark == "," ? "comma" : mark;
}

bool canBeNamed(std::string_view mark) {
    return !holds(nameOfMark(mark), ',') && trimmed(mark) == mark;
}

std::string legendText(const Legend& legend) {
    std::string text;
    for (const auto& [mark, role] : legend)
        text.append(text.empty() ? "" : ",").append(nameOfMark(mark)).append("=").append(role);
    return text;
}

ReadOption legendOption(std::vector<ReadOption::Choice> roles) {
    return {"legend",
            "MARK=ROLE,…",
            phrase("option-legend", "Marks"),
            phrase("help-legend", "What a grid's marks are; the mark \"space\" is a space."),
            std::move(roles),
            ReadOption::Subject::Mark};
}

std::string sizeText(Size size) {
    return std::to_string(size.rows) + 'x' + std::to_string(size.columns);
}

} // namespace bw
