#pragma once

#include "core/io/text_input.h"
#include "core/model/level.h"

#include <chrono>

// The record that a playable page keeps of a player's attempts.
namespace bw {

inline constexpr int playtestVersion = 2;
inline constexpr std::size_t maxAttemptsOnLevel = 10'000;
inline constexpr std::size_t maxEventsInAttempt = 100'000;

struct RecordedEvent {
    std::chrono::milliseconds time{}; ///< Since the attempt began.
    /// One key or drag, which is illegal if the block fell. Empty for an undo.
    std::optional<Move> move;
    std::size_t undone = 0; ///< How many legal moves an undo took back.
};

struct RecordedAttempt {
    enum class End : std::uint8_t { Won, Restarted, GaveUp };

    std::string player; ///< A random name that the browser made up.
    std::string began;  ///< In ISO 8601. With `player`, it tells one attempt from another.
    std::chrono::milliseconds duration{};
    End end = End::GaveUp;
    bool sawSolution = false;
    std::vector<RecordedEvent> events;
    int hints = 0;
};

/// What a player says of themselves and of a level. Any of it may be empty.
struct Opinion {
    std::string name;
    int rating = 0; ///< From 1 to 5, or 0 for none.
    std::string comment;
};

struct Playtest {
    LevelPtr level; ///< As it was played. It is valid, and every attempt can be played on it as recorded.
    std::vector<RecordedAttempt> attempts;
    std::map<std::string, Opinion> opinions; ///< By `player`.
};

/// One for each level that was tried. A record with any fault is refused whole.
Result<std::vector<Playtest>> readPlaytests(ByteSource source);

} // namespace bw
