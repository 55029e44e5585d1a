#include "core/api/option_values.h"

#include "core/file/json_syntax.h"
#include "core/file/text.h"

#include <charconv>

namespace bw {

std::string OptionValues::value(std::string_view name) const {
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::string() : found->second;
}

std::optional<std::int64_t> OptionValues::integer(std::string_view name, std::int64_t least,
                                                  std::int64_t most) const {
    if (!has(name))
        return std::nullopt;
    const std::string text(trimmed(value(name), " +"));
    std::int64_t number = 0;
    const auto [stop, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc() || stop != text.data() + text.size() || number < least || number > most)
        refuse(phrase("option-integer", "%1 needs a whole number from %2 to %3, not \"%4\".")
                   .with(spelt(name), least, most, excerpt(value(name))));
    return number;
}

std::optional<double> OptionValues::positiveNumber(std::string_view name) const {
    if (!has(name))
        return std::nullopt;
    // People also write .5, 05 and 5., which JSON does not.
    const std::string typed = value(name);
    std::string text(trimmedEnd(trimmed(typed, " +"), "."));
    text.erase(0, text.find_first_not_of('0'));
    const std::optional<double> number = json::numberIn(text.starts_with('.') ? '0' + text : text);
    if (number.value_or(0) <= 0)
        refuse(phrase("option-positive", "%1 needs a number above 0, not \"%2\".")
                   .with(spelt(name), excerpt(typed)));
    return number;
}

std::optional<Size> OptionValues::size(std::string_view name) const {
    const std::optional<Size> size = sizeOf(value(name));
    if (has(name) && !size)
        refuse(phrase("option-size", "%1 takes rows and columns, such as 5x4, not \"%2\".")
                   .with(spelt(name), excerpt(value(name))));
    return size;
}

std::optional<std::size_t> OptionValues::choice(std::string_view name,
                                                std::span<const std::string> choices) const {
    if (!has(name))
        return std::nullopt;
    const auto found = std::ranges::find(choices, lowerCased(value(name)));
    if (found == choices.end())
        refuse(phrase("option-choice", "%1 needs one of %2, not \"%3\".")
                   .with(spelt(name), joined(choices, ", "), excerpt(value(name))));
    return std::size_t(found - choices.begin());
}

void OptionValues::forbidTogether(std::string_view name, std::string_view other) const {
    if (has(name) && has(other))
        refuse(phrase("options-clash", "%1 and %2 do not go together.").with(spelt(name), spelt(other)));
}

} // namespace bw
