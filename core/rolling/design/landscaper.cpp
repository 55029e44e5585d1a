#include "core/rolling/design/landscaper.h"

#include "core/rolling/design/changes.h"
#include "core/rolling/design/tidiness.h"
#include "core/search/random.h"

namespace bw::rolling {
namespace {

/// Each gem and each crumbling tile can double the positions.
constexpr std::size_t gemsLaid = 3;
constexpr std::size_t mostCrumblingLaid = 8;
/// For a random cell that must suit some purpose.
constexpr int mostDraws = 80;

Area grownByOne(Area area) {
    return Area::between(area.corner - Cell{1, 1}, area.last() + Cell{1, 1});
}

} // namespace

Landscaper::Landscaper(const Mutator::Context& context)
    : m_order(context.order),
      m_random(context.random),
      m_model(static_cast<const Level*>(m_order.model.get())),
      m_mayCarve(context.failures >= 2),
      m_isLocked(m_order.size) {
    for (const auto& [key, tile] : tileIngredients)
        if (m_order.asksFor(key))
            m_specialTiles.push_back(tile);
    for (const Cell cell : m_model ? m_model->annotations.locked : std::vector<Cell>())
        if (m_order.size.contains(cell))
            m_isLocked[cell] = 1;
}

Level Landscaper::fresh(Length length) {
    Level level;
    if (m_model) {
        level = *m_model;
        level.annotations = {.locked = m_model->annotations.locked};
        if (!anyIsLocked(level.goal))
            level.goal.clear();
    } else if (level.tiles = TileMap(m_order.size); m_order.isTidy) {
        layIslands(level, length);
    } else {
        forEachCell(m_order.size, [&](Cell cell) {
            const Tile tile = m_random.chance(0.6) ? Tile::Floor : randomTile();
            paint(level, {cell}, tile == Tile::Crumbling ? Tile::Floor : tile);
        });
    }
    if (m_model || level.start.empty())
        moveStart(level);
    addMechanisms(level);
    // Or every attempt on a model that is long enough already would end where it began.
    for (std::size_t changes = m_model ? m_random.below(m_order.size.area() / 4 + 2) : 0; changes > 0;
         --changes)
        change(level, {});
    return level;
}

void Landscaper::change(Level& level, const std::vector<Cell>& focus) {
    if (!anyIsLocked(level.goal))
        level.goal.clear();
    if (m_random.chance(m_model ? 0.08 : 0.03))
        moveStart(level);
    else if (m_random.chance(0.05 * double(level.switches.size() + level.teleporters.size()) +
                             0.1 * double(!level.splitters.empty()) + 0.1 * double(!level.gems.empty())))
        changeMechanism(level);
    else if (m_order.isTidy)
        changePatch(level);
    else
        changeTiles(level, !focus.empty() && m_random.chance(0.75) ? m_random.among(focus)
                                                                   : m_random.cellOf(m_order.size));
}

bool Landscaper::anyIsLocked(const std::vector<Cell>& cells) const {
    return std::ranges::any_of(cells, [this](Cell cell) { return isLocked(cell); });
}

Tile Landscaper::randomTile() {
    if (!m_specialTiles.empty() && m_random.chance(m_order.isTidy ? 0.2 : 0.3))
        return m_random.among(m_specialTiles);
    return m_random.chance(0.5) ? Tile::Floor : Tile::Void;
}

bool Landscaper::mayPaint(const Level& level, Cell cell, Tile tile) const {
    if (!m_order.size.contains(cell) || isLocked(cell) || std::ranges::count(level.start, cell) != 0 ||
        !wouldBearAll(level, cell, tile) ||
        (tile == Tile::Crumbling && level.tiles.count(tile) >= mostCrumblingLaid))
        return false;
    if (!m_model)
        return true;
    const auto isOutside = [this](Cell other) { return m_model->tiles.at(other) == Tile::Void; };
    return tile == Tile::Void ? m_mayCarve && std::ranges::none_of(grownByOne({cell}).cells(), isOutside)
                              : !isOutside(cell);
}

void Landscaper::paint(Level& level, Area area, Tile tile) const {
    area.forEach([&](Cell cell) {
        const Cell twin = Transform::flipLeftRight(m_order.size)(cell);
        if (!mayPaint(level, cell, tile) || (m_order.isSymmetric && !mayPaint(level, twin, tile)))
            return;
        level.tiles.set(cell, tile);
        if (m_order.isSymmetric)
            level.tiles.set(twin, tile);
    });
}

/// Each island is joined to the one before by a causeway, unless the block is to be sent across.
void Landscaper::layIslands(Level& level, Length length) {
    const Size size = m_order.size;
    const auto wanted = std::size_t(3 + length / 14);
    const bool sendsBlock = m_order.asksFor("splitter") || m_order.asksFor("teleporter");
    const std::size_t unjoined = sendsBlock ? 1 + m_random.below(2U) : 0;
    const auto anyCellOf = [this](Area area) { return area.corner + m_random.cellOf(area.size); };
    std::vector<Area> islands{Area{m_random.cellOf(size), {3, 3}}.pushedOnto(size)};
    for (std::size_t draw = 0; draw < 10 * wanted && islands.size() < wanted; ++draw) {
        const Area before = islands.back();
        const Area island = Area{before.corner + m_random.cellOf({13, 15}) - Cell{6, 7},
                                 {2 + m_random.below(3), 2 + m_random.below(3)}}
                                .pushedOnto(size);
        if (std::ranges::any_of(grownByOne(island).cells(), [&](Cell cell) {
                return before.contains(cell) || level.tiles.at(cell) != Tile::Void;
            }))
            continue;
        const Cell from = anyCellOf(before);
        const Cell to = anyCellOf(island);
        const Cell bend = m_random.chance(0.5) ? Cell{from.row, to.column} : Cell{to.row, from.column};
        paint(level, before, Tile::Floor);
        if (islands.size() != unjoined)
            for (const Cell end : {from, to})
                paint(level, Area::between(end, bend), Tile::Floor);
        islands.push_back(island);
    }
    paint(level, islands.back(), Tile::Floor);
    level.start = {Area{islands[0].corner + Cell{1, 1}}.pushedOnto(size).corner};
}

/// A block needs two or three tiles to get anywhere, so neighbours often change together.
void Landscaper::changeTiles(Level& level, Cell cell) {
    Tile tile = randomTile();
    while (tile == level.tiles.at(cell))
        tile = randomTile();
    paint(level, {cell}, tile);
    while (m_random.chance(0.5)) {
        cell = cell + m_random.among(allDirections);
        paint(level, {cell}, randomTile());
    }
}

/// Paints a few small rectangles on the land or beside it.
void Landscaper::changePatch(Level& level) {
    Cell near = m_random.cellOf(m_order.size);
    for (int draw = 0; draw < mostDraws && level.tiles.at(near) == Tile::Void; ++draw)
        near = m_random.cellOf(m_order.size);
    do {
        const Size size{1 + m_random.below(5) / 2, 1 + m_random.below(5) / 2};
        const Area area{near - m_random.cellOf({size.rows + 2, size.columns + 2}) + Cell{1, 1}, size};
        const Tile tile = randomTile();
        const bool keepsOutline = tile != Tile::Void && m_random.chance(tile == Tile::Floor ? 0.2 : 0.8);
        area.forEach([&](Cell cell) {
            if (!keepsOutline || level.tiles.at(cell) != Tile::Void)
                paint(level, {cell}, tile);
        });
    } while (m_random.chance(0.35));
}

/// Plain floor with nothing on it, if the draws find any.
Cell Landscaper::freeCell(const Level& level) {
    Cell cell;
    for (int draw = 0; draw < mostDraws; ++draw) {
        cell = m_random.cellOf(m_order.size);
        if (level.tiles.at(cell) == Tile::Floor && !isLocked(cell) && !hasFixtureAt(level, cell) &&
            std::ranges::count(level.start, cell) == 0)
            break;
    }
    return cell;
}

void Landscaper::move(const Level& level, Cell& thing) {
    if (const Cell cell = freeCell(level); !isLocked(thing) && !isLocked(cell))
        thing = cell;
}

void Landscaper::moveStart(Level& level) {
    const std::vector<Cell> cells = Area{freeCell(level), facesOf(level)[0]}.cells();
    const auto isFree = [&](Cell cell) {
        return level.tiles.at(cell) == Tile::Floor && !isLocked(cell) && !hasFixtureAt(level, cell);
    };
    if (!anyIsLocked(level.start) && std::ranges::all_of(cells, isFree))
        level.start = cells;
}

void Landscaper::moveBridge(Level& level, std::size_t index) {
    if (anyIsLocked(level.bridges[index].cells))
        return;
    for (const Cell cell : std::exchange(level.bridges[index].cells, {}))
        if (m_order.isTidy && m_random.chance(0.3))
            paint(level, {cell}, Tile::Void);
    Area site;
    for (int draw = 0; draw < 4 * mostDraws; ++draw) {
        const Cell first = m_order.isTidy ? m_random.cellOf(m_order.size) : freeCell(level);
        site = Area::between(first, draw < 3 * mostDraws ? first + m_random.among(allDirections) : first);
        if (!m_order.isTidy || spansGap(level, site))
            break;
    }
    paint(level, site, Tile::Floor);
    site.forEach([&](Cell cell) {
        if (level.tiles.at(cell) == Tile::Floor && !isLocked(cell) &&
            std::ranges::count(level.start, cell) == 0)
            level.bridges[index].cells.push_back(cell);
    });
}

/// Those that are asked for, unless the model has them already.
void Landscaper::addMechanisms(Level& level) {
    for (const auto& [key, kind] :
         {std::pair("soft-switch", SwitchKind::Soft), std::pair("heavy-switch", SwitchKind::Heavy)})
        if (m_order.asksFor(key) && std::ranges::count(level.switches, kind, &Switch::kind) == 0) {
            const std::string id = unusedBridgeId(level);
            level.bridges.push_back({id});
            moveBridge(level, level.bridges.size() - 1);
            level.switches.push_back({freeCell(level), kind, {{id, Action::Toggle}}});
        }
    if (m_order.asksFor("splitter") && level.splitters.empty())
        level.splitters.push_back({freeCell(level), {freeCell(level), freeCell(level)}});
    if (m_order.asksFor("teleporter") && level.teleporters.empty())
        level.teleporters.push_back({freeCell(level), freeCell(level)});
    if (m_order.asksFor("gems") && level.gems.empty())
        while (level.gems.size() < std::min(gemsLaid, 1 + m_order.size.area() / 24))
            level.gems.push_back(freeCell(level));
}

void Landscaper::changeMechanism(Level& level) {
    std::vector<Cell*> places;
    places.reserve(level.switches.size());
    for (Switch& trigger : level.switches)
        places.push_back(&trigger.at);
    for (Splitter& splitter : level.splitters)
        if (!isLocked(splitter.at) && splitter.to.size() == 2)
            places.insert(places.end(), {&splitter.at, &splitter.to.front(), &splitter.to.back()});
    for (Teleporter& teleporter : level.teleporters)
        if (!isLocked(teleporter.at) && teleporter.to)
            places.insert(places.end(), {&teleporter.at, &*teleporter.to});
    for (Cell& gem : level.gems)
        places.push_back(&gem);
    if (places.empty())
        return;

    const std::size_t drawn = m_random.below(places.size() + level.bridges.size());
    Switch* trigger = drawn < level.switches.size() ? &level.switches[drawn] : nullptr;
    if (drawn >= places.size()) {
        moveBridge(level, drawn - places.size());
    } else if (trigger && !isLocked(trigger->at) && !trigger->effects.empty() && m_random.chance(0.25)) {
        Action& action = m_random.among(trigger->effects).action;
        action = action == Action::Toggle ? Action::Extend : Action::Toggle;
    } else {
        move(level, *places[drawn]);
    }
}

} // namespace bw::rolling
