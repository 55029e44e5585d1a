#include "core/rolling/level.h"

#include "core/model/grid.h"
#include "core/rolling/rules.h"

#include <algorithm>
#include <bit>

namespace bw::rolling {
namespace {

void transformCells(std::vector<Cell>& cells, const Transform& transform) {
    std::ranges::transform(cells, cells.begin(), transform);
    std::erase_if(cells, [&](Cell cell) { return !transform.size().contains(cell); });
}

/// The cells of a start or a goal mean nothing if any is missing.
void transformWhole(std::vector<Cell>& cells, const Transform& transform) {
    const std::size_t before = cells.size();
    transformCells(cells, transform);
    if (cells.size() != before)
        cells.clear();
}

bool sameBridge(const Bridge& a, const Bridge& b) {
    return a.cells == b.cells && a.extended == b.extended;
}

bool sameSplitter(const Splitter& a, const Splitter& b) {
    return a.at == b.at && a.to == b.to;
}

} // namespace

std::optional<std::size_t> Level::findBridge(std::string_view id) const {
    const auto found = std::ranges::find(bridges, id, &Bridge::id);
    return found == bridges.end() ? std::nullopt : std::optional(std::size_t(found - bridges.begin()));
}

std::shared_ptr<bw::Level> Level::forPlayers() const {
    const auto level = std::make_shared<Level>();
    level->tiles = tiles;
    level->edges = edges;
    level->start = start;
    level->goal = goal;
    level->gems = gems;
    for (const Bridge& bridge : bridges)
        level->bridges.push_back({bridge.id, bridge.cells, bridge.extended});
    for (const Switch& trigger : switches) {
        level->switches.push_back({trigger.at, trigger.kind});
        for (const Effect& effect : trigger.effects)
            level->switches.back().effects.push_back({effect.bridge, effect.action});
    }
    for (const Splitter& splitter : splitters)
        level->splitters.push_back({splitter.at, splitter.to});
    for (const Teleporter& teleporter : teleporters)
        level->teleporters.push_back({teleporter.at, teleporter.to});
    return level;
}

void Level::visitExtras(const ExtrasVisitor& visit) const {
    for (const Bridge& bridge : bridges)
        visit(bridge.extras, bridge.cells.empty() ? std::nullopt : std::optional(bridge.cells.front()));
    for (const Switch& trigger : switches) {
        visit(trigger.extras, trigger.at);
        for (const Effect& effect : trigger.effects)
            visit(effect.extras, trigger.at);
    }
    for (const Splitter& splitter : splitters)
        visit(splitter.extras, splitter.at);
    for (const Teleporter& teleporter : teleporters)
        visit(teleporter.extras, teleporter.at);
}

bool Level::playsLike(const bw::Level& other) const {
    const auto* that = other.kind() == kind() ? static_cast<const Level*>(&other) : nullptr;
    const auto sameEffect = [&](const Effect& a, const Effect& b) {
        return a.action == b.action && findBridge(a.bridge) == that->findBridge(b.bridge);
    };
    const auto sameSwitch = [&](const Switch& a, const Switch& b) {
        return a.at == b.at && a.kind == b.kind && std::ranges::equal(a.effects, b.effects, sameEffect);
    };
    return that && start == that->start && goal == that->goal && tiles == that->tiles &&
           std::ranges::equal(bridges, that->bridges, sameBridge) &&
           std::ranges::equal(switches, that->switches, sameSwitch) &&
           std::ranges::equal(splitters, that->splitters, sameSplitter) &&
           std::ranges::is_permutation(edges, that->edges) && gems == that->gems &&
           std::ranges::equal(teleporters, that->teleporters, [](const Teleporter& a, const Teleporter& b) {
               return a.at == b.at && a.to == b.to;
           });
}

Position Level::startPosition() const {
    Stance stance{Block::on(start, edges)};
    for (std::size_t i = 0; i < bridges.size(); ++i)
        stance.extended |= std::uint64_t(bridges[i].extended) << i;
    return positionOf(stance);
}

std::vector<Cell> Level::leadCells(const Position& position) const {
    return stanceOf(position).block.cells();
}

int Level::gapToGoal(const Position& position) const {
    const Stance stance = stanceOf(position);
    const Block home = Block::on(goal, edges);
    return std::max(distance(stance.block.first, home.first), distance(stance.block.last, home.last)) +
           int(gems.size()) - std::popcount(stance.collected);
}

Moves Level::regroupedFrom(const Position& /*from*/, std::span<const Move> moves, Metric /*metric*/) const {
    return {moves.begin(), moves.end()};
}

void Level::applyTransform(const Transform& transform) {
    TileMap moved(transform.size());
    forEachCell(size(), [&](Cell cell) { moved.set(transform(cell), tiles.at(cell)); });
    tiles = std::move(moved);

    transformWhole(start, transform);
    transformWhole(goal, transform);
    transformCells(gems, transform);
    for (Teleporter& teleporter : teleporters) {
        teleporter.at = transform(teleporter.at);
        teleporter.to = teleporter.to ? transform.onBoard(*teleporter.to) : std::nullopt;
    }
    std::erase_if(teleporters,
                  [this](const Teleporter& teleporter) { return !size().contains(teleporter.at); });

    for (auto bridge = bridges.begin(); bridge != bridges.end();) {
        const bool hadCells = !bridge->cells.empty();
        transformCells(bridge->cells, transform);
        if (!hadCells || !bridge->cells.empty()) {
            ++bridge;
            continue;
        }
        for (Switch& trigger : switches)
            std::erase_if(trigger.effects, [&](const Effect& effect) { return effect.bridge == bridge->id; });
        bridge = bridges.erase(bridge);
    }
    for (Switch& trigger : switches)
        trigger.at = transform(trigger.at);
    for (Splitter& splitter : splitters) {
        splitter.at = transform(splitter.at);
        transformCells(splitter.to, transform);
    }
    std::erase_if(switches, [this](const Switch& trigger) { return !size().contains(trigger.at); });
    std::erase_if(splitters, [this](const Splitter& splitter) { return !size().contains(splitter.at); });
}

void Level::setStart(const Position& position) {
    const Stance stance = stanceOf(position);
    start = stance.block.cells();
    const std::vector<Cell> crumbling = tiles.crumblingCells();
    for (std::size_t i = 0; i < crumbling.size(); ++i)
        if (stance.hasCrumbled(i))
            tiles.set(crumbling[i], Tile::Void);
    for (std::size_t i = gems.size(); i-- > 0;)
        if (((stance.collected >> i) & 1U) != 0)
            gems.erase(gems.begin() + std::ptrdiff_t(i));
    for (std::size_t i = 0; i < bridges.size(); ++i)
        bridges[i].extended = ((stance.extended >> i) & 1U) != 0;
}

} // namespace bw::rolling
