#pragma once

#include "core/io/read_options.h"

// What a line of words says of the boards near it.
namespace bw {

/// Whether a heading, in whatever words, says that what follows is the goal.
bool announcesGoal(std::string_view heading);

/// A heading that does nothing but name a board's part, and so may change the order of boards.
enum class Caption : std::uint8_t { None, Start, Goal };
Caption captionOf(std::string_view heading);

/// The option that says what the line does, as for "Size: 7x7". An exit at the left or the top comes as
/// "exit", which is no option.
ReadOptions statementIn(std::string_view line);
/// Whether the user may expect a line to count, as "The empty tile is 8".
bool soundsLikeRule(std::string_view line);

} // namespace bw
