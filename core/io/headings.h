#pragma once

#include "core/io/read_options.h"

// What a line of words says of the boards near it.
namespace bw {

bool announcesGoal(std::string_view heading);
bool announcesStart(std::string_view heading);

/// The option that says what the line does, as for "Size: 7x7". An exit that is not at the right or the
/// bottom centre comes as "exit", which is no option.
ReadOptions statementIn(std::string_view line);
/// Whether the user may expect a line to count, as "The empty tile is 8".
bool soundsLikeRule(std::string_view line);

} // namespace bw
