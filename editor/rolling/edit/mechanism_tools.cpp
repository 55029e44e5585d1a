#include "core/rolling/design/changes.h"
#include "editor/base/style/icons.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/rolling/edit/tools.h"

#include <QCoreApplication>

namespace bw::rolling {
namespace {

/// A tool for gestures that begin and end on the board.
class ThingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::rolling::ThingTool)

public:
    using Tool::Tool;

    Draft use(const Gesture& gesture) const final {
        const Size size = gesture.level->size();
        if (!size.contains(gesture.from()) || !size.contains(gesture.to()))
            return {};
        return place(editableCopy<Level>(*gesture.level), gesture);
    }

protected:
    virtual Draft place(const std::shared_ptr<Level>& level, const Gesture& gesture) const = 0;

    /// Sends a cube to `cell`, in place of the older of the two if both have a cell.
    static Draft aim(const std::shared_ptr<Level>& level, Splitter& splitter, Cell cell) {
        if (splitter.to.size() >= 2)
            splitter.to.erase(splitter.to.begin(), splitter.to.end() - 1);
        if (!splitter.to.empty() && distance(splitter.to.front(), cell) < 2)
            return Draft::refused(ThingTool::tr("The two cubes must arrive apart."));
        support(*level, cell, bearsArrival);
        splitter.to.push_back(cell);
        return {level, ThingTool::tr("Aim Splitter"), Area{splitter.at}};
    }
};

class BridgeTool : public ThingTool {
public:
    BridgeTool()
        : ThingTool({"bridge", ThingTool::tr("Bridge"), Qt::Key_B,
                     ThingTool::tr("Drag to build a bridge, or from one to lengthen it. Click one to extend "
                                   "or retract it.")}) {}

private:
    Draft place(const std::shared_ptr<Level>& level, const Gesture& gesture) const override {
        const Area selection{gesture.from()};
        std::optional<std::size_t> index = bridgeAt(*level, gesture.from());
        if (index && gesture.isClick()) {
            bool& extended = level->bridges[*index].extended;
            extended = !extended;
            return {level, ThingTool::tr("Change Bridge"), selection};
        }
        if (!index && gesture.modified && gesture.selectedCell())
            index = bridgeAt(*level, *gesture.selectedCell());
        if (!index && level->bridges.size() >= maxBridges)
            return Draft::refused(ThingTool::tr("A level can have at most %1 bridges.").arg(maxBridges));
        if (!index) {
            index = level->bridges.size();
            level->bridges.push_back({unusedBridgeId(*level), {}, false, {}});
        }

        for (const Cell cell : gesture.path)
            if (level->size().contains(cell) && !hasFixtureAt(*level, cell)) {
                level->tiles.set(cell, Tile::Floor);
                level->bridges[*index].cells.push_back(cell);
            }
        if (level->bridges[*index].cells.empty())
            return Draft::refused(ThingTool::tr("Something else is on that cell."));
        return {level, ThingTool::tr("Build Bridge"), selection};
    }
};

class SwitchTool : public ThingTool {
public:
    SwitchTool(ToolInfo info, SwitchKind kind) : ThingTool(std::move(info)), m_kind(kind) {}

    bool dragsLine() const override { return true; }

private:
    Draft place(const std::shared_ptr<Level>& level, const Gesture& gesture) const override {
        const Cell at = gesture.from();
        if (!switchAt(*level, at)) {
            prepareForFixture(*level, at);
            level->switches.push_back({at, m_kind, {}, {}});
        }
        Switch& trigger = level->switches[*switchAt(*level, at)];
        trigger.kind = m_kind;
        if (const std::optional<std::size_t> bridge = bridgeAt(*level, gesture.to()))
            link(trigger, level->bridges[*bridge].id, Action::Toggle);
        return {level, ThingTool::tr("Place Switch"), Area{at}};
    }

    SwitchKind m_kind;
};

class SplitterTool : public ThingTool {
public:
    SplitterTool()
        : ThingTool({"splitter", ThingTool::tr("Splitter"), Qt::Key_D,
                     ThingTool::tr(
                         "Click to place a splitter, then click the two cells where its cubes arrive.")}) {}

private:
    Draft place(const std::shared_ptr<Level>& level, const Gesture& gesture) const override {
        const Cell cell = gesture.to();
        const std::optional<Cell> selected = gesture.selectedCell();
        const std::optional<std::size_t> waiting = selected ? splitterAt(*level, *selected) : std::nullopt;
        if (waiting && level->splitters[*waiting].to.size() < 2)
            return aim(level, level->splitters[*waiting], cell);
        if (splitterAt(*level, cell))
            return Draft::selecting(Area{cell});
        if (!level->hasUsualBlock())
            return Draft::refused(ThingTool::tr("Only the 1×1×2 block can be split."));
        prepareForFixture(*level, cell);
        level->splitters.push_back({cell, {}, {}});
        return {level, ThingTool::tr("Place Splitter"), Area{cell}};
    }
};

