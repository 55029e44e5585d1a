#include "editor/edit/tools/family_editor.h"

#include "core/rolling/design/changes.h"
#include "editor/base/style/icons.h"
#include "editor/rolling/edit/block_inspector.h"
#include "editor/rolling/edit/inspector.h"
#include "editor/rolling/edit/tools.h"

#include <QCoreApplication>

namespace bw::rolling {
namespace {

/// From the top down.
enum class Layer : std::uint8_t { Start, Fixture, Arrival, Ground };

Layer topLayerOf(const Level& level, Area selection) {
    if (!selection.isOneCell())
        return Layer::Ground;
    if (std::ranges::count(level.start, selection.corner) != 0)
        return Layer::Start;
    if (hasFixtureAt(level, selection.corner))
        return Layer::Fixture;
    return isArrival(level, selection.corner) ? Layer::Arrival : Layer::Ground;
}

using CellChange = std::function<void(Cell&)>;

void forEachFixtureCell(Level& level, const CellChange& change) {
    std::ranges::for_each(level.goal, change);
    for (Bridge& bridge : level.bridges)
        std::ranges::for_each(bridge.cells, change);
    for (Switch& trigger : level.switches)
        change(trigger.at);
    for (Splitter& splitter : level.splitters)
        change(splitter.at);
    for (Teleporter& teleporter : level.teleporters)
        change(teleporter.at);
    std::ranges::for_each(level.gems, change);
}

void forEachArrivalCell(Level& level, const CellChange& change) {
    for (Splitter& splitter : level.splitters)
        std::ranges::for_each(splitter.to, change);
    for (Teleporter& teleporter : level.teleporters)
        if (teleporter.to)
            change(*teleporter.to);
}

void forEachThingCell(Level& level, const CellChange& change) {
    std::ranges::for_each(level.start, change);
    forEachFixtureCell(level, change);
    forEachArrivalCell(level, change);
}

/// Void is clear: what lies under it at the new place stays.
void relocateGround(Level& level, const Relocation& relocation) {
    const Level before = level;
    const Area from = relocation.from;
    const Area to = relocation.to();
    Grid<std::uint8_t> covered(to.size);
    from.forEach([&](Cell cell) { level.tiles.set(cell, Tile::Void); });
    from.forEach([&](Cell cell) {
        if (before.tiles.at(cell) == Tile::Void)
            return;
        level.tiles.set(relocation(cell), before.tiles.at(cell));
        covered[relocation(cell) - to.corner] = 1;
    });
    removeFixtures(level,
                   [&](Cell cell) { return !from.contains(cell) && covered.valueOr(cell - to.corner, 0); });
    const auto isInside = [&](Cell cell) { return from.contains(cell); };
    const auto carry = [&](Cell& cell) { cell = isInside(cell) ? relocation(cell) : cell; };
    forEachThingCell(level, carry);
    carryClaims(level, carry);
    // A start or a goal of several cells moves whole or not at all.
    if (!level.start.empty() && before.isFace(before.start) && !std::ranges::all_of(before.start, isInside))
        level.start = before.start;
    if (!std::ranges::all_of(before.goal, isInside) && std::ranges::any_of(before.goal, isInside))
        level.goal.clear();
    removeUnsupported(level, [&](Cell cell) { return from.contains(cell) || to.contains(cell); });
}

LevelPtr islandLevel(Size size) {
    const auto level = std::make_shared<Level>();
    level->tiles = TileMap(size);
    for (const Area island : {Area{{2, 2}, {4, 5}}, Area{{4, 6}, {4, 7}}})
        island.forEach([&](Cell cell) { level->tiles.set(cell, Tile::Floor); });
    level->start = {{3, 3}};
    level->goal = {{6, 11}};
    return level;
}

class Editor : public FamilyEditor {
    Q_DECLARE_TR_FUNCTIONS(bw::rolling::Editor)

public:
    QString levelName() const override { return tr("Rolling Level"); }
    QIcon levelIcon() const override { return icon("start"); }
    int longestSide() const override { return maxSide; }

    LevelPtr blankLevel() const override {
        const auto level = std::make_shared<Level>();
        level->tiles = TileMap({10, 15});
        return level;
    }

    std::vector<Starter> starters() const override {
        return {{"rolling",
                 tr("Rolling Block"),
                 tr("Paint tiles, and roll the block into the hole, as in Bloxorz."),
                 "floor",
                 {10, 15},
                 0,
                 islandLevel}};
    }

    std::vector<ToolGroup> makeTools() const override {
        std::vector<ToolGroup> groups;
        groups.push_back({tr("Tiles"), makeTileTools()});
        groups.push_back({tr("Objectives"), makeObjectiveTools()});
        groups.push_back({tr("Mechanisms"), makeMechanismTools()});
        return groups;
    }

    QWidget* makeRulesInspector(Document& document, Selection& selection) const override {
        return new BlockInspector(document, selection);
    }

    QWidget* makeInspector(Document& document, Selection& selection) const override {
        return new Inspector(document, selection);
    }

    std::vector<Cell> thingAt(const bw::Level& any, Cell cell) const override {
        const auto& level = static_cast<const Level&>(any);
        const Layer layer = topLayerOf(level, Area{cell});
        if (layer == Layer::Start && level.isFace(level.start))
            return level.start;
        if (layer == Layer::Fixture && level.isGoal(cell))
            return level.goal;
        if (const std::optional<std::size_t> bridge = bridgeAt(level, cell);
            bridge && layer == Layer::Fixture)
            return level.bridges[*bridge].cells;
        return layer == Layer::Ground ? std::vector<Cell>() : std::vector{cell};
    }

