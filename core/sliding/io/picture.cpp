#include "core/sliding/io/picture.h"

#include "core/io/text.h"
#include "core/sliding/io/formats.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// In a terminal's columns. Characters of three bytes or more are nearly all East Asian, and so double width.
std::size_t displayWidth(std::string_view text) {
    const auto beginsWide = [](char byte) { return std::uint8_t(byte) >= 0xe3; };
    return characterCount(text) + std::size_t(std::ranges::count_if(text, beginsWide));
}

} // namespace

std::vector<std::string> pictureOf(const Level& level, const Position& position) {
    Grid<std::string> marks = tileMarks(level, char(Tile::Floor));
    std::size_t width = 1;
    for (std::size_t i = 0; i < level.pieces.size(); ++i) {
        const std::string mark = excerpt(level.pieces[i].id);
        width = std::max(width, displayWidth(mark));
        stamp(marks, level.pieces[i], position.cells[i], mark);
    }
    forEachCell({level.size().rows, level.size().columns - 1},
                [&](Cell cell) { marks[cell].append(width + 1 - displayWidth(marks[cell]), ' '); });
    return linesOf(marks);
}

} // namespace bw::sliding
