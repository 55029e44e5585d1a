#include "core/rolling/design/changes.h"
#include "editor/edit/tools/brush.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/rolling/edit/tools.h"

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
        if (const std::size_t count = level->tiles.count(Tile::Crumbling);
            count > std::max(maxCrumbling, before.tiles.count(Tile::Crumbling)))
            return Draft::refused(tr("A level can have at most %1 crumbling tiles.").arg(maxCrumbling));
        removeUnsupported(*level, [&](Cell cell) { return level->tiles.at(cell) != before.tiles.at(cell); });
        return {level, m_stepName};
    }

    bool isMirrored() const override { return true; }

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

Tools makeTileTools() {
    const std::shared_ptr<ToolChoices> brush = makeBrushChoices();
    Tools tools;
    const auto add = [&](Tile tile, ToolInfo info, QString stepName) {
        info.choices = brush;
        tools.push_back(std::make_unique<TileTool>(std::move(info), tile, std::move(stepName)));
    };
    add(Tile::Floor,
        {"floor", TileTool::tr("Floor"), Qt::Key_F,
         TileTool::tr("Drag to lay floor. The right button erases.")},
        TileTool::tr("Paint Floor"));
    add(Tile::Fragile,
        {"fragile", TileTool::tr("Fragile"), Qt::Key_T,
         TileTool::tr("Drag to lay tiles that break under the standing block.")},
        TileTool::tr("Paint Fragile Tiles"));
    add(Tile::Crumbling,
        {"crumbling", TileTool::tr("Crumbling"), Qt::Key_C,
         TileTool::tr("Drag to lay tiles that fall away once the block has left them.")},
        TileTool::tr("Paint Crumbling Tiles"));
    add(Tile::Ice,
        {"ice", TileTool::tr("Ice"), Qt::Key_I,
         TileTool::tr("Drag to lay ice. A block that is wholly on ice slides on.")},
        TileTool::tr("Paint Ice"));
    add(Tile::Wall,
        {"wall", TileTool::tr("Wall"), Qt::Key_W,
         TileTool::tr("Drag to build walls, which bear nothing and stop a slide.")},
        TileTool::tr("Paint Walls"));
    tools.push_back(std::make_unique<Eraser>(brush));
    return tools;
}

} // namespace bw::rolling