class TeleporterTool : public ThingTool {
public:
    TeleporterTool()
        : ThingTool({"teleporter", ThingTool::tr("Teleporter"), Qt::Key_U,
                     ThingTool::tr("Drag from the teleporter's cell to where it leads, or click the one and "
                                   "then the other.")}) {}

    bool dragsLine() const override { return true; }

private:
    Draft place(const std::shared_ptr<Level>& level, const Gesture& gesture) const override {
        const std::optional<std::size_t> selected =
            gesture.selectedCell() ? teleporterAt(*level, *gesture.selectedCell()) : std::nullopt;
        const bool completes = gesture.isClick() && selected && !level->teleporters[*selected].to;
        const Cell at = completes ? level->teleporters[*selected].at : gesture.from();
        if (at == gesture.to() && teleporterAt(*level, at))
            return Draft::selecting(Area{at});
        aimTeleporter(*level, at, at == gesture.to() ? std::nullopt : std::optional(gesture.to()));
        return {level, ThingTool::tr("Place Teleporter"), Area{at}};
    }
};

/// Links by a drag, or by a click on the switch or splitter and another on its target.
class LinkTool : public ThingTool {
public:
    LinkTool()
        : ThingTool(
              {"link", ThingTool::tr("Link"), Qt::Key_L,
               ThingTool::tr(
                   "Drag from a switch to a bridge, or from a splitter to a cell. The right button unlinks."),
               std::make_shared<ToolChoices>(
                   ToolChoices{{{ThingTool::tr("Toggle"), icon("link-toggle"), Qt::Key_1},
                                {ThingTool::tr("Extend"), icon("link-extend"), Qt::Key_2},
                                {ThingTool::tr("Retract"), icon("link-retract"), Qt::Key_3}}})}) {}

    bool takesRightButton() const override { return true; }
    bool dragsLine() const override { return true; }

private:
    Draft place(const std::shared_ptr<Level>& level, const Gesture& gesture) const override {
        const Cell target = gesture.to();
        const bool isClick = gesture.from() == target;
        if (isClick && (switchAt(*level, target) || splitterAt(*level, target)))
            return gesture.erases ? unlinkAll(level, target) : Draft::selecting(Area{target});

        const Cell source = isClick ? gesture.selectedCell().value_or(target) : gesture.from();
        if (const std::optional<std::size_t> index = splitterAt(*level, source)) {
            if (!gesture.erases)
                return aim(level, level->splitters[*index], target);
            std::erase(level->splitters[*index].to, target);
            return {level, ThingTool::tr("Unlink"), Area{source}};
        }

        const std::optional<std::size_t> trigger = switchAt(*level, source);
        const std::optional<std::size_t> bridge = bridgeAt(*level, target);
        if (!trigger || !bridge)
            return Draft::refused(
                ThingTool::tr("A link runs from a switch to a bridge, or from a splitter to a cell."));
        const auto action = gesture.erases ? std::nullopt : std::optional(Action(info().choices->current));
        link(level->switches[*trigger], level->bridges[*bridge].id, action);
        return {level, action ? ThingTool::tr("Link Switch") : ThingTool::tr("Unlink"), Area{source}};
    }

    static Draft unlinkAll(const std::shared_ptr<Level>& level, Cell source) {
        if (const std::optional<std::size_t> trigger = switchAt(*level, source))
            level->switches[*trigger].effects.clear();
        else
            level->splitters[*splitterAt(*level, source)].to.clear();
        return {level, ThingTool::tr("Unlink"), Area{source}};
    }
};

} // namespace

Tools makeMechanismTools() {
    Tools tools;
    tools.push_back(std::make_unique<BridgeTool>());
    tools.push_back(std::make_unique<SwitchTool>(
        ToolInfo{
            "soft-switch", ThingTool::tr("Soft Switch"), Qt::Key_O,
            ThingTool::tr("Fires under anything. Click to place it, or drag on to a bridge to link it too.")},
        SwitchKind::Soft));
    tools.push_back(std::make_unique<SwitchTool>(
        ToolInfo{
            "heavy-switch", ThingTool::tr("Heavy Switch"), Qt::Key_X,
            ThingTool::tr(
                "Fires under the standing block. Click to place it, or drag on to a bridge to link it too.")},
        SwitchKind::Heavy));
    tools.push_back(std::make_unique<LinkTool>());
    tools.push_back(std::make_unique<SplitterTool>());
    tools.push_back(std::make_unique<TeleporterTool>());
    return tools;
}

} // namespace bw::rolling
