#include "core/rolling/rules.h"

namespace bw::rolling {
namespace {

constexpr std::size_t largestTable = 1 << 18;

struct Recorder {
    Transition& transition;

    void reach(const Block& mover) const { transition.route.push_back(mover.cells()); }
    void note(const EventKind* kind, const Block& where) const {
        transition.events.push_back({kind, where.cells()});
    }
};

void explainFall(const RollRules& rules, const Stance& stance, Transition& transition) {
    std::vector<Cell> gaps;
    std::vector<Cell> fragile;
    for (const Cell cell : transition.route.back())
        if (const Ground& ground = rules.groundAt(cell); !rules.isSolid(stance, ground))
            gaps.push_back(cell);
        else if (ground.tile == Tile::Fragile)
            fragile.push_back(cell);
    transition.refusal =
        gaps.empty()
            ? error(phrase("tile-breaks", "The fragile tile at %1 breaks.").with(fragile[0]), fragile[0])
            : error(phrase("block-falls", "The block falls at %1.").with(gaps[0]), gaps[0]);
    for (const Cell cell : gaps)
        if (rules.groundAt(cell).tile == Tile::Wall)
            transition.refusal =
                error(phrase("block-hits-wall", "The wall at %1 is in the way.").with(cell), cell);
    transition.events.push_back(gaps.empty() ? Event{&event::broke, fragile} : Event{&event::fell, gaps});
}

} // namespace

// A position's first words are the block. The stance's other members follow.
constexpr std::size_t blockWords = 6;

Stance stanceOf(const Position& position) {
    const auto number = [&](std::size_t index) { return int(position.words[index]); };
    Stance stance{{{number(0), number(1)}, {number(2), number(3)}, number(4), number(5) != 0},
                  position.words[blockWords]};
    stance.collected = position.words[blockWords + 1];
    std::copy_n(&position.words[blockWords + 2], stance.crumbled.size(), stance.crumbled.begin());
    return stance;
}

Position positionOf(const Stance& stance) {
    const auto& [first, last, height, isSplit] = stance.block;
    Position position{{Word(first.row), Word(first.column), Word(last.row), Word(last.column), Word(height),
                       Word(isSplit), stance.extended, stance.collected}};
    position.words.insert(position.words.end(), stance.crumbled.begin(), stance.crumbled.end());
    return position;
}

RollRules::RollRules(const Level& level, Use use, std::optional<Cell> forbiddenCell) : m_tiles(level.tiles) {
    m_grounds.reserve(allTiles.size());
    for (const Tile tile : allTiles)
        m_grounds.push_back({tile});
    for (std::size_t i = 0; i < level.bridges.size(); ++i)
        for (const Cell cell : level.bridges[i].cells)
            ownGround(cell).bridge = std::uint64_t(1) << i;
    for (const Switch& trigger : level.switches) {
        Ground& ground = ownGround(trigger.at);
        ground.trigger = trigger.kind;
        for (const Effect& effect : trigger.effects) {
            const std::uint64_t bit = std::uint64_t(1) << *level.findBridge(effect.bridge);
            const std::uint64_t cleared = effect.action == Action::Toggle ? 0 : bit;
            ground.keep &= ~cleared;
            ground.flip = (ground.flip & ~cleared) ^ (effect.action == Action::Retract ? 0 : bit);
        }
    }
    for (const Splitter& splitter : level.splitters)
        ownGround(splitter.at).sendsTo = Block::cubes(splitter.to[0], splitter.to[1]);
    for (const Teleporter& teleporter : level.teleporters)
        ownGround(teleporter.at).sendsTo = Block::on({&*teleporter.to, 1}, level.edges);
    for (std::size_t i = 0; i < level.gems.size(); ++i)
        m_allGems |= ownGround(level.gems[i]).gem = std::uint64_t(1) << i;
    const std::vector<Cell> crumbling = m_tiles.crumblingCells();
    for (std::size_t i = 0; i < crumbling.size(); ++i)
        ownGround(crumbling[i]).crumbling = std::uint8_t(i);
    m_hasCrumbling = !crumbling.empty();
    m_hasIce = m_tiles.count(Tile::Ice) != 0;
    if (forbiddenCell)
        ownGround(*forbiddenCell).isForbidden = true;
    if (!level.goal.empty())
        m_goal = Block::on(level.goal, level.edges);

    if (use == Use::OneRoll || level.size().area() > largestTable)
        return;
    m_table = Grid<std::uint32_t>(level.size());
    forEachCell(level.size(), [&](Cell cell) { m_table[cell] = std::uint32_t(m_tiles.indexAt(cell)); });
    for (const auto& [cell, ground] : m_owned)
        if (level.size().contains(cell))
            m_table[cell] = ground;
}

std::uint32_t RollRules::lookUp(Cell cell) const {
    const auto tile = std::uint32_t(m_tiles.indexAt(cell));
    const auto owned = allTiles[tile] == Tile::Void ? m_owned.end() : m_owned.find(cell);
    return owned == m_owned.end() ? tile : owned->second;
}

Ground& RollRules::ownGround(Cell cell) {
    const auto [entry, isNew] = m_owned.try_emplace(cell, m_grounds.size());
    return isNew ? m_grounds.emplace_back(Ground{m_tiles.at(cell)}) : m_grounds[entry->second];
}

Transition Level::play(const Position& position, const Move& move) const {
    const RollRules rules(*this, RollRules::Use::OneRoll);
    const Stance before = stanceOf(position);
    const Block& block = before.block;
    Transition transition{position};
    if (rules.isWon(before))
        transition.refusal = error(phrase("already-won", "The level is already won."));
    else if (move.path.size() != 1)
        transition.refusal = error(phrase("not-one-roll", "A move is exactly one roll."));
    else if (block.isSplit ? move.from != block.first && move.from != block.last : move.from.has_value())
        transition.refusal = error(
            phrase("wrong-cube", "A move names a cube when, and only when, the block is split."), move.from);
    if (!transition)
        return transition;

    Stance after = before;
    if (!rules.roll(after, move.path[0], move.from.value_or(block.first), Recorder{transition})) {
        explainFall(rules, before, transition);
        return transition;
    }
    for (std::size_t i = 0; i < bridges.size(); ++i)
        if (const std::uint64_t bit = std::uint64_t(1) << i; ((before.extended ^ after.extended) & bit) != 0)
            transition.events.push_back({(after.extended & bit) != 0 ? &event::extended : &event::retracted,
                                         bridges[i].cells, bridges[i].id});
    transition.to = positionOf(after);
    return transition;
}

Moves Level::stepsFrom(const Position& position, std::optional<Cell> forbidden) const {
    const RollRules rules(*this, RollRules::Use::OneRoll, forbidden);
    const Stance stance = stanceOf(position);
    Moves rolls;
    if (!rules.isWon(stance))
        rules.forEachRoll(stance, [&](Direction way, Cell cube, const Stance& /*next*/) {
            rolls.push_back({{}, stance.block.isSplit ? std::optional(cube) : std::nullopt, {way}});
        });
    return rolls;
}

bool Level::isWon(const Position& position) const {
    return RollRules(*this, RollRules::Use::OneRoll).isWon(stanceOf(position));
}

} // namespace bw::rolling
