#include "core/design/family_design.h"

#include "core/design/quick_figures.h"
#include "core/sliding/design/changes.h"
#include "core/sliding/design/mechanic_records.h"
#include "core/sliding/design/placements.h"
#include "core/sliding/design/recipes.h"
#include "core/sliding/design/single_edits.h"
#include "core/sliding/rules.h"

#include <algorithm>

namespace bw::sliding {
namespace {

const Level& own(const bw::Level& level) {
    return static_cast<const Level&>(level);
}

/// A team goes by where its first piece is.
std::string spellTeam(const Level& level, const std::string& team) {
    if (team.empty())
        return {};
    Cell first{maxSide, maxSide};
    for (const Piece& piece : level.pieces)
        if (piece.team == team)
            first = std::min(first, piece.at + piece.shape.cells().front());
    return "T" + toString(first);
}

std::string spellWhen(const When& when) {
    return when ? '?' + wordingOf(*when).english() : std::string();
}

std::string spellKind(const Level& level, const Piece& piece) {
    std::string text = std::to_string(int(piece.axis)) + (piece.passesGates ? "+" : "") +
                       (piece.glides ? "~" : "") + std::to_string(piece.after) + spellTeam(level, piece.team);
    text +=
        spellWhen(piece.when) + spell(piece.ways.list()) + (piece.stopsAtPiece ? "!" : "") + '&' + piece.tie;
    for (const std::string& tag : piece.tags)
        text.append("#").append(tag);
    for (const std::string& team : piece.layers)
        text.append("<").append(team);
    for (const std::string& row : piece.shape.rows())
        text.append("/").append(row);
    return text;
}

class SlidingDesign final : public FamilyDesign {
public:
    std::span<const MechanicRecord> mechanics() const override { return mechanicRecords(); }
    std::vector<Edit> singleEdits(const bw::Level& level, Cell at) const override {
        return singleEditsAt(own(level), at);
    }
    std::vector<Edit> removals(const bw::Level& level, Cell at) const override {
        return removalsAt(own(level), at);
    }
    Edit restart(const bw::Level& level, const Position& position) const override {
        return restartEdit(own(level), position);
    }

    Remains remainsAt(const bw::Level& level, Cell cell) const override {
        return own(level).board[cell] == Tile::Floor && !pieceAt(level, cell) ? Remains::Nothing
                                                                              : Remains::More;
    }

    void forEachPlacement(const bw::Level& level, const Study& study,
                          const std::function<bool(const Position&)>& visit) const override {
        sliding::forEachPlacement(own(level), study, visit);
    }
    bool isPlacement(const bw::Level& /*level*/, const Position& position) const override {
        const Corners corners = cornersOf(position);
        return positionOf(corners) == position &&
               std::ranges::all_of(corners, [](const auto& corner) { return corner.has_value(); });
    }

    std::optional<std::string> pieceAt(const bw::Level& level, Cell cell) const override {
        const Level& tray = own(level);
        const std::optional<std::size_t> piece = sliding::pieceAt(tray, cell);
        return piece ? std::optional(tray.pieces[*piece].id) : std::nullopt;
    }

    void addPieceFigures(const bw::Level& anyLevel, QuickFigures& figures) const override {
        const Level& level = own(anyLevel);
        const Board board(level);
        const auto isFree = [mustClear = level.exitsNeeded() > 0](const Route& route) {
            return !route.path.empty() && (!mustClear || !route.end);
        };
        figures.freePieces = 0;
        for (std::size_t i = 0; i < level.pieces.size(); ++i)
            *figures.freePieces += std::size_t(
                std::ranges::any_of(board.routesOf(i, Metric::Move, Board::Span::OneMove), isFree));
        figures.fill = fillOf(level);
    }

    std::string fingerprint(const bw::Level& anyLevel) const override {
        const Level& level = own(anyLevel);
        std::set<std::string> parts;
        for (const Piece& piece : level.pieces)
            parts.insert(toString(piece.at) + spellKind(level, piece));
        for (const Goal& goal : level.goals) {
            const Piece& piece = level.pieces[*level.findPiece(goal.piece)];
            parts.insert("G" +
                         (goal.out ? "out" + std::to_string(goal.within.value_or(-1)) : toString(goal.at)) +
                         spellKind(level, piece) + (goal.orAlike ? "" : toString(piece.at)));
        }
        for (const auto& [a, b] : level.fences)
            parts.insert("F" + toString(std::min(a, b)) + toString(std::max(a, b)));
        for (const Door& door : level.doors)
            for (const Cell cell : door.cells)
                parts.insert("D" + toString(cell) + letterOf(door.way) + spellTeam(level, door.team) +
                             spellWhen(door.when));
        for (const Barrier& barrier : level.barriers)
            for (const Cell cell : barrier.cells)
                parts.insert("B" + toString(cell) + barrier.team + spellWhen(barrier.when));
        std::string text = std::to_string(level.size().columns);
        forEachCell(level.size(), [&](Cell cell) { text += char(level.board[cell]); });
        for (const std::string& part : parts)
            text.append(" ").append(part);
        return text;
    }

    std::span<const Recipe> recipes() const override { return sliding::recipes(); }
    const Recipe& modelRecipe() const override { return sliding::modelRecipe(); }
};

} // namespace

const FamilyDesign& design() {
    static const SlidingDesign instance;
    return instance;
}

} // namespace bw::sliding
