#include "core/rolling/design/edits.h"

#include <algorithm>

namespace bw::rolling {
namespace {

bool includes(const std::vector<Cell>& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

std::vector<Cell> joined(std::vector<Cell> cells, const std::vector<Cell>& more) {
    cells.insert(cells.end(), more.begin(), more.end());
    return cells;
}

bool mayBecome(const Level& level, Cell cell, Tile tile) {
    if (level.tiles.at(cell) == tile || level.goal == cell || holdsMechanism(level, cell))
        return false;
    const auto sendsCubeHere = [&](const Splitter& splitter) { return includes(splitter.to, cell); };
    return tile != Tile::Void ||
           (!includes(level.start, cell) && std::ranges::none_of(level.splitters, sendsCubeHere));
}

Edit tileEdit(Cell at, Tile tile) {
    Message description = tile == Tile::Floor  ? phrase("edit-floor", "Make %1 floor")
                          : tile == Tile::Void ? phrase("edit-void", "Remove the tile at %1")
                                               : phrase("edit-fragile", "Make %1 fragile");
    return {"set-tile",
            at,
            {{"tile", std::string(1, char(tile))}},
            std::move(description).with(at),
            {at},
            changeOf<Level>([=](Level& level) { level.tiles.set(at, tile); })};
}

void addStartEdits(const Level& level, Cell at, std::vector<Edit>& edits) {
    std::vector<Cell> now = level.start;
    std::ranges::sort(now);
    const auto offer = [&](const std::vector<Cell>& cells) {
        const auto isVoid = [&](Cell cell) { return level.tiles.at(cell) == Tile::Void; };
        if (cells == now || std::ranges::any_of(cells, isVoid))
            return;
        Message description =
            cells.size() == 1 ? phrase("edit-start", "Start standing at %1").with(at)
                              : phrase("edit-start-on-two", "Start on %1 and %2").with(cells[0], cells[1]);
        edits.push_back({"move-start",
                         at,
                         {{"start", cells}},
                         std::move(description),
                         joined(cells, now),
                         changeOf<Level>([cells](Level& edited) { edited.start = cells; })});
    };
    offer({at});
    if (now.size() == 2)
        offer({at, at + (now[1] - now[0])});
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

/// Takes away the switch or the splitter at a cell.
Edit mechanismRemoval(std::string_view op, Cell at, Message description) {
    return {op, at, {}, std::move(description).with(at), {at}, changeOf<Level>([at](Level& level) {
                const auto isHere = [at](const auto& mechanism) { return mechanism.at == at; };
                std::erase_if(level.switches, isHere);
                std::erase_if(level.splitters, isHere);
            })};
}

bool beginsAt(const Bridge& bridge, Cell cell) {
    return !bridge.cells.empty() && bridge.cells[0] == cell;
}

} // namespace

bool holdsMechanism(const Level& level, Cell cell) {
    return std::ranges::count(level.switches, cell, &Switch::at) != 0 ||
           std::ranges::count(level.splitters, cell, &Splitter::at) != 0 ||
           std::ranges::any_of(level.bridges,
                               [&](const Bridge& bridge) { return includes(bridge.cells, cell); });
}

void removeBridge(Level& level, std::size_t index) {
    const auto bridge = level.bridges.begin() + std::ptrdiff_t(index);
    for (Switch& trigger : level.switches)
        std::erase_if(trigger.effects, [&](const Effect& effect) { return effect.bridge == bridge->id; });
    level.bridges.erase(bridge);
}

std::vector<Edit> singleEditsAt(const Level& level, Cell at) {
    std::vector<Edit> edits;
    for (const Tile tile : {Tile::Floor, Tile::Fragile, Tile::Void})
        if (mayBecome(level, at, tile))
            edits.push_back(tileEdit(at, tile));
    addStartEdits(level, at, edits);
    if (level.tiles.at(at) == Tile::Floor && level.goal != at && !holdsMechanism(level, at))
        edits.push_back({"move-goal",
                         at,
                         {},
                         phrase("edit-goal", "Move the goal to %1").with(at),
                         {at, *level.goal},
                         changeOf<Level>([at](Level& edited) { edited.goal = at; })});
    for (std::size_t i = 0; i < level.switches.size(); ++i)
        if (level.switches[i].at == at)
            edits.push_back(switchKindEdit(level.switches[i], i));
    for (std::size_t i = 0; i < level.bridges.size(); ++i)
        if (beginsAt(level.bridges[i], at))
            edits.push_back(bridgeStateEdit(level.bridges[i], i));
    return edits;
}

std::vector<Edit> removalsAt(const Level& level, Cell at) {
    std::vector<Edit> edits;
    if (mayBecome(level, at, Tile::Void))
        edits.push_back(tileEdit(at, Tile::Void));
    if (level.tiles.at(at) == Tile::Fragile)
        edits.push_back(tileEdit(at, Tile::Floor));
    if (std::ranges::count(level.switches, at, &Switch::at) != 0)
        edits.push_back(
            mechanismRemoval("remove-switch", at, phrase("edit-remove-switch", "Remove the switch at %1")));
    if (std::ranges::count(level.splitters, at, &Splitter::at) != 0)
        edits.push_back(mechanismRemoval("remove-splitter", at,
                                         phrase("edit-remove-splitter", "Remove the splitter at %1")));
    for (std::size_t i = 0; i < level.bridges.size(); ++i)
        if (beginsAt(level.bridges[i], at))
            addBridgeRemovals(level, i, edits);
    return edits;
}

Edit restartEdit(const Level& level, const Position& position) {
    const Position now = level.startPosition();
    std::vector<Cell> touched =
        now.cells == position.cells ? std::vector<Cell>() : joined(now.cells, position.cells);
    for (std::size_t i = 0; i < level.bridges.size(); ++i)
        if ((((now.flags ^ position.flags) >> i) & 1U) != 0)
            touched = joined(std::move(touched), level.bridges[i].cells);
    return {"restart",
            position.cells[0],
            {},
            phrase("edit-restart", "Start from the farthest position"),
            touched,
            changeOf<Level>([position](Level& edited) {
                edited = static_cast<const Level&>(*edited.startingAt(position));
            })};
}

} // namespace bw::rolling
