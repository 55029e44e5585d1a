#include "core/sliding/design/layout_mutator.h"

#include "core/analysis/goal_distances.h"
#include "core/design/family_design.h"
#include "core/search/random.h"
#include "core/sliding/design/changes.h"
#include "core/sliding/design/door_mechanics.h"
#include "core/sliding/design/placements.h"
#include "core/sliding/rules.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// The bytes of graph to expect for each position that a solver visits.
constexpr std::size_t roomPerPosition = 170;
constexpr int mostScreenings = 25;

class SlidingMutator final : public Mutator {
public:
    SlidingMutator(const Context& context, LayoutStyle style)
        : m_order(context.order),
          m_study(context.study),
          m_random(context.random),
          m_style(std::move(style)),
          m_graphBytes(m_style.graphBytes << unsigned(std::min(context.failures / 8, 4))) {
        if (m_order.asksFor("walls"))
            m_obstacles.push_back(Tile::Wall);
        if (m_order.asksFor("gates"))
            m_obstacles.push_back(Tile::Gate);
    }

    Candidate fresh() override {
        Level level = m_style.bare;
        if (m_order.model)
            return rearranged(level, m_random.chance(0.7) ? maxPieces : 3);
        for (const Tile tile : m_obstacles)
            toggleObstacle(level, tile);
        addPieces(level, m_style.firstPieces);
        return measured(level, false);
    }

    Candidate varied(const Candidate& candidate) override {
        if (m_order.model)
            return rearranged(static_cast<const Level&>(*candidate.layout),
                              1 + m_random.below<std::size_t>(4));
        for (int tries = 0; tries < mostScreenings; ++tries)
            if (const Level level = changed(static_cast<const Level&>(*candidate.layout));
                isPromising(level, candidate))
                return measured(level, false);
        return {};
    }

    int idleMechanics(const Candidate& candidate, int /*mostOfInterest*/) override {
        return int(std::ranges::count_if(m_obstacles, [&](Tile tile) {
            Level plain = static_cast<const Level&>(*candidate.level);
            forEachCell(plain.size(), [&](Cell cell) {
                if (plain.board[cell] == tile)
                    plain.board[cell] = Tile::Floor;
            });
            // Taking an obstacle away can only shorten a solution.
            return solve(plain, m_study.trial(m_graphBytes)).length.value_or(candidate.length) ==
                   candidate.length;
        }));
    }

    LevelPtr finished(const Candidate& candidate, bool another) override {
        const Candidate other =
            another ? measured(static_cast<const Level&>(*candidate.level), true) : Candidate();
        const bool otherWillDo =
            other.length >= m_order.leastLength.value_or(1) && idleMechanics(other, 0) == 0;
        auto level =
            std::make_shared<Level>(static_cast<const Level&>(*(otherWillDo ? other : candidate).level));
        if (m_order.model)
            return level;
        nameInOrder(*level, 1);
        return level;
    }

private:
    Candidate rearranged(Level level, std::size_t pieces) {
        return movePiecesAtRandom(level, pieces, m_random) ? measured(level, false) : Candidate();
    }

    Level changed(const Level& layout) {
        Level level = layout;
        const auto removed =
            m_style.isPacked ? 1 + m_random.below<std::size_t>(4) : m_random.below<std::size_t>(3);
        removePieces(level, removed);
        if (!m_obstacles.empty() && m_random.chance(0.3))
            toggleObstacle(level, m_random.among(m_obstacles));
        addPieces(level,
                  m_style.isPacked ? maxPieces : std::max<std::size_t>(removed + m_random.below(3U), 2) - 1);
        return level;
    }

    /// Most changes spoil a layout, which solving it shows far sooner than listing its graph.
    bool isPromising(const Level& layout, const Candidate& parent) const {
        const FamilyDesign& design = designOf(layout);
        if (design.fingerprint(layout) == design.fingerprint(*parent.layout))
            return false;
        if (!m_style.isScreened)
            return true;
        const Verdict verdict = solve(layout, m_study.trial(m_graphBytes));
        return verdict.length >= parent.length * 7 / 10 && verdict.states < m_graphBytes / roomPerPosition;
    }

    void toggleObstacle(Level& level, Tile tile) {
        const std::vector<Cell> empty = emptyFloor(level, m_random);
        forEachCell(level.size(), [&](Cell cell) {
            if (level.board[cell] == tile && m_random.chance(0.5))
                level.board[cell] = Tile::Floor;
        });
        if (!empty.empty() &&
            (tile == Tile::Gate || !level.pieces[0].shape.contains(empty[0] - level.goals[0].at)))
            level.board[empty[0]] = tile;
    }

