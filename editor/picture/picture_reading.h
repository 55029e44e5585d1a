#pragma once

#include "editor/picture/guess.h"

namespace bw::picture {

/// A larger board can be traced, but is not read.
inline constexpr int longestSideRead = 10;

constexpr bool canBeRead(Size board) {
    return std::min(board.rows, board.columns) >= 2 && std::max(board.rows, board.columns) <= longestSideRead;
}

/// What the user says of a picture. The rest is looked for.
struct Hints {
    std::optional<QPolygonF> corners; ///< In the pixels of the image that is read.
    std::optional<Size> size;
    std::optional<Layout::Kind> kind;
};

struct PictureReading : Guess {
    BoardPlace place;
    /// Whether the board may well lie elsewhere, or have another size, or not be a puzzle at all.
    bool isPlaceDoubtful = false;

    bool isSure() const { return doubts.empty() && !isPlaceDoubtful; }
};

/// Empty if nothing in the image is like a puzzle. Given sound corners and a size that is read, it never is.
std::optional<PictureReading> readPicture(const QImage& image, const Hints& hints = {});

} // namespace bw::picture
