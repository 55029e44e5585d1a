#include "core/sliding/design/tile_shuffler.h"

#include "core/sliding/design/number_tiles.h"

namespace bw::sliding {
namespace {

/// Beyond the 15-puzzle a full shuffle cannot be proven. Taking tiles only away from home keeps the solution
/// near their distances, which makes the proof quick.
constexpr std::size_t largestFullyShuffled = 16;
constexpr Length usualOutwardSteps = 40;

class TileShuffler final : public Mutator {
public:
    explicit TileShuffler(const Context& context)
        : m_order(context.order), m_study(context.study), m_random(context.random) {}

    Candidate fresh() override {
        Level level = numberTiles(m_order.size);
        level.metric = Metric::Step;
        if (m_order.leastLength)
            walk(level,
                 *m_order.leastLength +
                     m_random.below(std::min<Length>(m_order.mostLength - *m_order.leastLength, 5) + 1),
                 true);
        else if (m_order.size.area() <= largestFullyShuffled)
            walk(level, 1000 + m_random.below(100), false);
        else
            walk(level, usualOutwardSteps, true);
        return measured(level);
    }

    Candidate varied(const Candidate& candidate) override {
        // With no length to reach, any shuffle will do.
        if (!m_order.leastLength)
            return {};
        Level level = static_cast<const Level&>(*candidate.level);
        walk(level, std::min<Length>(*m_order.leastLength - candidate.length + m_random.below(3), 40),
             m_random.chance(0.7));
        return measured(level);
    }

    int idleMechanics(const Candidate& /*candidate*/, int /*mostOfInterest*/) override { return 0; }
    LevelPtr finished(const Candidate& candidate, bool /*another*/) override { return candidate.level; }

private:
    /// Never undoes the last step. With `outward`, takes a tile nearer home only where no other can move.
    void walk(Level& level, Length steps, bool outward) {
        constexpr std::size_t none = maxPieces;
        Grid<std::size_t> tileOn(m_order.size, none);
        for (std::size_t tile = 0; tile < level.pieces.size(); ++tile)
            tileOn[level.pieces[tile].at] = tile;
        Cell blank;
        forEachCell(m_order.size, [&](Cell cell) { blank = tileOn[cell] == none ? cell : blank; });
        std::size_t last = none;
        for (steps = std::min<Length>(steps, 10'000); steps > 0; --steps) {
            std::vector<std::size_t> movable;
            for (const Direction direction : allDirections)
                if (const std::size_t tile = tileOn.valueOr(blank + direction, none);
                    tile != none && tile != last)
                    movable.push_back(tile);
            m_random.shuffle(movable);
            last = outward
                       ? std::ranges::max(movable, {},
                                          [&](std::size_t tile) {
                                              return distance(blank, level.goals[tile].at) >
                                                     distance(level.pieces[tile].at, level.goals[tile].at);
                                          })
                       : movable[0];
            std::swap(tileOn[blank], tileOn[level.pieces[last].at]);
            std::swap(blank, level.pieces[last].at);
        }
    }

    Candidate measured(const Level& level) const {
        const Length length = solve(level, m_study.trial(m_study.memory().limit())).length.value_or(0);
        return length > 0 && length <= m_order.mostLength ? Candidate{level.clone(), length} : Candidate();
    }

    const Order& m_order;
    const Study& m_study;
    Random& m_random;
};

} // namespace

std::unique_ptr<Mutator> makeTileShuffler(const Mutator::Context& context) {
    return std::make_unique<TileShuffler>(context);
}

} // namespace bw::sliding
