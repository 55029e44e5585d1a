#include "editor/rolling/editing/edits.h"
#include "editor/rolling/editing/tools.h"
#include "editor/tools/brush.h"
#include "editor/tools/family_editor.h"

#include <QCoreApplication>

namespace bw::rolling {
namespace {

class TileTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::rolling::TileTool)

public:
    TileTool(ToolInfo info, Tile tile, QString stepName)
        : Tool(std::move(info)), m_tile(tile), m_stepName(std::move(stepName)) {}

    Draft use(const Gesture& gesture) const override {
        const auto& before = static_cast<const Level&>(*gesture.level);
        const std::shared_ptr<Level> level = editableCopy<Level>(before);
        forEachBrushedCell(
            gesture, *info().choices, [&](Cell cell) { return int(before.tiles.at(cell)); },
            [&](Cell cell) { level->tiles.set(cell, m_tile); });
        removeUnsupported(*level, [&](Cell cell) { return level->tiles.at(cell) != before.tiles.at(cell); });
        return {level, m_stepName};
    }

private:
    Tile m_tile;
    QString m_stepName;
};

/// A click takes away the topmost thing and leaves its tile; a drag takes everything.
class Eraser : public TileTool {
public:
    explicit Eraser(std::shared_ptr<ToolChoices> brush)
        : TileTool(eraserInfo(std::move(brush)), Tile::Void, TileTool::tr("Erase")) {}

    Draft use(const Gesture& gesture) const override {
        const FamilyEditor& family = familyEditorFor(gesture.level->kind());
        if (gesture.isClick() && !family.thingAt(*gesture.level, gesture.to()).empty())
            return {family.cleared(*gesture.level, Area{gesture.to()}), TileTool::tr("Erase")};
        return TileTool::use(gesture);
    }
};

} // namespace

std::vector<std::unique_ptr<Tool>> makeTileTools() {
    const std::shared_ptr<ToolChoices> brush = makeBrushChoices();
    std::vector<std::unique_ptr<Tool>> tools;
    tools.push_back(std::make_unique<TileTool>(
        ToolInfo{"floor", TileTool::tr("Floor"), Qt::Key_F,
                 TileTool::tr("Drag to lay floor. The right button erases."), brush},
        Tile::Floor, TileTool::tr("Paint Floor")));
    tools.push_back(std::make_unique<TileTool>(
        ToolInfo{"fragile", TileTool::tr("Fragile Tile"), Qt::Key_T,
                 TileTool::tr("Drag to lay tiles that break under the standing block."), brush},
        Tile::Fragile, TileTool::tr("Paint Fragile Tiles")));
    tools.push_back(std::make_unique<Eraser>(brush));
    return tools;
}

} // namespace bw::rolling
