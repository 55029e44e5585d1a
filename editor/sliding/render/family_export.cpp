#include "editor/render/export/family_export.h"

#include "editor/render/drawing.h"
#include "editor/sliding/render/toy_parts.h"

#include <QCoreApplication>

namespace bw::sliding {
namespace {

class SlidingExport final : public FamilyExport {
    Q_DECLARE_TR_FUNCTIONS(bw::Legend)

    std::vector<LegendLine> legend(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        std::vector<LegendLine> lines;
        const auto explainPiece = [&](const QString& meaning, auto test) {
            if (const auto piece = std::ranges::find_if(level.pieces, test); piece != level.pieces.end())
                lines.push_back({meaning, areaOf(piece->shape.size()).translated(pointOf(piece->at))});
        };
        const auto isCovered = [&](Cell cell) {
            return std::ranges::any_of(
                level.pieces, [&](const Piece& piece) { return piece.shape.contains(cell - piece.at); });
        };
        const auto explainTile = [&](const QString& meaning, Tile tile) {
            forEachCell(level.size(), [&](Cell cell) {
                if (level.board[cell] == tile)
                    lines.push_back({meaning, squareOf(cell), isCovered(cell)});
            });
        };
        const auto leaves = [&](const Piece& piece) {
            return std::ranges::any_of(level.goals,
                                       [&](const Goal& goal) { return goal.out && goal.piece == piece.id; });
        };

        if (std::ranges::count(level.goals, false, &Goal::out) == 1)
            explainPiece(tr("Slide the piece with a ring to the dashed outline."), [&](const Piece& piece) {
                return piece.id == std::ranges::find(level.goals, false, &Goal::out)->piece;
            });
        explainPiece(level.goals.size() < level.pieces.size()
                         ? tr("A piece with this mark must leave through a door.")
                         : tr("Where no piece is marked, every piece must leave through a door."),
                     leaves);
        explainPiece(tr("A piece with arrows moves only along them."),
                     [](const Piece& piece) { return piece.axis != Axis::Free; });
        explainPiece(tr("A round piece glides until something stops it."), &Piece::glides);
        explainPiece(tr("A frozen piece cannot move until that many others have left."),
                     [](const Piece& piece) { return piece.after > 0; });
        explainTile(tr("A wall."), Tile::Wall);
        explainTile(tr("A gate, which only a piece with stripes may cross."), Tile::Gate);
        for (const auto& [a, b] : level.fences)
            lines.push_back(
                {tr("A fence, which nothing crosses."), squareOf(a).translated(pointOf(b - a) / 2)});
        for (const Door& door : level.doors)
            for (const Cell cell : door.cells)
                lines.push_back({door.team.empty() ? tr("A door for any piece that fits.")
                                                   : tr("A door for the pieces that bear its sign."),
                                 squareOf(cell).translated(pointOf(offsetOf(door.way)) * 0.4)});
        return lines;
    }

    LevelPtr atGoal(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        const auto shown = std::make_shared<Level>(level);
        shown->pieces.clear();
        for (const Goal& goal : level.goals) {
            if (goal.out)
                continue;
            Piece& piece = shown->pieces.emplace_back(level.pieces[*level.findPiece(goal.piece)]);
            piece.at = goal.at;
            piece.after = 0;
        }
        return shown;
    }

    std::optional<Diagnostic> obstacleToMaking(const bw::Level& level) const override {
        return obstacleToToy(static_cast<const Level&>(level));
    }

    Toy toy(const bw::Level& level, ToySize size) const override {
        return toyParts(static_cast<const Level&>(level), size);
    }
};

} // namespace

const FamilyExport& familyExport() {
    static const SlidingExport instance;
    return instance;
}

} // namespace bw::sliding
