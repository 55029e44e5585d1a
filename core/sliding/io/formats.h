#pragma once

#include "core/file/refusal.h"
#include "core/io/format.h"
#include "core/sliding/file/new_level.h"
#include "core/sliding/level.h"
#include "core/sliding/mechanics.h"

// The sliding family's foreign formats, and what they share.
namespace bw::sliding {

const Format& letterGridFormat();
const Format& commonCodeFormat();
const Format& rushHourFormat();
const Format& gnomeFormat();
const Format& jeantimexFormat();
const Format& tilesFormat();
const Format& shapeGridFormat();
const Format& carsFormat();
const Format& bricksFormat();
const Format& polyominoFormat();

/// Where Huarong Dao's 2×2 piece is bound.
inline constexpr Cell classicExit{3, 1};

Piece pieceOn(std::string id, std::vector<Cell> cells);
bool isRectangle(const Shape& shape);
/// Whether another piece is alike.
bool hasTwin(const Level& level, const Piece& piece);

// Each check refuses a level with what the format has no way to say.
void checkMetric(const Level& level, Metric formatMetric, const Format& format);
/// The one piece that has a goal, which no alike piece may meet in its place.
const Piece& onlyTarget(const Level& level, const Format& format);

/// Whether `text` is one level that plays like `level`, whatever its pieces are called, both when it is read
/// as the format and when it is recognised by its content.
bool readsBackAs(std::string_view text, const Level& level, const Format& format);
/// The level's text under its title, if that can stand there and not be taken for something else.
std::string withTitle(const std::string& text, const Level& level);

/// The levels' texts as one, under numbered headings if without them one would be taken for another's goal.
std::string joinedApart(std::span<const std::string> levels, std::string_view separator);

inline Message ambiguousTarget(std::string_view one, std::string_view other) {
    return phrase("ambiguous-target", "The target could be \"%1\" or \"%2\".").with(one, other);
}

/// One mark for each piece: its id where that is one of `marks`, and else the first that is free. Empty
/// where they run out.
std::vector<std::string> marksFor(const Level& level, const std::vector<std::string>& marks);
std::vector<std::string> charactersOf(std::string_view text);
/// A line for each row of marks.
std::vector<std::string> linesOf(const Grid<std::string>& marks);
/// The same as one text, with `separator` between the cells of a row.
std::string textOf(const Grid<std::string>& marks, std::string_view separator = {});
/// The board with `floor` for floor and the level file's marks for the rest.
Grid<std::string> tileMarks(const Level& level, char floor);
void stamp(Grid<std::string>& marks, const Piece& piece, Cell corner, const std::string& mark);

} // namespace bw::sliding
