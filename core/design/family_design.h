#pragma once

#include "core/design/mechanic_record.h"

namespace bw {

class Study;
struct QuickFigures;
struct Recipe;

/// What a cell is like, once something has been taken from it.
enum class Remains : std::uint8_t { Nothing, PlainFloor, More };

/// What the design tools need to know of a family. Every level passed in is valid and of that family.
class FamilyDesign {
public:
    virtual ~FamilyDesign() = default;

    virtual std::span<const MechanicRecord> mechanics() const = 0;
    /// The single edits whose `at` is this cell.
    virtual std::vector<Edit> singleEdits(const Level& level, Cell at) const = 0;
    /// The ways to take away what lies at this cell, the most thorough first.
    virtual std::vector<Edit> removals(const Level& level, Cell at) const = 0;
    /// Makes a position of the level's graph its start, moving no more than it must.
    virtual Edit restart(const Level& level, const Position& position) const = 0;

    virtual Remains remainsAt(const Level& level, Cell cell) const = 0;

    /// Visits ways to place the level's movers on its board, as positions of a graph, until `visit` returns
    /// false. Every placement that has a solution is one of them, or can be reached from one that is won.
    virtual void forEachPlacement(const Level& level, const Study& study,
                                  const std::function<bool(const Position&)>& visit) const = 0;
    /// Whether a position differs from the start only in where the movers are.
    virtual bool isPlacement(const Level& level, const Position& position) const = 0;

    /// The id of the piece that starts on a cell, in a family that has pieces. The level may be
    /// unfinished.
    virtual std::optional<std::string> pieceAt(const Level& level, Cell cell) const = 0;

    /// Sets `freePieces` and `fill`, in a family that has pieces.
    virtual void addPieceFigures(const Level& /*level*/, QuickFigures& /*figures*/) const {}

    /// Equal for levels that differ only in names and display.
    virtual std::string fingerprint(const Level& level) const = 0;
    virtual std::span<const Recipe> recipes() const = 0;
    /// The one that makes levels like the user's own.
    virtual const Recipe& modelRecipe() const = 0;
};

/// Adds what one of the records' functions offers at a cell.
void addEditsOf(std::span<const MechanicRecord> mechanics, MechanicRecord::AddEdits MechanicRecord::* add,
                const Level& level, Cell at, std::vector<Edit>& edits);

const FamilyDesign& designFor(std::string_view kind);

inline const FamilyDesign& designOf(const Level& level) {
    return designFor(level.kind());
}

} // namespace bw
