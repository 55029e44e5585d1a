#pragma once

#include "core/model/message.h"

#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace bw {

enum class Severity : std::uint8_t {
    Warning,    ///< Worth a look; the level can be solved.
    Unfinished, ///< Something is missing: the level saves and opens, but cannot be solved.
    Error       ///< The input breaks a rule.
};

/// Where a problem lies. Numbers count from 1; 0 means unknown.
struct Place {
    int level = 0;
    int line = 0;
    int column = 0;
    std::optional<Cell> cell;
};

struct Diagnostic {
    Message message;
    Severity severity = Severity::Error;
    Place place;
};

using Diagnostics = std::vector<Diagnostic>;

inline Diagnostic problem(Severity severity, Message message, std::optional<Cell> cell = std::nullopt) {
    Diagnostic diagnostic{std::move(message), severity, {}};
    diagnostic.place.cell = cell;
    return diagnostic;
}

inline Diagnostic error(Message message, std::optional<Cell> cell = std::nullopt) {
    return problem(Severity::Error, std::move(message), cell);
}

/// The first of the gravest problems that keep a level from being solved, or null.
inline const Diagnostic* firstBlocker(const Diagnostics& diagnostics) {
    const Diagnostic* blocker = nullptr;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity > (blocker ? blocker->severity : Severity::Warning))
            blocker = &diagnostic;
    return blocker;
}

/// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Diagnostic failure) : m_content(std::move(failure)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Diagnostic& failure() const { return std::get<1>(m_content); }

private:
    std::variant<T, Diagnostic> m_content;
};

} // namespace bw
