#include "editor/tools/family_editor.h"

#include "editor/rolling/editing/edits.h"
#include "editor/rolling/editing/inspector.h"
#include "editor/rolling/editing/tools.h"
#include "editor/style/icons.h"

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
    return splitterAimedAt(level, selection.corner) ? Layer::Arrival : Layer::Ground;
}

using CellChange = std::function<void(Cell&)>;

void forEachFixtureCell(Level& level, const CellChange& change) {
    if (level.goal)
        change(*level.goal);
    for (Bridge& bridge : level.bridges)
        std::ranges::for_each(bridge.cells, change);
    for (Switch& trigger : level.switches)
        change(trigger.at);
    for (Splitter& splitter : level.splitters)
        change(splitter.at);
}

void forEachArrivalCell(Level& level, const CellChange& change) {
    for (Splitter& splitter : level.splitters)
        std::ranges::for_each(splitter.to, change);
}

void forEachThingCell(Level& level, const CellChange& change) {
    std::ranges::for_each(level.start, change);
    forEachFixtureCell(level, change);
    forEachArrivalCell(level, change);
}

/// Void is clear: what lies under it at the new place stays.
void relocateGround(Level& level, const Relocation& relocation) {
    const TileMap before = level.tiles;
    const Area from = relocation.from;
    const Area to = relocation.to();
    Grid<std::uint8_t> covered(to.size);
    from.forEach([&](Cell cell) { level.tiles.set(cell, Tile::Void); });
    from.forEach([&](Cell cell) {
        if (before.at(cell) == Tile::Void)
            return;
        level.tiles.set(relocation(cell), before.at(cell));
        covered[relocation(cell) - to.corner] = 1;
    });
    removeFixtures(level,
                   [&](Cell cell) { return !from.contains(cell) && covered.valueOr(cell - to.corner, 0); });
    forEachThingCell(level, [&](Cell& cell) { cell = from.contains(cell) ? relocation(cell) : cell; });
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

    std::vector<std::unique_ptr<Tool>> makeTools() const override {
        std::vector<std::unique_ptr<Tool>> tools = makeTileTools();
        std::ranges::move(makeThingTools(), std::back_inserter(tools));
        return tools;
    }

    QWidget* makeInspector(Document& document, Selection& selection) const override {
        return new Inspector(document, selection);
    }

    std::vector<Cell> thingAt(const bw::Level& any, Cell cell) const override {
        const auto& level = static_cast<const Level&>(any);
        const Layer layer = topLayerOf(level, Area{cell});
        if (layer == Layer::Start && distance(level.start.front(), level.start.back()) == 1)
            return level.start;
        if (const std::optional<std::size_t> bridge = bridgeAt(level, cell);
            bridge && layer == Layer::Fixture)
            return level.bridges[*bridge].cells;
        return layer == Layer::Ground ? std::vector<Cell>() : std::vector{cell};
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
                prepareForMarker(*level, relocation(cell));
            return level;
        }

        for (const Cell cell : thing)
            if (!isHeld(relocation(cell)) && hasFixtureAt(*level, relocation(cell)))
                return nullptr;
        if (bridgeAt(*level, selection.corner))
            for (const Cell cell : thing)
                level->tiles.set(cell, Tile::Void);
        forEachFixtureCell(*level, carry);
        for (const Cell cell : thing)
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
            removeMarkers(*level, isSelected);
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
        // A level has one start and one goal, and keeps its own.
        if (level->start.empty())
            level->start = copy.start;
        if (!level->goal)
            level->goal = copy.goal;
        return level->bridges.size() <= maxBridges ? level : nullptr;
    }
};

} // namespace

const FamilyEditor& familyEditor() {
    static const Editor editor;
    return editor;
}

} // namespace bw::rolling
