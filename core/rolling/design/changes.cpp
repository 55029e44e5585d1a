#include "core/rolling/design/changes.h"

#include "core/model/ids.h"

namespace bw::rolling {
namespace {

template <class Things, class Test>
std::optional<std::size_t> indexWhere(const Things& things, Test test) {
    const auto found = std::ranges::find_if(things, test);
    return found == things.end() ? std::nullopt : std::optional(std::size_t(found - things.begin()));
}

bool bearsFixture(const Level& level, Cell cell, Tile tile) {
    return tile == Tile::Floor || (bearsGem(tile) && hasGemAt(level, cell));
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

std::optional<std::size_t> teleporterAt(const Level& level, Cell cell) {
    return indexWhere(level.teleporters, [&](const Teleporter& teleporter) { return teleporter.at == cell; });
}

bool hasGemAt(const Level& level, Cell cell) {
    return std::ranges::count(level.gems, cell) != 0;
}

bool holdsMechanism(const Level& level, Cell cell) {
    return bridgeAt(level, cell) || switchAt(level, cell) || splitterAt(level, cell) ||
           teleporterAt(level, cell) || hasGemAt(level, cell);
}

bool hasFixtureAt(const Level& level, Cell cell) {
    return level.isGoal(cell) || holdsMechanism(level, cell);
}

bool isArrival(const Level& level, Cell cell) {
    const auto sendsCube = [&](const Splitter& splitter) {
        return std::ranges::count(splitter.to, cell) != 0;
    };
    return std::ranges::any_of(level.splitters, sendsCube) ||
           std::ranges::count(level.teleporters, std::optional(cell), &Teleporter::to) != 0;
}

bool bearsStart(Tile tile) {
    return tile != Tile::Void && tile != Tile::Wall;
}

bool bearsArrival(Tile tile) {
    return bearsStart(tile) && tile != Tile::Crumbling;
}

bool bearsGem(Tile tile) {
    return tile == Tile::Floor || tile == Tile::Crumbling;
}

bool wouldBearAll(const Level& level, Cell cell, Tile tile) {
    return (bearsFixture(level, cell, tile) || !hasFixtureAt(level, cell)) &&
           (bearsStart(tile) || std::ranges::count(level.start, cell) == 0) &&
           (bearsArrival(tile) || !isArrival(level, cell));
}

std::vector<Size> facesOf(const Level& level) {
    Edges edges = level.edges;
    std::ranges::sort(edges);
    const auto [a, b, c] = edges;
    std::vector<Size> faces;
    for (const Size face : {Size{a, b}, Size{b, a}, Size{a, c}, Size{c, a}, Size{b, c}, Size{c, b}})
        if (std::ranges::count(faces, face) == 0)
            faces.push_back(face);
    return faces;
}

void removeBridge(Level& level, std::size_t index) {
    for (Switch& trigger : level.switches)
        link(trigger, level.bridges[index].id, std::nullopt);
    level.bridges.erase(level.bridges.begin() + std::ptrdiff_t(index));
}

void removeFixtures(Level& level, const CellTest& isHit) {
    if (std::ranges::any_of(level.goal, isHit))
        level.goal.clear();
    std::erase_if(level.switches, [&](const Switch& trigger) { return isHit(trigger.at); });
    std::erase_if(level.splitters, [&](const Splitter& splitter) { return isHit(splitter.at); });
    std::erase_if(level.teleporters, [&](const Teleporter& teleporter) { return isHit(teleporter.at); });
    std::erase_if(level.gems, isHit);
    for (std::size_t i = level.bridges.size(); i-- > 0;)
        if (std::erase_if(level.bridges[i].cells, isHit) != 0 && level.bridges[i].cells.empty())
            removeBridge(level, i);
}

void removeFixtureAt(Level& level, Cell cell) {
    removeFixtures(level, [cell](Cell other) { return other == cell; });
}

void removeArrivals(Level& level, const CellTest& isHit) {
    for (Splitter& splitter : level.splitters)
        std::erase_if(splitter.to, isHit);
    for (Teleporter& teleporter : level.teleporters)
        if (teleporter.to && isHit(*teleporter.to))
            teleporter.to.reset();
}

void removeUnsupported(Level& level, const CellTest& isHit) {
    std::vector<Cell> gems = level.gems;
    std::erase_if(gems, [&](Cell cell) { return !bearsGem(level.tiles.at(cell)) && isHit(cell); });
    removeFixtures(level, [&](Cell cell) { return level.tiles.at(cell) != Tile::Floor && isHit(cell); });
    level.gems = std::move(gems);
    removeArrivals(level, [&](Cell cell) { return !bearsArrival(level.tiles.at(cell)) && isHit(cell); });
    if (std::ranges::any_of(level.start,
                            [&](Cell cell) { return !bearsStart(level.tiles.at(cell)) && isHit(cell); }))
        level.start.clear();
}

void support(Level& level, Cell cell, bool (*willDo)(Tile)) {
    if (!willDo(level.tiles.at(cell)))
        level.tiles.set(cell, Tile::Floor);
}

void prepareForFixture(Level& level, Cell cell) {
    removeFixtureAt(level, cell);
    level.tiles.set(cell, Tile::Floor);
}

void placeStart(Level& level, const std::vector<Cell>& cells) {
    for (const Cell cell : cells)
        support(level, cell, bearsStart);
    level.start = cells;
}

void placeGoal(Level& level, const std::vector<Cell>& cells) {
    for (const Cell cell : cells)
        prepareForFixture(level, cell);
    level.goal = cells;
}

void placeGem(Level& level, Cell cell) {
    if (hasGemAt(level, cell))
        return;
    removeFixtureAt(level, cell);
    support(level, cell, bearsGem);
    level.gems.push_back(cell);
}

void aimTeleporter(Level& level, Cell at, std::optional<Cell> to) {
    if (!teleporterAt(level, at)) {
        prepareForFixture(level, at);
        level.teleporters.push_back({at});
    }
    if (to)
        support(level, *to, bearsArrival);
    level.teleporters[*teleporterAt(level, at)].to = to;
}

void resizeBlock(Level& level, Edges edges) {
    level.edges = edges;
    const auto refit = [&](std::vector<Cell>& cells, void (*place)(Level&, const std::vector<Cell>&)) {
        if (cells.empty() || level.isFace(cells))
            return;
        const Area face = Area{std::ranges::min(cells), facesOf(level).front()}.pushedOnto(level.size());
        place(level, level.size().contains(face.last()) ? face.cells() : std::vector<Cell>());
    };
    refit(level.start, placeStart);
    refit(level.goal, placeGoal);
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
