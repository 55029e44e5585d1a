#pragma once

#include "core/sliding/io/formats.h"

#include <map>

namespace bw::sliding {

/// What a notation means by the marks of a grid. Any other mark is one piece wherever its cells touch.
struct Legend {
    /// The size that tells a title from a row, and a space from a cell.
    Size usualSize = classicSize;
    /// In a grid with no dot or space, the first of these that it has is the empty cell.
    std::vector<std::string> spareEmpties{"-1", "0", "00", "_", "-", "○", "〇", "·"};
    /// Marks that name a shape, so that cells which touch may be several pieces.
    std::map<std::string, Size> shapes{{"卒", {1, 1}}, {"兵", {1, 1}}};
    /// Marks that stand for another.
    std::map<std::string, std::string> aliases;
};

/// Whether the mark is a single piece in any grid, even where it touches its like.
inline bool marksSoldier(const std::string& mark) {
    static const Legend plain;
    return plain.shapes.contains(mark);
}

} // namespace bw::sliding
