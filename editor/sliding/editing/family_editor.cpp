#include "editor/tools/family_editor.h"

#include "editor/sliding/editing/edits.h"
#include "editor/sliding/editing/inspector.h"
#include "editor/sliding/editing/tools.h"
#include "editor/style/icons.h"

#include <QCoreApplication>

namespace bw::sliding {
namespace {

bool liesWithin(const Piece& piece, Cell corner, Area area) {
    return area.contains(corner) && area.contains(Area{corner, piece.shape.size()}.last());
}

std::optional<std::size_t> selectedPiece(const Level& level, Area selection) {
    return selection.isOneCell() ? pieceAt(level, selection.corner) : std::nullopt;
}

std::vector<Cell> relocatedCells(const Piece& piece, Cell corner, const Relocation& relocation) {
    std::vector<Cell> cells = piece.cellsAt(corner);
    std::ranges::transform(cells, cells.begin(), relocation);
    return cells;
}

void relocatePiece(Level& level, Piece& piece, const Relocation& relocation) {
    setCells(level, piece, relocatedCells(piece, piece.at, relocation));
    if (relocation.turn.swapsAxes() && piece.axis != Axis::Free)
        piece.axis = piece.axis == Axis::Horizontal ? Axis::Vertical : Axis::Horizontal;
}

/// A piece dropped exactly on another of its shape changes places with it.
bool relocateOnePiece(Level& level, Piece& piece, const Relocation& relocation) {
    const Cell oldCorner = piece.at;
    relocatePiece(level, piece, relocation);
    for (Piece& other : level.pieces)
        if (&other != &piece && other.at == piece.at && other.shape == piece.shape) {
            other.at = oldCorner;
            if (!liesClear(level, other))
                return false;
        }
    return liesClear(level, piece);
}

/// Walls and gates move, with the pieces and goals that lie wholly inside.
void relocateArea(Level& level, const Relocation& relocation) {
    const Level before = level;
    const Area from = relocation.from;
    from.forEach([&](Cell cell) { level.board[cell] = Tile::Floor; });
    from.forEach([&](Cell cell) {
        if (before.board[cell] != Tile::Floor)
            level.board[relocation(cell)] = before.board[cell];
    });
    for (Piece& piece : level.pieces)
        if (liesWithin(piece, piece.at, from))
            relocatePiece(level, piece, relocation);
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const Goal& goal = before.goals[i];
        const std::optional<std::size_t> named = before.findPiece(goal.piece);
        if (!named || !liesWithin(before.pieces[*named], goal.at, from))
            continue;
        const Cell corner = cornerOf(relocatedCells(before.pieces[*named], goal.at, relocation));
        level.goals[i].at = Area{corner, level.pieces[*named].shape.size()}.pushedOnto(level.size()).corner;
    }
}

/// A faulty level may be edited, but not made worse.
bool isNoMoreCrowded(const Level& after, const Level& before) {
    const auto misfits = [](const Level& level) {
        return std::ranges::count_if(level.pieces,
                                     [&](const Piece& piece) { return !liesClear(level, piece); });
    };
    return misfits(after) <= misfits(before);
}

class Editor : public FamilyEditor {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::Editor)

public:
    QString levelName() const override { return tr("Sliding Level"); }
    QIcon levelIcon() const override { return icon("piece"); }
    int longestSide() const override { return maxSide; }

    LevelPtr blankLevel() const override {
        const auto level = std::make_shared<Level>();
        level->board = Grid<Tile>({5, 4}, Tile::Floor);
        return level;
    }

    std::vector<std::unique_ptr<Tool>> makeTools() const override {
        std::vector<std::unique_ptr<Tool>> tools = makePieceTools();
        tools.push_back(makeGoalTool());
        std::ranges::move(makeTileTools(), std::back_inserter(tools));
        return tools;
    }

    QWidget* makeInspector(Document& document, Selection& selection) const override {
        return new Inspector(document, selection);
    }

    std::vector<Cell> thingAt(const bw::Level& any, Cell cell) const override {
        const auto& level = static_cast<const Level&>(any);
        const std::optional<std::size_t> index = pieceAt(level, cell);
        return index ? level.pieces[*index].cellsAt(level.pieces[*index].at) : std::vector<Cell>();
    }

    LevelPtr relocated(const bw::Level& any, Area selection, const Relocation& relocation) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(any);
        if (const std::optional<std::size_t> index = selectedPiece(*level, selection))
            return relocateOnePiece(*level, level->pieces[*index], relocation) ? level : nullptr;
        relocateArea(*level, relocation);
        return isNoMoreCrowded(*level, static_cast<const Level&>(any)) ? level : nullptr;
    }

    LevelPtr cleared(const bw::Level& any, Area selection) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(any);
        if (const std::optional<std::size_t> index = selectedPiece(*level, selection)) {
            // An empty shape marks it, since a faulty level may have two pieces with one id.
            level->pieces[*index].shape = {};
            removePieces(*level, [](const Piece& piece) { return piece.shape.cells().empty(); });
            return level;
        }
        removePieces(*level, [&](const Piece& piece) { return liesWithin(piece, piece.at, selection); });
        selection.forEach([&](Cell cell) { level->board[cell] = Tile::Floor; });
        return level;
    }

    LevelPtr copied(const bw::Level& any, Area selection) const override {
        const auto& level = static_cast<const Level&>(any);
        const std::optional<std::size_t> index = selectedPiece(level, selection);
        if (!index)
            return level.transformed(selection.asBoard());
        const auto copy = std::make_shared<Level>();
        copy->pieces = {level.pieces[*index]};
        copy->pieces[0].at = {};
        copy->board = Grid<Tile>(copy->pieces[0].shape.size(), Tile::Floor);
        return copy;
    }

    LevelPtr pasted(const bw::Level& any, const bw::Level& anyCopy, Cell corner) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(any);
        const auto& copy = static_cast<const Level&>(anyCopy);
        forEachCell(copy.size(), [&](Cell cell) {
            if (copy.board[cell] != Tile::Floor)
                level->board[corner + cell] = copy.board[cell];
        });
        for (const Piece& original : copy.pieces) {
            Piece piece = original;
            piece.at = piece.at + corner;
            if (!addPiece(*level, piece))
                return nullptr;
            if (const std::optional<std::size_t> index = goalOf(copy, original)) {
                const Goal& goal = copy.goals[*index];
                level->goals.push_back(
                    {level->pieces.back().id, goal.at + corner, goal.orAlike, goal.extras});
            }
        }
        return isNoMoreCrowded(*level, static_cast<const Level&>(any)) ? level : nullptr;
    }
};

} // namespace

const FamilyEditor& familyEditor() {
    static const Editor editor;
    return editor;
}

} // namespace bw::sliding
