#pragma once

#include "core/file/refusal.h"

#include <map>
#include <span>

namespace bw {

/// The options of one request, by name and as text: from a command line, or from the library's JSON. A value
/// of the wrong sort throws Refusal when it is asked for.
class OptionValues {
public:
    /// Messages put `prefix` before a name.
    explicit OptionValues(std::string prefix = {}) : m_prefix(std::move(prefix)) {}

    void set(std::string name, std::string value) { m_values[std::move(name)] = std::move(value); }

    bool has(std::string_view name) const { return m_values.contains(name); }
    /// Empty if not given.
    std::string value(std::string_view name) const;
    std::optional<std::int64_t> integer(std::string_view name, std::int64_t least, std::int64_t most) const;
    std::optional<double> positiveNumber(std::string_view name) const;
    std::optional<Size> size(std::string_view name) const;
    /// The index among `choices`, in any letter case.
    std::optional<std::size_t> choice(std::string_view name, std::span<const std::string> choices) const;
    void forbidTogether(std::string_view name, std::string_view other) const;
    /// As the user writes it.
    std::string spelt(std::string_view name) const { return m_prefix + std::string(name); }

private:
    std::string m_prefix;
    std::map<std::string, std::string, std::less<>> m_values;
};

} // namespace bw
