#include "editor/rolling/painting/block_motion.h"

#include "editor/painting/drawing.h"
#include "editor/rolling/painting/terrain_scene.h"

namespace bw::rolling {
namespace {

constexpr double goalDepth = 1.3;
constexpr double fallDepth = 7;
/// After this much of a fall's sequel the block is gone, and comes back where it was.
constexpr double fallShare = 0.75;

QRectF footprint(Block block) {
    return squareOf(block.first) | squareOf(block.second);
}

Solid solidOn(Block block, bool isCube) {
    return {footprint(block), 0, block.isStanding() && !isCube ? 2.0 : 1.0};
}

/// The middle of the side of `base` that faces `direction`.
QPointF edgeOf(const QRectF& base, Direction direction) {
    const Cell step = offsetOf(direction);
    return base.center() + QPointF(step.column * base.width(), step.row * base.height()) / 2;
}

} // namespace

std::vector<Body> bodiesAtRest(Block block) {
    if (!block.isSplit())
        return {{solidOn(block, false)}};
    return {{solidOn({block.first, block.first}, true)}, {solidOn({block.second, block.second}, true)}};
}

BlockMotion::BlockMotion(const Level& level, const Frame& frame)
    : m_level(level),
      m_frame(frame),
      m_from(stanceOf(frame.from)),
      m_to(stanceOf(frame.to)),
      m_mover(m_from.block),
      m_landed(m_to.block) {
    if (!frame.move)
        return;
    if (const std::optional<Cell> cube = frame.move->from)
        m_mover = {*cube, *cube};
    m_landed = landing(m_from.block, frame.move->path.front(), m_mover.first);
    if (frame.refused)
        m_sequelSeconds = 0.95;
    else if (level.isWon(frame.to) || (m_to.block.isSplit() && !m_from.block.isSplit()))
        m_sequelSeconds = 0.5;
    else if (m_from.extended != m_to.extended)
        m_sequelSeconds = 0.28;
}

double BlockMotion::seconds() const {
    return rollSeconds + m_sequelSeconds;
}

double BlockMotion::sequelProgress() const {
    return m_sequelSeconds > 0 ? phase(m_frame.progress * seconds(), rollSeconds, seconds()) : 1;
}

double BlockMotion::fallProgress() const {
    return phase(sequelProgress(), 0, fallShare);
}

double BlockMotion::extension(std::size_t bridge) const {
    const double before = isExtended(m_from.extended, bridge) ? 1 : 0;
    const double after = isExtended(m_to.extended, bridge) ? 1 : 0;
    return before + (after - before) * eased(sequelProgress());
}

bool BlockMotion::isSolid(Cell cell) const {
    for (std::size_t i = 0; i < m_level.bridges.size(); ++i)
        if (!isExtended(m_from.extended, i) && std::ranges::count(m_level.bridges[i].cells, cell) != 0)
            return false;
    return m_level.tiles.at(cell) != Tile::Void;
}

std::optional<Block> BlockMotion::gap() const {
    if (!m_frame.refused || rollProgress() < 1 || fallProgress() >= 1)
        return std::nullopt;
    if (isSolid(m_landed.first) == isSolid(m_landed.second))
        return m_landed;
    const Cell open = isSolid(m_landed.first) ? m_landed.second : m_landed.first;
    return Block{open, open};
}

std::optional<Cell> BlockMotion::brokenTile() const {
    const std::optional<Block> open = gap();
    return open && isSolid(open->first) ? std::optional(open->first) : std::nullopt;
}

std::vector<Body> BlockMotion::shards() const {
    std::vector<Body> shards;
    const std::optional<Cell> tile = brokenTile();
    const double time = fallProgress();
    for (int i = 0; tile && i < 4; ++i) {
        const QRectF quarter(pointOf(*tile) + pointOf({i / 2, i % 2}) / 2, QSizeF(0.5, 0.5));
        const Solid shard =
            Solid(grown(quarter, -0.03), -0.1, 0)
                .tipped(quarter.center(), allDirections[std::size_t(i)], time * (260 + 50 * i))
                .moved((quarter.center() - centreOf(*tile)) * 6 * time,
                       time * (2.5 + 0.3 * i) - fallDepth * time * time);
        shards.push_back({shard, 1 - phase(time, 0.6, 1), 0, true});
    }
    return shards;
}

Body BlockMotion::fallingBody() const {
    const Block open = *gap();
    Solid solid = solidOn(m_landed, m_from.block.isSplit());
    double time = fallProgress();
    if (open != m_landed) {
        // Half of it is held up, so first it tips over that edge.
        const Cell held = open.first == m_landed.first ? m_landed.second : m_landed.first;
        const Direction over = *std::ranges::find(allDirections, open.first - held, offsetOf);
        const double tip = phase(time, 0, 0.4);
        solid = solid.tipped(footprint(m_landed).center(), over, 90 * tip * tip);
        time = phase(time, 0.32, 1);
    } else if (!brokenTile()) {
        const Direction onwards = m_frame.move->path.front();
        solid = solid.tipped(footprint(m_landed).center(), onwards, 70 * time * time);
    }
    return {solid.moved({}, -fallDepth * time * (0.2 + 0.8 * time)), 1 - phase(time, 0.55, 1), 0, true};
}

std::vector<Body> BlockMotion::flyingCubes() const {
    const double flight = eased(sequelProgress());
    const auto cube = [&](Cell to, double bottom) {
        const double height = bottom * (1 - flight) + (3 + 2 * bottom) * flight * (1 - flight);
        return Body{solidOn(m_landed, true).moved(pointOf(to - m_landed.first) * flight, height)};
    };
    return {cube(m_to.block.first, 1), cube(m_to.block.second, 0)};
}

std::vector<Body> BlockMotion::settled(Block block) const {
    std::vector<Body> bodies = bodiesAtRest(block);
    if (block.isSplit() && m_frame.held)
        bodies[1 - *m_frame.held].waiting = true;
    if (m_level.isWon(m_frame.to)) {
        Body& body = bodies.front();
        body.home = eased(sequelProgress());
        body.solid = body.solid.moved({}, -goalDepth * body.home);
    }
    return bodies;
}

std::vector<Body> BlockMotion::bodies() const {
    if (!m_frame.move)
        return settled(m_to.block);

    const bool split = m_from.block.isSplit();
    std::vector<Body> bodies;
    if (rollProgress() < 1) {
        const Direction direction = m_frame.move->path.front();
        // It gathers speed as it topples.
        const double degrees = 90 * rollProgress() * (0.55 + 0.45 * rollProgress());
        bodies.push_back(
            {solidOn(m_mover, split).tipped(edgeOf(footprint(m_mover), direction), direction, degrees)});
    } else if (gap()) {
        bodies.push_back(fallingBody());
    } else if (m_frame.refused) {
        const double back = eased(phase(sequelProgress(), fallShare, 1));
        bodies.push_back({solidOn(m_mover, split).moved({}, 1 - back), back});
    } else {
        return !split && m_to.block.isSplit() && m_frame.progress < 1 ? flyingCubes() : settled(m_to.block);
    }
    if (split) {
        const Cell resting = m_mover.first == m_from.block.first ? m_from.block.second : m_from.block.first;
        bodies.push_back({solidOn({resting, resting}, true), 1, 0, false, m_frame.held.has_value()});
    }
    return bodies;
}

QPointF BlockMotion::centre() const {
    QPointF end = footprint(m_to.block).center();
    if (m_frame.move && m_from.block.isSplit())
        end = footprint(m_frame.refused ? m_mover : m_landed).center();
    else if (m_to.block.isSplit())
        end = centreOf(m_frame.to.cells[m_frame.held.value_or(0)]);
    const QPointF begin = m_frame.move ? footprint(m_mover).center() : end;
    return begin + (end - begin) * m_frame.progress;
}

} // namespace bw::rolling
