#include "core/rolling/level.h"

#include "core/model/grid.h"
#include "core/rolling/roll.h"

#include <algorithm>

namespace bw::rolling {
namespace {

Ground groundOf(const Level& level, Cell cell) {
    Ground ground;
    ground.tile = level.tiles.at(cell);
    for (std::size_t i = 0; i < level.bridges.size(); ++i)
        if (std::ranges::count(level.bridges[i].cells, cell) != 0)
            ground.bridge = std::uint64_t(1) << i;
    for (const Switch& trigger : level.switches)
        if (trigger.at == cell)
            ground.addSwitch(level, trigger);
    for (const Splitter& splitter : level.splitters)
        if (splitter.at == cell)
            ground.splitsInto = Block::on(splitter.to[0], splitter.to[1]);
    return ground;
}

Diagnostic explainFall(const Level& level, const Stance& stance, Block landed) {
    const bool firstHolds = groundOf(level, landed.first).bears(false, stance.extended);
    if (firstHolds && landed.first == landed.second)
        return error(phrase("tile-breaks", "The fragile tile at %1 breaks.").with(landed.first),
                     landed.first);
    const Cell gap = firstHolds ? landed.second : landed.first;
    return error(phrase("block-falls", "The block falls at %1.").with(gap), gap);
}

void transformCells(std::vector<Cell>& cells, const Transform& transform) {
    std::ranges::transform(cells, cells.begin(), transform);
    std::erase_if(cells, [&](Cell cell) { return !transform.size().contains(cell); });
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

bool Level::playsLike(const bw::Level& other) const {
    const auto* that = dynamic_cast<const Level*>(&other);
    const auto sameEffect = [&](const Effect& a, const Effect& b) {
        return a.action == b.action && findBridge(a.bridge) == that->findBridge(b.bridge);
    };
    const auto sameSwitch = [&](const Switch& a, const Switch& b) {
        return a.at == b.at && a.kind == b.kind && std::ranges::equal(a.effects, b.effects, sameEffect);
    };
    return that && start == that->start && goal == that->goal && tiles == that->tiles &&
           std::ranges::equal(bridges, that->bridges, sameBridge) &&
           std::ranges::equal(switches, that->switches, sameSwitch) &&
           std::ranges::equal(splitters, that->splitters, sameSplitter);
}

Position Level::startPosition() const {
    Stance stance{Block::on(start.front(), start.back())};
    for (std::size_t i = 0; i < bridges.size(); ++i)
        stance.extended |= std::uint64_t(bridges[i].extended) << i;
    return positionOf(stance);
}

Result<Position> Level::play(const Position& position, const Move& move) const {
    const Stance stance = stanceOf(position);
    const Block block = stance.block;
    if (isWon(position))
        return error(phrase("already-won", "The level is already won."));
    if (move.path.size() != 1)
        return error(phrase("not-one-roll", "A move is exactly one roll."));
    if (block.isSplit() ? move.from != block.first && move.from != block.second : move.from.has_value())
        return error(phrase("wrong-cube", "A move names a cube when, and only when, the block is split."),
                     move.from);

    const Cell cube = move.from.value_or(block.first);
    const auto groundAt = [this](Cell cell) { return groundOf(*this, cell); };
    if (const std::optional<Stance> next = roll(stance, move.path[0], cube, groundAt))
        return positionOf(*next);
    return explainFall(*this, stance, landing(block, move.path[0], cube));
}

bool Level::isWon(const Position& position) const {
    return position.cells[0] == goal && position.cells[1] == goal;
}

Moves Level::regrouped(std::span<const Move> moves, Metric /*metric*/) const {
    return {moves.begin(), moves.end()};
}

void Level::applyTransform(const Transform& transform) {
    TileMap moved(transform.size());
    forEachCell(size(), [&](Cell cell) { moved.set(transform(cell), tiles.at(cell)); });
    tiles = std::move(moved);

    const std::size_t startCells = start.size();
    transformCells(start, transform);
    if (start.size() != startCells)
        start.clear();
    goal = goal ? transform.onBoard(*goal) : std::nullopt;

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
    start = position.cells;
    if (start[0] == start[1])
        start.pop_back();
    for (std::size_t i = 0; i < bridges.size(); ++i)
        bridges[i].extended = ((position.flags >> i) & 1U) != 0;
}

} // namespace bw::rolling
