#pragma once

#include "core/io/pasted_rows.h"

#include <vector>

namespace bw::sliding {

using Numbers = std::vector<std::string>;

/// A row of numbers and blank marks, or a whole board on one line.
struct NumberRow {
    Row source;
    Numbers numbers;
    bool followsGap = false; ///< Something other than a row comes just before it.
    std::string heading;

    /// "283" as three tiles.
    Numbers unpacked() const;
};

/// The rows of numbers among comments, labels, brackets and prose. `blank` is a further mark to take as one.
std::vector<NumberRow> numberRowsOf(std::string_view text, const std::string& blank, int lastLine);

} // namespace bw::sliding
