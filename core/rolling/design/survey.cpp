#include "core/rolling/design/survey.h"

namespace bw::rolling {

Survey::Survey(Size size, bool withSplitters, const Study& study)
    : m_study(study),
      m_size(size),
      m_padded{size.rows + 2 * margin, size.columns + 2 * margin},
      m_groundOfCell(m_padded.area(), 0, study.memory()),
      m_seen(size.area() * (3 + (withSplitters ? size.area() : 0)), 0, study.memory()),
      m_queue(study.memory()) {}

Ground& Survey::ownGround(Cell cell) {
    m_groundOfCell[paddedIndex(cell)] = std::uint8_t(m_grounds.size());
    return m_grounds.emplace_back(Ground{Tile::Floor});
}

void Survey::readGround(const Level& level) {
    m_grounds = {{Tile::Void}, {Tile::Fragile}, {Tile::Floor}};
    forEachCell(m_size, [&](Cell cell) {
        const Tile tile = level.tiles.at(cell);
        m_groundOfCell[paddedIndex(cell)] = std::uint8_t(int(tile != Tile::Void) + int(tile == Tile::Floor));
    });
    for (std::size_t i = 0; i < level.bridges.size(); ++i)
        for (const Cell cell : level.bridges[i].cells)
            ownGround(cell).bridge = std::uint64_t(1) << i;
    for (const Switch& trigger : level.switches)
        ownGround(trigger.at).addSwitch(level, trigger);
    for (const Splitter& splitter : level.splitters)
        ownGround(splitter.at).splitsInto = Block::on(splitter.to[0], splitter.to[1]);
}

std::size_t Survey::slotOf(Block block) const {
    const Cell gap = block.second - block.first;
    const std::size_t form =
        block.isSplit() ? 3 + m_size.indexOf(block.second) : std::size_t(gap.row * 2 + gap.column);
    return form * m_size.area() + m_size.indexOf(block.first);
}

inline void Survey::visit(const Stance& stance, int rolls) {
    std::uint8_t& seen = m_seen[slotOf(stance.block)];
    const auto bit = std::uint8_t(1U << stance.extended);
    if ((seen & bit) != 0)
        return;
    if (seen == 0 && stance.block.isStanding())
        m_rollsToStand[stance.block.first] = rolls;
    seen |= bit;
    m_queue.push_back(stance);
}

void Survey::run(const Level& level) {
    for (const Stance& stance : m_queue)
        m_seen[slotOf(stance.block)] = 0;
    m_queue.clear();
    m_rollsToStand = Grid<int>(m_size, -1);
    readGround(level);

    const auto groundAt = [this](Cell cell) -> const Ground& {
        return m_grounds[m_groundOfCell[paddedIndex(cell)]];
    };
    visit(stanceOf(level.startPosition()), 0);
    std::size_t next = 0;
    for (int rolls = 1; next < m_queue.size(); ++rolls)
        for (const std::size_t layerEnd = m_queue.size(); next < layerEnd; ++next) {
            const Stance stance = m_queue[next];
            for (const Cell cube : {stance.block.first, stance.block.second}) {
                for (const Direction direction : allDirections)
                    if (const std::optional<Stance> landed = roll(stance, direction, cube, groundAt))
                        visit(*landed, rolls);
                if (!stance.block.isSplit())
                    break;
            }
            if (next % 65536 == 65535 && m_study.options().cancel.isCancelled())
                throw Interrupted{StopCause::Cancelled};
        }
}

void Survey::markTouched(Grid<std::uint8_t>& touched) const {
    for (const Stance& stance : m_queue)
        touched[stance.block.first] = touched[stance.block.second] = 1;
}

} // namespace bw::rolling
