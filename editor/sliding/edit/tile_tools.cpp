#include "core/sliding/design/changes.h"
#include "editor/edit/tools/brush.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/sliding/edit/tools.h"

#include <QCoreApplication>

namespace bw::sliding {
namespace {

/// Lays tiles round the pieces. Laying floor is erasing, and takes a piece first.
class TileTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::TileTool)

public:
    TileTool(ToolInfo info, Tile tile, QString stepName)
        : Tool(std::move(info)), m_tile(tile), m_stepName(std::move(stepName)) {}

    Draft use(const Gesture& gesture) const override {
        const auto& before = static_cast<const Level&>(*gesture.level);
        const std::shared_ptr<Level> level = editableCopy<Level>(before);
        const auto groundAt = [&](Cell cell) { return pieceAt(before, cell) ? 0 : int(before.board[cell]); };
        forEachBrushedCell(gesture, *info().choices, groundAt, [&](Cell cell) {
            const std::optional<std::size_t> piece = pieceAt(before, cell);
            if (piece && m_tile == Tile::Floor)
                removePieces(*level, [&](const Piece& any) { return any.shape.contains(cell - any.at); });
            else if (m_tile == Tile::Floor)
                clearCell(*level, cell);
            else if (!piece || before.pieces[*piece].mayCover(m_tile))
                level->board[cell] = m_tile;
        });
        if (m_tile == Tile::Floor)
            removeDoors(*level,
                        [&](Side side) { return std::ranges::count(gesture.path, side.beyond()) != 0; });
        removeUnsupported(*level);
        return {level, m_stepName};
    }

    bool isMirrored() const override { return true; }

private:
    Tile m_tile;
    QString m_stepName;
};

} // namespace

Tools makeTileTools() {
    const std::shared_ptr<ToolChoices> brush = makeBrushChoices();
    Tools tools;
    tools.push_back(std::make_unique<TileTool>(
        ToolInfo{"wall", TileTool::tr("Wall"), Qt::Key_W,
                 TileTool::tr("Drag to build walls. The right button erases."), brush},
        Tile::Wall, TileTool::tr("Paint Walls")));
    tools.push_back(std::make_unique<TileTool>(
        ToolInfo{"gate", TileTool::tr("Gate"), Qt::Key_T,
                 TileTool::tr("Drag to lay gates, which only pieces that pass gates may cover."), brush},
        Tile::Gate, TileTool::tr("Paint Gates")));
    tools.push_back(std::make_unique<TileTool>(eraserInfo(brush), Tile::Floor, TileTool::tr("Erase")));
    return tools;
}

} // namespace bw::sliding
