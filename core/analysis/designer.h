#pragma once

#include "core/analysis/edit.h"

namespace bw {

struct Recipe;

/// What analysis needs to know of a family. Every level passed in is valid and of that family.
class Designer {
public:
    virtual ~Designer() = default;

    /// The single edits whose `at` is this cell.
    virtual std::vector<Edit> singleEdits(const Level& level, Cell at) const = 0;
    /// The ways to take away what lies at this cell, the most thorough first.
    virtual std::vector<Edit> removals(const Level& level, Cell at) const = 0;
    /// Makes a position of the level's graph its start, moving no more than it must.
    virtual Edit restart(const Level& level, const Position& position) const = 0;

    virtual bool movesCanBeUndone() const = 0;
    /// The cells that the one move between two positions of a graph comes down on or passes over.
    virtual std::vector<Cell> cellsEntered(const Level& level, const Position& from,
                                           const Position& to) const = 0;
    /// The cells under whatever must get to a goal.
    virtual std::vector<Cell> leadCells(const Level& level, const Position& position) const = 0;
    /// How far a position looks from the goal, in cells.
    virtual int gapToGoal(const Level& level, const Position& position) const = 0;
    /// The id of the piece that starts on a cell, in a family that has pieces. The level may be
    /// unfinished.
    virtual std::optional<std::string> pieceAt(const Level& level, Cell cell) const = 0;

    /// Equal for levels that differ only in names and display.
    virtual std::string fingerprint(const Level& level) const = 0;
    virtual std::span<const Recipe> recipes() const = 0;
};

const Designer& designerFor(std::string_view kind);

inline const Designer& designerOf(const Level& level) {
    return designerFor(level.kind());
}

} // namespace bw
