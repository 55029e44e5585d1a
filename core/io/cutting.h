#pragma once

#include "core/io/tables.h"

namespace bw {

/// Takes rulers, rules, frames, margins and arrows away from rows that stand together. Returns their exit.
std::optional<Exit> dropDecoration(std::vector<Row>& rows);

/// Gives the rows the cut that most of them suggest: at separators, at spaces, or character by character.
void cutAlike(std::vector<Row>& rows);

} // namespace bw
