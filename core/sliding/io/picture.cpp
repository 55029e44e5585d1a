#include "core/sliding/io/picture.h"

#include "core/io/text.h"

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
    Grid<std::string> marks(level.size());
    forEachCell(level.size(), [&](Cell cell) { marks[cell] = char(level.board[cell]); });
    std::size_t width = 1;
    for (std::size_t i = 0; i < level.pieces.size(); ++i) {
        const std::string mark = excerpt(level.pieces[i].id);
        width = std::max(width, displayWidth(mark));
        for (const Cell cell : level.pieces[i].cellsAt(position.cells[i]))
            marks[cell] = mark;
    }
    std::vector<std::string> lines(std::size_t(level.size().rows));
    forEachCell(level.size(), [&](Cell cell) {
        const bool last = cell.column == level.size().columns - 1;
        lines[std::size_t(cell.row)]
            .append(marks[cell])
            .append(last ? 0 : width + 1 - displayWidth(marks[cell]), ' ');
    });
    return lines;
}

} // namespace bw::sliding
