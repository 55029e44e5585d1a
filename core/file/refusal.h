#pragma once

#include "core/model/diagnostic.h"

namespace bw {

inline constexpr std::size_t maxFileBytes = std::size_t(256) << 20U;

/// Thrown inside the readers and writers to give up on a level, a file or a request.
struct Refusal {
    Diagnostic diagnostic;
};

inline Diagnostic atLine(int line, Diagnostic diagnostic) {
    diagnostic.place.line = line;
    return diagnostic;
}

inline Diagnostic warningAt(int line, Message message, std::optional<Cell> cell = std::nullopt) {
    return atLine(line, problem(Severity::Warning, std::move(message), cell));
}

[[noreturn]] inline void refuse(Message message, int line = 0) {
    throw Refusal{atLine(line, error(std::move(message)))};
}

/// Refuses a board with a side longer than `maxSide`. Call it before allocating.
inline void checkBoardSize(std::size_t rows, std::size_t columns, int maxSide, int line) {
    if (rows > std::size_t(maxSide) || columns > std::size_t(maxSide))
        refuse(phrase("board-too-large", "The board is %1×%2, and the limit is %3×%3.")
                   .with(rows, columns, maxSide),
               line);
}

} // namespace bw
