#pragma once

#include "core/model/message.h"

#include <algorithm>
#include <map>
#include <optional>

namespace bw {

/// What the user says of a text that it leaves unsaid: each option's name and value, as typed.
class ReadOptions {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    ReadOptions() = default;
    ReadOptions(std::initializer_list<Values::value_type> values);

    /// Empty if the option is not given.
    std::string_view operator[](std::string_view name) const;
    bool has(std::string_view name) const { return m_values.contains(name); }
    /// An empty value takes the option back.
    void set(std::string_view name, std::string_view value);
    /// These, overruled by the others. Two legends are merged mark by mark.
    ReadOptions with(const ReadOptions& others) const;
    const Values& values() const { return m_values; }

    friend bool operator==(const ReadOptions&, const ReadOptions&) = default;

private:
    Values m_values;
};

/// An option, as the command line's help and the studio's controls present it.
struct ReadOption {
    /// What each of its values is said of.
    enum class Subject : std::uint8_t { Text, Mark, Column };
    struct Choice {
        std::string value;
        Message name;
    };

    std::string_view name;
    std::string_view valueName;
    Message label;
    Message help;
    std::vector<Choice> choices; ///< The usual values. Others may be typed.
    Subject subject = Subject::Text;

    bool offers(std::string_view value) const {
        return std::ranges::count(choices, value, &Choice::value) != 0;
    }
};

/// The role of each mark, as `--legend` spells it. The mark "" is a space.
using Legend = std::map<std::string, std::string, std::less<>>;

/// Reads "0=empty,space=wall". Throws Refusal.
Legend legendOf(std::string_view text);
std::string_view nameOfMark(std::string_view mark);
bool canBeNamed(std::string_view mark);
std::string legendText(const Legend& legend);
/// The option `legend`, for a notation that knows these roles.
ReadOption legendOption(std::vector<ReadOption::Choice> roles);

/// "5x4".
std::string sizeText(Size size);

} // namespace bw
