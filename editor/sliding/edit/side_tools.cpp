#include "core/sliding/design/changes.h"
#include "editor/sliding/edit/tools.h"

#include <QCoreApplication>

namespace bw::sliding {
namespace {

/// The same edge of each cell from the first to the one that is level with `to`.
std::vector<Side> runOfSides(Side first, Cell to) {
    const Cell last =
        isHorizontal(first.way) ? Cell{to.row, first.cell.column} : Cell{first.cell.row, to.column};
    std::vector<Side> sides;
    Area::between(first.cell, last).forEach([&](Cell cell) { sides.push_back({cell, first.way}); });
    return sides;
}

class SideTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::SideTool)

public:
    using Tool::Tool;

    bool takesRightButton() const override { return true; }
    bool usesSides() const override { return true; }
    bool isMirrored() const override { return true; }
};

class DoorTool : public SideTool {
public:
    explicit DoorTool(std::shared_ptr<ToolChoices> teams)
        : SideTool(
              {"door", SideTool::tr("Door"), Qt::Key_D,
               SideTool::tr("Click or drag along the tray's edge or a wall to open a door for this team."),
               std::move(teams)}) {}

    Draft use(const Gesture& gesture) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
        const std::optional<Side> first =
            openingAt(*level, gesture.from(), gesture.side, gesture.to() - gesture.from());
        if (!first)
            return Draft::refused(
                SideTool::tr("A door goes between the floor and a wall or the tray's edge."));
        const std::string team = chosenTeam(*info().choices);
        for (const Side side : runOfSides(*first, gesture.to()))
            if (gesture.erases)
                removeDoors(*level,
                            [&](Side door) { return door.cell == side.cell && door.way == side.way; });
            else if (mayHaveDoor(*level, side))
                addDoor(*level, side, team);
        if (gesture.erases)
            return {level, SideTool::tr("Remove Door")};
        sendTeamOut(*level, team);
        return {level, SideTool::tr("Place Door"), Area{first->cell}};
    }

    std::optional<Direction> sideAt(const bw::Level& level, Cell cell,
                                    std::optional<Direction> nearest) const override {
        const std::optional<Side> side = openingAt(static_cast<const Level&>(level), cell, nearest, {});
        if (!side)
            return std::nullopt;
        return side->cell == cell ? side->way : opposite(side->way);
    }

private:
    /// The edge of a cell, floor or wall, that can be a door: one that a drag runs along, or else the
    /// nearest.
    static std::optional<Side> openingAt(const Level& level, Cell cell, std::optional<Direction> nearest,
                                         Cell drag) {
        std::array ways = allDirections;
        std::ranges::stable_sort(ways, {}, [&](Direction way) {
            return std::pair(std::abs(isHorizontal(way) ? drag.column : drag.row), way != nearest);
        });
        for (const Direction way : ways)
            for (const Side side : {Side{cell, way}, Side{cell + way, opposite(way)}})
                if (mayHaveDoor(level, side))
                    return side;
        return std::nullopt;
    }
};

class FenceTool : public SideTool {
public:
    FenceTool()
        : SideTool({"fence", SideTool::tr("Fence"), Qt::Key_C,
                    SideTool::tr("Click the edge between two cells to fence it, or drag along it. The right "
                                 "button removes."),
                    std::make_shared<ToolChoices>(ToolChoices{{{SideTool::tr("Nearest Edge"), {}, Qt::Key_1},
                                                               {SideTool::tr("Top"), {}, Qt::Key_2},
                                                               {SideTool::tr("Bottom"), {}, Qt::Key_3},
                                                               {SideTool::tr("Left"), {}, Qt::Key_4},
                                                               {SideTool::tr("Right"), {}, Qt::Key_5}}})}) {}

    Draft use(const Gesture& gesture) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
        if (!gesture.side)
            return {};
        const std::vector<Side> sides = runOfSides({gesture.from(), *gesture.side}, gesture.to());
        const auto isOpen = [&](Side side) { return mayHaveFence(*level, side); };
        if (!gesture.erases && std::ranges::none_of(sides, isOpen))
            return Draft::refused(SideTool::tr("A fence goes between two cells, and not through a piece."));
        for (const Side side : sides)
            if (gesture.erases || isOpen(side))
                setFence(*level, side, !gesture.erases);
        return {level, gesture.erases ? SideTool::tr("Remove Fence") : SideTool::tr("Place Fence")};
    }

    std::optional<Direction> sideAt(const bw::Level& /*level*/, Cell /*cell*/,
                                    std::optional<Direction> nearest) const override {
        const std::size_t choice = info().choices->current;
        return choice == 0 ? nearest : Direction(choice - 1);
    }
};

} // namespace

Tools makeSideTools(const std::shared_ptr<ToolChoices>& teams) {
    Tools tools;
    tools.push_back(std::make_unique<DoorTool>(teams));
    tools.push_back(std::make_unique<FenceTool>());
    return tools;
}

} // namespace bw::sliding
