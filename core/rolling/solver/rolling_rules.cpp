#include "core/rolling/solver/rolling_rules.h"

namespace bw::rolling {

RollingRules::RollingRules(const Level& level, const Restriction& restriction)
    : m_tiles(level.tiles),
      m_special(level.size()),
      m_start(stanceOf(level.startPosition())),
      m_goal(*level.goal),
      m_words(level.bridges.size() + blockBits <= 64 ? 1 : 2) {
    for (std::size_t i = 0; i < level.bridges.size(); ++i)
        for (const Cell cell : level.bridges[i].cells)
            specialGround(cell).bridge = std::uint64_t(1) << i;
    for (const Switch& trigger : level.switches)
        specialGround(trigger.at).addSwitch(level, trigger);
    for (const Splitter& splitter : level.splitters)
        specialGround(splitter.at).splitsInto = Block::on(splitter.to[0], splitter.to[1]);
    if (restriction.forbiddenCell)
        m_tiles.set(*restriction.forbiddenCell, Tile::Void);
}

Ground& RollingRules::specialGround(Cell cell) {
    m_special.set(cell, Tile::Floor);
    return m_grounds.try_emplace(m_tiles.size().indexOf(cell), Ground{Tile::Floor}).first->second;
}

const Ground& RollingRules::groundAt(Cell cell) const {
    static constexpr Ground nothing{Tile::Void};
    static constexpr Ground fragile{Tile::Fragile};
    static constexpr Ground floor{Tile::Floor};
    const Tile tile = m_tiles.at(cell);
    if (tile != Tile::Floor)
        return tile == Tile::Void ? nothing : fragile;
    return m_special.at(cell) == Tile::Void ? floor : m_grounds.at(m_tiles.size().indexOf(cell));
}

std::array<Word, 2> RollingRules::pack(const Stance& stance) const {
    Word cells = 0;
    for (const Cell cell : {stance.block.first, stance.block.second})
        cells = (((cells << coordinateBits) | Word(cell.row)) << coordinateBits) | Word(cell.column);
    return {cells | (stance.extended << blockBits), stance.extended};
}

Stance RollingRules::unpack(State state) const {
    const auto field = [&](unsigned number) {
        return int((state[0] >> (number * coordinateBits)) % (1U << coordinateBits));
    };
    return {{{field(3), field(2)}, {field(1), field(0)}}, m_words == 1 ? state[0] >> blockBits : state[1]};
}

std::vector<Word> RollingRules::start() const {
    const std::array<Word, 2> words = pack(m_start);
    return {words.begin(), words.begin() + std::ptrdiff_t(m_words)};
}

std::uint32_t RollingRules::remoteness(State state) const {
    const Block block = unpack(state).block;
    return std::uint32_t(distance(block.first, m_goal) + distance(block.second, m_goal));
}

Moves RollingRules::movesAlong(std::span<const State> path) const {
    Moves moves;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Stance before = unpack(path[i - 1]);
        Move& move = moves.emplace_back();
        forEachRoll(before, [&](Direction direction, Cell cube, const Stance& next) {
            if (next != unpack(path[i]))
                return;
            move.path = {direction};
            if (before.block.isSplit())
                move.from = cube;
        });
    }
    return moves;
}

} // namespace bw::rolling
