#include "core/sliding/io/picture.h"

#include "core/file/text.h"
#include "core/sliding/io/formats.h"
#include "core/sliding/situation.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// In a terminal's columns. Characters of three bytes or more are nearly all East Asian, and so double width.
std::size_t displayWidth(std::string_view text) {
    const auto beginsWide = [](char byte) { return std::uint8_t(byte) >= 0xe3; };
    return characterCount(text) + std::size_t(std::ranges::count_if(text, beginsWide));
}

/// A cell's place on a lattice that has the edges between the cells too.
Cell onLattice(Cell cell) {
    return {2 * cell.row + 1, 2 * cell.column + 1};
}

void drawEdges(const Level& level, const Situation& now, Grid<std::string>& lattice) {
    for (const auto& [one, other] : level.fences)
        lattice[onLattice(one) + (other - one)] = one.row == other.row ? "|" : "=";
    for (const Door& door : level.doors)
        for (const Cell cell : door.cells)
            if (holdsIn(door.when, now))
                lattice[onLattice(cell) + door.way] = "^v<>"[std::size_t(door.way)] + excerpt(door.team);
}

} // namespace

std::vector<std::string> pictureOf(const Level& level, const Position& position) {
    Grid<std::string> marks = tileMarks(level, char(Tile::Floor));
    const Situation now(level, position);
    for (const Barrier& barrier : level.barriers)
        for (const Cell cell : barrier.cells)
            marks[cell] = holdsIn(barrier.when, now) ? ":" : marks[cell];
    for (std::size_t i = 0; i < level.pieces.size(); ++i)
        if (const Piece& piece = level.pieces[i]; now.corners()[i]) {
            const std::string name =
                excerpt(piece.id) +
                std::string(piece.layers.size() - std::size_t(now.state().layersLostBy(i)), '+');
            stamp(marks, piece, *now.corners()[i],
                  now.waitOf(i) > 0 || !holdsIn(piece.when, now) ? '(' + name + ')' : name);
        }

    Grid<std::string> lattice({2 * level.size().rows + 1, 2 * level.size().columns + 1});
    forEachCell(level.size(), [&](Cell cell) { lattice[onLattice(cell)] = marks[cell]; });
    drawEdges(level, now, lattice);
    // All cells have one width. An edge takes room only where something is on it.
    std::vector<std::size_t> widths(std::size_t(lattice.size().columns), 1);
    widths[0] = 0;
    const auto widthOf = [&](Cell cell) -> std::size_t& {
        return widths[cell.column % 2 == 1 ? 1 : std::size_t(cell.column)];
    };
    forEachCell(lattice.size(),
                [&](Cell cell) { widthOf(cell) = std::max(widthOf(cell), displayWidth(lattice[cell])); });
    forEachCell(lattice.size(),
                [&](Cell cell) { lattice[cell].append(widthOf(cell) - displayWidth(lattice[cell]), ' '); });
    std::vector<std::string> lines;
    for (const std::string& line : linesOf(lattice))
        if (!trimmed(line).empty())
            lines.emplace_back(trimmedEnd(line));
    return lines;
}

} // namespace bw::sliding