    std::vector<KeyHolder> keyHoldersAt(bw::Level& any, Cell cell) const override {
        auto& level = static_cast<Level&>(any);
        std::vector<KeyHolder> holders;
        if (const std::optional<std::size_t> index = bridgeAt(level, cell))
            holders.push_back({tr("Bridge"), &level.bridges[*index].extras});
        if (const std::optional<std::size_t> index = switchAt(level, cell)) {
            holders.push_back({tr("Switch"), &level.switches[*index].extras});
            for (Effect& effect : level.switches[*index].effects)
                holders.push_back(
                    {tr("Link to bridge %1").arg(QString::fromStdString(effect.bridge)), &effect.extras});
        }
        if (const std::optional<std::size_t> index = splitterAt(level, cell))
            holders.push_back({tr("Splitter"), &level.splitters[*index].extras});
        if (const std::optional<std::size_t> index = teleporterAt(level, cell))
            holders.push_back({tr("Teleporter"), &level.teleporters[*index].extras});
        return holders;
    }

    LevelPtr relocated(const bw::Level& any, Area selection, const Relocation& relocation) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(any);
        const Layer layer = topLayerOf(*level, selection);
        if (layer == Layer::Ground) {
            relocateGround(*level, relocation);
            return level;
        }

        const std::vector<Cell> thing = thingAt(any, selection.corner);
        const auto isHeld = [&](Cell cell) { return std::ranges::count(thing, cell) != 0; };
        const auto carry = [&](Cell& cell) { cell = isHeld(cell) ? relocation(cell) : cell; };
        if (layer != Layer::Fixture) {
            if (layer == Layer::Start)
                std::ranges::for_each(level->start, carry);
            else
                forEachArrivalCell(*level, carry);
            // Two cubes dragged together make the standing block.
            level->start.erase(std::unique(level->start.begin(), level->start.end()), level->start.end());
            for (const Cell cell : thing)
                support(*level, relocation(cell), layer == Layer::Start ? bearsStart : bearsArrival);
            return level;
        }

        for (const Cell cell : thing)
            if (!isHeld(relocation(cell)) && hasFixtureAt(*level, relocation(cell)))
                return nullptr;
        if (bridgeAt(*level, selection.corner))
            for (const Cell cell : thing)
                level->tiles.set(cell, Tile::Void);
        forEachFixtureCell(*level, carry);
        carryClaims(*level, carry);
        for (const Cell cell : thing)
            if (!wouldBearAll(*level, relocation(cell), level->tiles.at(relocation(cell))))
                level->tiles.set(relocation(cell), Tile::Floor);
        removeUnsupported(*level, isHeld);
        return level;
    }

    LevelPtr cleared(const bw::Level& any, Area selection) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(any);
        const auto isSelected = [&](Cell cell) { return selection.contains(cell); };
        const Layer layer = topLayerOf(*level, selection);
        if (layer == Layer::Start) {
            level->start.clear();
        } else if (layer == Layer::Arrival) {
            removeArrivals(*level, isSelected);
        } else if (layer == Layer::Fixture && !bridgeAt(*level, selection.corner)) {
            removeFixtures(*level, isSelected);
        } else {
            selection.forEach([&](Cell cell) { level->tiles.set(cell, Tile::Void); });
            removeUnsupported(*level, isSelected);
        }
        return level;
    }

    LevelPtr copied(const bw::Level& level, Area selection) const override {
        return level.transformed(extentOf(level, selection).asBoard());
    }

    LevelPtr pasted(const bw::Level& any, const bw::Level& anyCopy, Cell corner) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(any);
        Level copy = static_cast<const Level&>(anyCopy);
        forEachCell(copy.size(), [&](Cell cell) {
            if (copy.tiles.at(cell) != Tile::Void)
                level->tiles.set(corner + cell, copy.tiles.at(cell));
        });
        removeFixtures(*level, [&](Cell cell) { return copy.tiles.at(cell - corner) != Tile::Void; });
        forEachThingCell(copy, [&](Cell& cell) { cell = cell + corner; });

        std::map<std::string, std::string> newIds;
        for (Bridge& bridge : copy.bridges) {
            const std::string id = level->findBridge(bridge.id) ? unusedBridgeId(*level) : bridge.id;
            newIds[std::exchange(bridge.id, id)] = id;
            level->bridges.push_back(bridge);
        }
        for (Switch& trigger : copy.switches) {
            std::erase_if(trigger.effects,
                          [&](const Effect& effect) { return !newIds.contains(effect.bridge); });
            for (Effect& effect : trigger.effects)
                effect.bridge = newIds[effect.bridge];
            level->switches.push_back(trigger);
        }
        level->splitters.insert(level->splitters.end(), copy.splitters.begin(), copy.splitters.end());
        std::ranges::copy(copy.teleporters, std::back_inserter(level->teleporters));
        std::ranges::copy(copy.gems, std::back_inserter(level->gems));
        removeUnsupported(*level, [&](Cell cell) { return Area{corner, copy.size()}.contains(cell); });
        // A level has one start and one goal, and keeps its own.
        const bool sameBlock = std::ranges::is_permutation(level->edges, copy.edges);
        if (level->start.empty() && sameBlock)
            level->start = copy.start;
        if (level->goal.empty() && sameBlock)
            level->goal = copy.goal;
        const bool isWithinLimits = level->bridges.size() <= maxBridges && level->gems.size() <= maxGems &&
                                    level->tiles.count(Tile::Crumbling) <= maxCrumbling;
        return isWithinLimits ? level : nullptr;
    }
};

} // namespace

const FamilyEditor& familyEditor() {
    static const Editor editor;
    return editor;
}

} // namespace bw::rolling
