#include "core/rolling/design/changes.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/rolling/edit/tools.h"

#include <QCoreApplication>

namespace bw::rolling {
namespace {

/// Lays out the face of the block that is most like the rectangle dragged.
class FaceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::rolling::FaceTool)

public:
    using Tool::Tool;

    Draft use(const Gesture& gesture) const final {
        const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
        const Size size = level->size();
        if (!size.contains(gesture.from()) || !size.contains(gesture.to()))
            return {};
        const Area face = faceBetween(*level, gesture.from(), gesture.to());
        if (!size.contains(face.last()))
            return Draft::refused(tr("The block is larger than the board."));
        return place(level, gesture, face.cells());
    }

    std::vector<Cell> footprint(const bw::Level& level, Cell cell) const final {
        return faceBetween(static_cast<const Level&>(level), cell, cell).cells();
    }

private:
    virtual Draft place(const std::shared_ptr<Level>& level, const Gesture& gesture,
                        const std::vector<Cell>& face) const = 0;

    static Area faceBetween(const Level& level, Cell from, Cell to) {
        const Size dragged = Area::between(from, to).size;
        const Size face = std::ranges::min(facesOf(level), {}, [&](Size size) {
            return std::abs(size.rows - dragged.rows) + std::abs(size.columns - dragged.columns);
        });
        const Cell back{to.row < from.row ? face.rows - 1 : 0,
                        to.column < from.column ? face.columns - 1 : 0};
        return Area{from - back, face}.pushedOnto(level.size());
    }
};

class StartTool : public FaceTool {
public:
    StartTool()
        : FaceTool({"start", FaceTool::tr("Start"), Qt::Key_S,
                    FaceTool::tr("Click to stand the block, or drag to lay it down. Drag further to split a "
                                 "1×1×2 block.")}) {}

private:
    Draft place(const std::shared_ptr<Level>& level, const Gesture& gesture,
                const std::vector<Cell>& face) const override {
        const bool splits = level->hasUsualBlock() && distance(gesture.from(), gesture.to()) > 1;
        placeStart(*level, splits ? Block::cubes(gesture.from(), gesture.to()).cells() : face);
        return {level, FaceTool::tr("Place Start")};
    }
};

class GoalTool : public FaceTool {
public:
    GoalTool()
        : FaceTool(
              {"goal", FaceTool::tr("Goal"), Qt::Key_G,
               FaceTool::tr("Click where the block must end standing, or drag where it must end lying.")}) {}

private:
    Draft place(const std::shared_ptr<Level>& level, const Gesture& /*gesture*/,
                const std::vector<Cell>& face) const override {
        placeGoal(*level, face);
        return {level, FaceTool::tr("Place Goal")};
    }
};

class GemTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::rolling::GemTool)

public:
    GemTool()
        : Tool({"gem", tr("Gem"), Qt::Key_J,
                tr("Click or drag to lay gems. The goal opens once all are collected.")}) {}

    bool isMirrored() const override { return true; }

    Draft use(const Gesture& gesture) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
        for (const Cell cell : gesture.path)
            if (level->size().contains(cell) && (gesture.isClick() || !hasFixtureAt(*level, cell)))
                placeGem(*level, cell);
        if (level->gems.size() > maxGems)
            return Draft::refused(tr("A level can have at most %1 gems.").arg(maxGems));
        return {level, tr("Place Gems")};
    }
};

} // namespace

Tools makeObjectiveTools() {
    Tools tools;
    tools.push_back(std::make_unique<StartTool>());
    tools.push_back(std::make_unique<GoalTool>());
    tools.push_back(std::make_unique<GemTool>());
    return tools;
}

} // namespace bw::rolling
