#pragma once

#include "core/io/pasted_rows.h"

#include <span>
#include <vector>

namespace bw {

/// Lines of whole numbers with nothing else between them: a header, and what it describes.
struct NumberTable {
    std::vector<Row> source;
    std::vector<std::vector<int>> rows;
    std::string title;
};

/// Cuts a text at every line of words, and after each table. `lengthOf` tells from the rows that are left
/// how many of them the next table has.
std::vector<NumberTable> numberTablesIn(std::string_view text,
                                        std::size_t (*lengthOf)(std::span<const std::vector<int>>),
                                        int lastLine = INT32_MAX);

} // namespace bw
