#include "core/rolling/design/single_edits.h"

#include "core/rolling/rules.h"

#include <algorithm>

namespace bw::rolling {
namespace {

std::vector<Cell> joined(std::vector<Cell> cells, const std::vector<Cell>& more) {
    cells.insert(cells.end(), more.begin(), more.end());
    return cells;
}

/// The same cells in reading order, the first of them at `at`.
std::vector<Cell> shiftedTo(std::vector<Cell> cells, Cell at) {
    std::ranges::sort(cells);
    for (const Cell offset = at - cells[0]; Cell & cell : cells)
        cell = cell + offset;
    return cells;
}

bool mayBecome(const Level& level, Cell cell, Tile tile) {
    return level.tiles.at(cell) != tile && wouldBearAll(level, cell, tile) &&
           (tile != Tile::Crumbling || level.tiles.count(tile) < maxCrumbling);
}

Message tileWords(Tile tile) {
    switch (tile) {
    case Tile::Void:
        return phrase("edit-void", "Remove the tile at %1");
    case Tile::Fragile:
        return phrase("edit-fragile", "Make %1 fragile");
    case Tile::Wall:
        return phrase("edit-wall", "Make %1 a wall");
    case Tile::Crumbling:
        return phrase("edit-crumbling", "Make %1 crumble");
    case Tile::Ice:
        return phrase("edit-ice", "Make %1 ice");
    case Tile::Floor:
        break;
    }
    return phrase("edit-floor", "Make %1 floor");
}

Edit tileEdit(Cell at, Tile tile) {
    return {"set-tile",
            at,
            {{"tile", std::string(1, char(tile))}},
            tileWords(tile).with(at),
            {at},
            changeOf<Level>([=](Level& level) { level.tiles.set(at, tile); })};
}

Message startWords(const Level& level, const std::vector<Cell>& cells) {
    if (cells.size() == 2)
        return phrase("edit-start-on-two", "Start on %1 and %2").with(cells[0], cells[1]);
    if (cells.size() > 2)
        return phrase("edit-start-on-face", "Start on the cells from %1 to %2").with(cells[0], cells.back());
    return (Block::on(cells, level.edges).isStanding() ? phrase("edit-start", "Start standing at %1")
                                                       : phrase("edit-start-at", "Start at %1"))
        .with(cells[0]);
}

/// On the block's smallest face, and as it lies now.
void addStartEdits(const Level& level, Cell at, std::vector<Edit>& edits) {
    const auto offer = [&](const std::vector<Cell>& cells) {
        const auto isBorne = [&](Cell cell) { return bearsStart(level.tiles.at(cell)); };
        if (std::ranges::all_of(cells, isBorne) && !std::ranges::is_permutation(cells, level.start))
            edits.push_back({"move-start",
                             at,
                             {{"start", cells}},
                             startWords(level, cells),
                             joined(cells, level.start),
                             changeOf<Level>([cells](Level& edited) { placeStart(edited, cells); })});
    };
    const std::vector<Cell> upright = Area{at, facesOf(level).front()}.cells();
    offer(upright);
    if (const std::vector<Cell> asNow = shiftedTo(level.start, at); asNow != upright)
        offer(asNow);
}

void addGoalEdit(const Level& level, Cell at, std::vector<Edit>& edits) {
    const std::vector<Cell> cells = shiftedTo(level.goal, at);
    const auto isFree = [&](Cell cell) {
        return level.tiles.at(cell) == Tile::Floor && !holdsMechanism(level, cell);
    };
    if (std::ranges::all_of(cells, isFree) && !std::ranges::is_permutation(cells, level.goal))
        edits.push_back({"move-goal",
                         at,
                         {},
                         phrase("edit-goal", "Move the goal to %1").with(at),
                         joined(cells, level.goal),
                         changeOf<Level>([cells](Level& edited) { placeGoal(edited, cells); })});
}

Edit gemAddition(Cell at) {
    return {"add-gem", at,
            {},        phrase("edit-add-gem", "Add a gem at %1").with(at),
            {at},      changeOf<Level>([at](Level& level) { placeGem(level, at); })};
}

Edit teleporterAiming(const Teleporter& teleporter, Cell to) {
    const Cell from = teleporter.at;
    return {"aim-teleporter",
            to,
            {{"teleporter", from}},
            phrase("edit-aim-teleporter", "Make the teleporter at %1 lead to %2").with(from, to),
            {from, *teleporter.to, to},
            changeOf<Level>([=](Level& level) { aimTeleporter(level, from, to); })};
}

Edit switchKindEdit(const Switch& trigger, std::size_t index) {
    const bool toHeavy = trigger.kind == SwitchKind::Soft;
    Message description = toHeavy ? phrase("edit-heavy", "Make the switch at %1 heavy")
                                  : phrase("edit-soft", "Make the switch at %1 soft");
    return {"flip-switch",
            trigger.at,
            {{"kind", std::string(toHeavy ? "heavy" : "soft")}},
            std::move(description).with(trigger.at),
            {trigger.at},
            changeOf<Level>([=](Level& level) {
                level.switches[index].kind = toHeavy ? SwitchKind::Heavy : SwitchKind::Soft;
            })};
}

Edit bridgeStateEdit(const Bridge& bridge, std::size_t index) {
    const bool extended = !bridge.extended;
    Message description = extended ? phrase("edit-extended", "Start with the bridge \"%1\" extended")
                                   : phrase("edit-retracted", "Start with the bridge \"%1\" retracted");
    return {"flip-bridge",
            bridge.cells[0],
            {{"bridge", bridge.id}, {"extended", extended}},
            std::move(description).with(bridge.id),
            bridge.cells,
            changeOf<Level>([=](Level& level) { level.bridges[index].extended = extended; })};
}

Edit bridgeRemoval(const Level& level, std::size_t index) {
    const Bridge& bridge = level.bridges[index];
    std::vector<Cell> touched = bridge.cells;
    for (const Switch& trigger : level.switches)
        if (std::ranges::count(trigger.effects, bridge.id, &Effect::bridge) != 0)
            touched.push_back(trigger.at);
    return {"remove-bridge",
            bridge.cells[0],
            {},
            phrase("edit-bridge-to-floor", "Make the bridge \"%1\" plain floor").with(bridge.id),
            touched,
            changeOf<Level>([=](Level& edited) { removeBridge(edited, index); })};
}

void addBridgeRemovals(const Level& level, std::size_t index, std::vector<Edit>& edits) {
    const Bridge& bridge = level.bridges[index];
    const Edit toFloor = bridgeRemoval(level, index);
    const LevelPtr plain = toFloor.appliedTo(level);
    const auto mayVanish = [&](Cell cell) {
        return mayBecome(static_cast<const Level&>(*plain), cell, Tile::Void);
    };
    if (std::ranges::all_of(bridge.cells, mayVanish)) {
        Edit& toVoid = edits.emplace_back(toFloor);
        toVoid.description = phrase("edit-remove-bridge", "Remove the bridge \"%1\"").with(bridge.id);
        toVoid.change = changeOf<Level>([=](Level& edited) {
            for (const Cell cell : edited.bridges[index].cells)
                edited.tiles.set(cell, Tile::Void);
            removeBridge(edited, index);
        });
    }
    edits.push_back(toFloor);
}

Edit mechanismRemoval(std::string_view op, Cell at, Message description) {
    return {op,   at,
            {},   std::move(description).with(at),
            {at}, changeOf<Level>([at](Level& level) { removeFixtureAt(level, at); })};
}

void addGemOrTeleporterRemoval(const Level& level, Cell at, std::vector<Edit>& edits) {
    if (hasGemAt(level, at))
        edits.push_back(
            mechanismRemoval("remove-gem", at, phrase("edit-remove-gem", "Remove the gem at %1")));
    if (teleporterAt(level, at))
        edits.push_back(mechanismRemoval("remove-teleporter", at,
                                         phrase("edit-remove-teleporter", "Remove the teleporter at %1")));
}

std::optional<std::size_t> bridgeBeginningAt(const Level& level, Cell cell) {
    const std::optional<std::size_t> index = bridgeAt(level, cell);
    return index && level.bridges[*index].cells[0] == cell ? index : std::nullopt;
}

} // namespace

std::vector<Edit> singleEditsAt(const Level& level, Cell at) {
    std::vector<Edit> edits;
    for (const Tile tile : {Tile::Floor, Tile::Fragile, Tile::Void})
        if (mayBecome(level, at, tile))
            edits.push_back(tileEdit(at, tile));
    for (const Tile tile : {Tile::Wall, Tile::Ice, Tile::Crumbling})
        if (level.tiles.count(tile) != 0 && mayBecome(level, at, tile))
            edits.push_back(tileEdit(at, tile));
    addStartEdits(level, at, edits);
    addGoalEdit(level, at, edits);
    if (!level.gems.empty() && level.gems.size() < maxGems && bearsGem(level.tiles.at(at)) &&
        !hasFixtureAt(level, at))
        edits.push_back(gemAddition(at));
    for (const Teleporter& teleporter : level.teleporters)
        if (at != teleporter.at && at != teleporter.to && bearsArrival(level.tiles.at(at)))
            edits.push_back(teleporterAiming(teleporter, at));
    addGemOrTeleporterRemoval(level, at, edits);
    if (const std::optional<std::size_t> index = switchAt(level, at))
        edits.push_back(switchKindEdit(level.switches[*index], *index));
    if (const std::optional<std::size_t> index = bridgeBeginningAt(level, at))
        edits.push_back(bridgeStateEdit(level.bridges[*index], *index));
    return edits;
}

std::vector<Edit> removalsAt(const Level& level, Cell at) {
    std::vector<Edit> edits;
    if (mayBecome(level, at, Tile::Void))
        edits.push_back(tileEdit(at, Tile::Void));
    if (level.tiles.at(at) != Tile::Void && mayBecome(level, at, Tile::Floor))
        edits.push_back(tileEdit(at, Tile::Floor));
    addGemOrTeleporterRemoval(level, at, edits);
    if (switchAt(level, at))
        edits.push_back(
            mechanismRemoval("remove-switch", at, phrase("edit-remove-switch", "Remove the switch at %1")));
    if (splitterAt(level, at))
        edits.push_back(mechanismRemoval("remove-splitter", at,
                                         phrase("edit-remove-splitter", "Remove the splitter at %1")));
    if (const std::optional<std::size_t> index = bridgeBeginningAt(level, at))
        addBridgeRemovals(level, *index, edits);
    return edits;
}

Edit restartEdit(const Level& level, const Position& position) {
    const Stance now = stanceOf(level.startPosition());
    const Stance then = stanceOf(position);
    std::vector<Cell> touched =
        now.block == then.block ? std::vector<Cell>() : joined(now.block.cells(), then.block.cells());
    for (std::size_t i = 0; i < level.bridges.size(); ++i)
        if ((((now.extended ^ then.extended) >> i) & 1U) != 0)
            touched = joined(std::move(touched), level.bridges[i].cells);
    for (std::size_t i = 0; i < level.gems.size(); ++i)
        if (((then.collected >> i) & 1U) != 0)
            touched.push_back(level.gems[i]);
    const std::vector<Cell> crumbling = level.tiles.crumblingCells();
    for (std::size_t i = 0; i < crumbling.size(); ++i)
        if (then.hasCrumbled(i))
            touched.push_back(crumbling[i]);
    return {"restart",
            then.block.first,
            {},
            phrase("edit-restart", "Start from the farthest position"),
            touched,
            changeOf<Level>([position](Level& edited) {
                edited = static_cast<const Level&>(*edited.startingAt(position));
            })};
}

} // namespace bw::rolling