    /// In a packed board only a hole of several cells can be filled in another way, so neighbours go
    /// together.
    void removePieces(Level& level, std::size_t count) {
        Cell centre = m_random.cellOf(level.size());
        for (; count > 0 && level.pieces.size() > 1; --count) {
            level.pieces.erase(
                std::ranges::min_element(level.pieces.begin() + 1, level.pieces.end(), {},
                                         [&](const Piece& piece) { return distance(piece.at, centre); }));
            if (!m_style.isPacked)
                centre = m_random.cellOf(level.size());
        }
    }

    /// A car in the way out could never leave it.
    static bool sharesLane(const Piece& piece, const Piece& target) {
        return target.axis == Axis::Horizontal && piece.axis == Axis::Horizontal &&
               piece.at.row == target.at.row;
    }

    void addPieces(Level& level, std::size_t count) {
        Board board(level);
        const std::vector<Cell> empty = emptyFloor(level, m_random);
        const std::size_t spare = m_random.chance(0.8) ? 2 : 3 + m_random.below(empty.size() / 8 + 2);
        std::size_t left = empty.size();
        for (std::size_t tries = 0; tries < 12 * empty.size() && count > 0 && left > spare; ++tries) {
            Piece piece = m_random.among(m_style.kinds);
            piece.at = empty[tries % empty.size()] - m_random.among(piece.shape.cells());
            if (left < spare + piece.shape.cells().size() || !board.fits(piece, piece.at) ||
                sharesLane(piece, level.pieces[0]) || level.pieces.size() == maxPieces)
                continue;
            piece.id = std::to_string(m_piecesMade++);

            left -= piece.shape.cells().size();
            level.pieces.push_back(std::move(piece));
            board.place(level.pieces.size() - 1, level.pieces.back().at);
            --count;
        }
    }

    /// One of the farthest positions that the order allows; with `anyLongEnough`, one of all that it does.
    PositionGraph::Node chooseStart(const GoalDistances& distances, bool anyLongEnough) {
        const auto lengthFrom = [&](PositionGraph::Node node) { return Length(distances[node]); };
        const std::span<const PositionGraph::Node> living = distances.living();
        const auto end = std::ranges::upper_bound(living, m_order.mostLength, {}, lengthFrom);
        const Length longest = lengthFrom(*(end - 1));
        const Length least = anyLongEnough ? std::min(m_order.leastLength.value_or(1), longest) : longest;
        const std::span choices(std::ranges::lower_bound(living, least, {}, lengthFrom), end);
        return m_random.among(choices);
    }

    /// Follows a solution for some of its way. A change there upsets other parts of it than one at the start.
    PositionGraph::Node someWayOn(const PositionGraph& graph, const GoalDistances& distances,
                                  PositionGraph::Node node) {
        const std::uint32_t length = distances[node];
        const std::uint32_t steps = m_random.below(length * 3 / (m_style.isScreened ? 10 : 2) + 1);
        const std::uint32_t stop = length - std::min(steps, length);
        while (distances[node] > stop && node < graph.expandedCount())
            node = std::ranges::min(graph.successors(node), {}, [&](auto next) { return distances[next]; });
        return node;
    }

    /// Where moves cannot be undone, few of the graph's positions would do as a start.
    Candidate measuredAsItIs(const Level& layout) const {
        const Length length = solve(layout, m_study.trial(m_graphBytes)).length.value_or(0);
        if (length == 0 || length > m_order.mostLength)
            return {};
        const LevelPtr level = layout.clone();
        // A move that only takes a piece out is no puzzle.
        return {level, length, level, 0.5 * double(std::ranges::count_if(layout.goals, &Goal::out))};
    }

    Candidate measured(const Level& layout, bool anyLongEnough) {
        if (!layout.traits().isReversible)
            return measuredAsItIs(layout);
        const Study step(m_study.trial(2 * m_graphBytes));
        const auto explored = explore(layout, step.trial(m_graphBytes));
        if (!explored)
            throw Interrupted{StopCause::Memory};
        const PositionGraph& graph = **explored;
        const GoalDistances distances(layout, graph, step);
        if (distances.living().empty())
            return {};
        const PositionGraph::Node start = chooseStart(distances, anyLongEnough);
        Candidate candidate{layout.startingAt(graph.position(start)), distances[start],
                            layout.startingAt(graph.position(someWayOn(graph, distances, start)))};
        if (graph.stoppedBy() != StopCause::None)
            candidate.length = solve(*candidate.level, step.trial(m_graphBytes)).length.value_or(0);
        return candidate.length > 0 ? candidate : Candidate();
    }

    const Order& m_order;
    const Study& m_study;
    Random& m_random;
    LayoutStyle m_style;
    std::size_t m_graphBytes;
    std::vector<Tile> m_obstacles;
    std::size_t m_piecesMade = 0;
};

} // namespace

std::unique_ptr<Mutator> makeMutator(const Mutator::Context& context, LayoutStyle style) {
    return std::make_unique<SlidingMutator>(context, std::move(style));
}

} // namespace bw::sliding
