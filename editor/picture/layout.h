#pragma once

#include "core/design/area.h"
#include "core/model/grid.h"
#include "core/model/level.h"

namespace bw::picture {

/// A board as it is read from a picture, in a form that a click can correct.
struct Layout {
    enum class Kind : std::uint8_t {
        Cars, ///< A piece of one cell is a fixed block.
        Tray,
        Tiles ///< An owner is the number on the tile.
    };
    static constexpr int floor = 0;

    Kind kind = Kind::Tray;
    Grid<int> owners;
    std::optional<Cell> target; ///< One of its cells.
    std::optional<Cell> goal;   ///< Of its top left corner.

    /// The cells of each piece, in reading order.
    std::map<int, std::vector<Cell>> pieces() const;
    Area extentAt(Cell cell) const;
    /// Where that piece could be meant to go, the usual place first.
    std::vector<Cell> goalsFor(Cell cell) const;

    /// Joins what lies on the two sides, or cuts the piece that lies across.
    void joinOrPart(Side side);
    /// Empties the cell, or puts a piece on it.
    void toggle(Cell cell);
    /// Given the target again, it takes the next goal.
    void pickTarget(Cell cell);
    /// The tile that had the number gets this cell's.
    void setNumber(Cell cell, int number);

    /// It may be unfinished. Its target is the piece A.
    LevelPtr level() const;
    /// A letter or a number for each cell, for a terminal.
    std::vector<std::string> rows() const;

    friend bool operator==(const Layout&, const Layout&) = default;

private:
    int unusedOwner() const;
    void settle();
};

} // namespace bw::picture
