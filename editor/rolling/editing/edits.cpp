#include "editor/rolling/editing/edits.h"

#include "core/model/ids.h"
#include "editor/tools/family_editor.h"

namespace bw::rolling {
namespace {

template <class Things, class Test>
std::optional<std::size_t> indexWhere(const Things& things, Test test) {
    const auto found = std::ranges::find_if(things, test);
    return found == things.end() ? std::nullopt : std::optional(std::size_t(found - things.begin()));
}

} // namespace

std::optional<std::size_t> bridgeAt(const Level& level, Cell cell) {
    return indexWhere(level.bridges,
                      [&](const Bridge& bridge) { return std::ranges::count(bridge.cells, cell) != 0; });
}

std::optional<std::size_t> switchAt(const Level& level, Cell cell) {
    return indexWhere(level.switches, [&](const Switch& trigger) { return trigger.at == cell; });
}

std::optional<std::size_t> splitterAt(const Level& level, Cell cell) {
    return indexWhere(level.splitters, [&](const Splitter& splitter) { return splitter.at == cell; });
}

std::optional<std::size_t> splitterAimedAt(const Level& level, Cell cell) {
    return indexWhere(level.splitters,
                      [&](const Splitter& splitter) { return std::ranges::count(splitter.to, cell) != 0; });
}

bool hasFixtureAt(const Level& level, Cell cell) {
    return level.goal == cell || bridgeAt(level, cell) || switchAt(level, cell) || splitterAt(level, cell);
}

void removeFixtures(Level& level, const CellTest& isHit) {
    if (level.goal && isHit(*level.goal))
        level.goal.reset();
    std::erase_if(level.switches, [&](const Switch& trigger) { return isHit(trigger.at); });
    std::erase_if(level.splitters, [&](const Splitter& splitter) { return isHit(splitter.at); });
    for (std::size_t i = level.bridges.size(); i-- > 0;) {
        Bridge& bridge = level.bridges[i];
        if (std::erase_if(bridge.cells, isHit) == 0 || !bridge.cells.empty())
            continue;
        for (Switch& trigger : level.switches)
            link(trigger, bridge.id, std::nullopt);
        level.bridges.erase(level.bridges.begin() + std::ptrdiff_t(i));
    }
}

void removeMarkers(Level& level, const CellTest& isHit) {
    if (std::ranges::any_of(level.start, isHit))
        level.start.clear();
    for (Splitter& splitter : level.splitters)
        std::erase_if(splitter.to, isHit);
}

void removeUnsupported(Level& level, const CellTest& isHit) {
    removeFixtures(level, [&](Cell cell) { return level.tiles.at(cell) != Tile::Floor && isHit(cell); });
    removeMarkers(level, [&](Cell cell) { return level.tiles.at(cell) == Tile::Void && isHit(cell); });
}

void prepareForFixture(Level& level, Cell cell) {
    removeFixtures(level, [cell](Cell other) { return other == cell; });
    level.tiles.set(cell, Tile::Floor);
}

void prepareForMarker(Level& level, Cell cell) {
    if (level.tiles.at(cell) == Tile::Void)
        level.tiles.set(cell, Tile::Floor);
}

void link(Switch& trigger, const std::string& bridge, std::optional<Action> action) {
    const auto linked = std::ranges::find(trigger.effects, bridge, &Effect::bridge);
    if (!action)
        std::erase_if(trigger.effects, [&](const Effect& effect) { return effect.bridge == bridge; });
    else if (linked == trigger.effects.end())
        trigger.effects.push_back({bridge, *action, {}});
    else
        linked->action = *action;
}

std::string unusedBridgeId(const Level& level) {
    return unusedId('a', [&](const std::string& id) { return level.findBridge(id).has_value(); });
}

} // namespace bw::rolling
