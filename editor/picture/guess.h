#pragma once

#include "editor/picture/evidence.h"
#include "editor/picture/layout.h"

#include <set>

namespace bw::picture {

/// The legal layout of one kind that best explains a grid.
struct Guess {
    Layout layout;
    /// How much of the picture speaks against it, where one side that is plainly otherwise counts 1.
    float misfit = 0;
    /// Where another layout fits nearly as well, or this one fits badly.
    std::set<Cell> doubts;
};

/// Cars, or the rectangles of a tray. It has no target yet.
Guess guessPieces(const Evidence& evidence, Layout::Kind kind);
/// Sets the target and its goal, and doubts the piece if either is unsure.
void guessTarget(const Evidence& evidence, Guess& guess);
Guess guessTiles(const QImage& image, const BoardPlace& place);

/// Whether it has the pieces of a Huarong Dao tray, whose goal is known.
bool isHuarongDao(const Layout& layout);

} // namespace bw::picture
