#pragma once

#include "core/io/paragraphs.h"
#include "core/model/grid.h"

namespace bw::sliding {

/// Numbered tiles, with 0 for the blank.
using Tiles = Grid<int>;

/// A board of numbered tiles as it stands in the text.
struct TileBoard {
    std::optional<Tiles> tiles; ///< Empty if the lines make no board; `fault` then says why.
    Diagnostic fault;
    std::string blank; ///< The mark taken as the blank.
    std::string title;
    Paragraph source;
    bool hasSize = false;   ///< A line above gives its size.
    bool isCounted = false; ///< A line above says that there are two puzzles.
    bool isFlat = false;    ///< Its numbers are one run, with nothing to show where a row ends.
    /// Few of its numbers repeat, so a fault is a slip and not a sign of another notation.
    bool isNearlyTiles = true;
};

/// The boards up to `lastLine`: in rows, in nested lists or on one line, with or without their size.
std::vector<TileBoard> findTileBoards(std::string_view text, const std::string& blank,
                                      int lastLine = INT32_MAX);

} // namespace bw::sliding
