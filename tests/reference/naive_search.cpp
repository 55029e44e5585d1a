#include "tests/reference/naive_search.h"

#include "core/rolling/level.h"
#include "core/sliding/level.h"

#include <algorithm>
#include <map>
#include <set>

namespace bw::testing {
namespace {

class NaiveSliding {
public:
    using State = sliding::Corners;

    NaiveSliding(const sliding::Level& level, Metric metric, const Restriction& restriction)
        : m_level(level), m_metric(metric), m_restriction(restriction) {}

    State start() const { return sorted(sliding::cornersOf(m_level.startPosition())); }

    bool isGoal(const State& state) const {
        return std::ranges::all_of(m_level.goals, [&](const sliding::Goal& goal) {
            const std::size_t named = *m_level.findPiece(goal.piece);
            bool isMet = goal.out ? !state[named] : state[named] == goal.at;
            for (std::size_t i = 0; goal.orAlike && i < state.size(); ++i)
                isMet |= state[i] == goal.at && m_level.pieces[i].isAlike(m_level.pieces[named]);
            return isMet;
        });
    }

    std::set<State> successors(const State& state) const {
        std::set<State> found;
        for (std::size_t piece = 0; piece < state.size(); ++piece)
            for (const std::optional<Cell> place : reach(state, piece)) {
                State next = state;
                next[piece] = place;
                found.insert(sorted(next));
            }
        return found;
    }

private:
    struct Stepped {
        std::optional<Cell> to;
        bool touchesForbidden;
    };

    /// 0 if no goal names it, 1 if one only wants it out, and more if it keeps its name.
    int standing(const sliding::Piece& piece) const {
        int rank = piece.id == m_restriction.frozenPiece ? 2 : 0;
        for (const auto& goal : m_level.goals)
            if (goal.piece == piece.id && !goal.orAlike)
                rank = std::max(rank, goal.out ? 1 : 2);
        return rank;
    }

    State sorted(State state) const {
        const auto& pieces = m_level.pieces;
        for (std::size_t a = 0; a < state.size(); ++a)
            for (std::size_t b = a + 1; b < state.size(); ++b)
                if (state[b] < state[a] && pieces[a].isAlike(pieces[b]) && standing(pieces[a]) < 2 &&
                    standing(pieces[a]) == standing(pieces[b]))
                    std::swap(state[a], state[b]);
        return state;
    }

    bool isFenced(Cell a, Cell b) const {
        return std::ranges::any_of(m_level.fences, [&](const auto& fence) {
            return fence == std::array{a, b} || fence == std::array{b, a};
        });
    }

    std::optional<Stepped> step(const sliding::Piece& piece, Cell at, Direction way,
                                const Grid<int>& taken) const {
        const auto passesDoor = [&](Cell cell) {
            return std::ranges::any_of(m_level.doors, [&](const auto& door) {
                return door.way == way && std::ranges::count(door.cells, cell) != 0 &&
                       (door.team.empty() || door.team == piece.team);
            });
        };
        if (!allows(piece.axis, way))
            return std::nullopt;
        std::vector<Cell> cells = piece.cellsAt(at);
        const bool leaves = std::ranges::any_of(cells, passesDoor);
        Stepped stepped{leaves ? std::nullopt : std::optional(at + way), false};
        do {
            std::erase_if(cells, passesDoor);
            for (Cell& cell : cells) {
                if (!piece.mayCover(m_level.tileAt(cell + way)) || taken[cell + way] ||
                    isFenced(cell, cell + way))
                    return std::nullopt;
                cell = cell + way;
                stepped.touchesForbidden |= cell == m_restriction.forbiddenCell;
            }
            for (const auto& [a, b] : m_level.fences)
                if (std::ranges::count(cells, a) != 0 && std::ranges::count(cells, b) != 0)
                    return std::nullopt;
        } while (leaves && !cells.empty());
        return stepped;
    }

    State reach(const State& state, std::size_t mover) const {
        const sliding::Piece& piece = m_level.pieces[mover];
        if (piece.id == m_restriction.frozenPiece || !state[mover] ||
            std::count(state.begin(), state.end(), std::nullopt) < piece.after)
            return {};
        Grid<int> taken(m_level.size());
        for (std::size_t other = 0; other < state.size(); ++other)
            if (other != mover && state[other])
                for (const Cell offset : m_level.pieces[other].shape.cells())
                    taken[*state[other] + offset] = 1;
        State places{state[mover]};
        for (std::size_t i = 0; i < (m_metric == Metric::Move && !piece.glides ? places.size() : 1); ++i)
            for (const Direction way : allDirections) {
                State run{places[i]};
                bool isForbidden = false;
                while (run.back() && !isForbidden &&
                       (run.size() == 1 || piece.glides || m_metric == Metric::Slide)) {
                    const std::optional<Stepped> next = step(piece, *run.back(), way, taken);
                    if (!next)
                        break;
                    isForbidden = next->touchesForbidden;
                    if (!isForbidden)
                        run.push_back(next->to);
                }
                if (piece.glides)
                    run = {isForbidden ? places[0] : run.back()};
                for (const std::optional<Cell> place : run)
                    if (std::ranges::count(places, place) == 0)
                        places.push_back(place);
            }
        places.erase(places.begin());
        return places;
    }

    const sliding::Level& m_level;
    Metric m_metric;
    const Restriction& m_restriction;
};

class NaiveRolling {
public:
    struct State {
        std::set<Cell> cells;
        std::set<std::string> extended;
        std::set<Cell> crumbled;
        std::set<Cell> gemsLeft;

        friend auto operator<=>(const State&, const State&) = default;
    };

    NaiveRolling(const rolling::Level& level, const Restriction& restriction)
        : m_level(level), m_edges(level.edges), m_restriction(restriction) {
        std::ranges::sort(m_edges);
    }

    State start() const {
        State state{
            {m_level.start.begin(), m_level.start.end()}, {}, {}, {m_level.gems.begin(), m_level.gems.end()}};
        for (const auto& bridge : m_level.bridges)
            if (bridge.extended)
                state.extended.insert(bridge.id);
        return state;
    }

    bool isGoal(const State& state) const {
        return state.gemsLeft.empty() && state.cells == std::set(m_level.goal.begin(), m_level.goal.end());
    }

    std::set<State> successors(const State& state) const {
        std::set<State> found;
        if (isGoal(state))
            return found;
        const Cell a = *state.cells.begin();
        const Cell b = *state.cells.rbegin();
        for (const Direction way : allDirections)
            if (state.cells.size() == 2 && distance(a, b) > 1) {
                roll(state, {a}, 1, way, b, found);
                roll(state, {b}, 1, way, a, found);
            } else {
                roll(state, state.cells, m_edges[0] * m_edges[1] * m_edges[2] / int(state.cells.size()), way,
                     std::nullopt, found);
            }
        found.erase(state);
        return found;
    }

private:
    bool holds(const State& state, Cell cell, bool standing) const {
        for (const auto& bridge : m_level.bridges)
            if (std::ranges::count(bridge.cells, cell) != 0 && !state.extended.contains(bridge.id))
                return false;
        const rolling::Tile tile = m_level.tiles.at(cell);
        return tile != rolling::Tile::Void && tile != rolling::Tile::Wall &&
               (tile != rolling::Tile::Fragile || !standing) && !state.crumbled.contains(cell) &&
               cell != m_restriction.forbiddenCell;
    }

    static void fire(const rolling::Switch& trigger, std::set<std::string>& extended) {
        for (const auto& effect : trigger.effects) {
            const bool wasOut = extended.erase(effect.bridge) != 0;
            if (effect.action == rolling::Action::Extend ||
                (effect.action == rolling::Action::Toggle && !wasOut))
                extended.insert(effect.bridge);
        }
    }

    /// Where the mover comes to rest.
    std::vector<Cell> landing(const std::set<Cell>& mover, int height, Direction way,
                              std::optional<Cell> resting) const {
        std::vector<Cell> landed;
        for (Cell cell : mover)
            if (!mover.contains(cell + way))
                for (int i = 0; i < height; ++i)
                    landed.push_back(cell = cell + way);
        const auto slides = [&](Cell cell) {
            return m_level.tiles.at(cell) == rolling::Tile::Ice && cell != m_restriction.forbiddenCell &&
                   m_level.tiles.at(cell + way) != rolling::Tile::Wall && cell + way != resting;
        };
        while (std::ranges::all_of(landed, slides))
            for (Cell& cell : landed)
                cell = cell + way;
        return landed;
    }

    void roll(const State& state, const std::set<Cell>& mover, int height, Direction way,
              std::optional<Cell> resting, std::set<State>& found) const {
        std::vector<Cell> landed = landing(mover, height, way, resting);
        const bool standing =
            !resting && m_edges[0] < m_edges[2] && int(landed.size()) == m_edges[0] * m_edges[1];
        if (!std::ranges::all_of(landed, [&](Cell cell) { return holds(state, cell, standing); }))
            return;
        std::ranges::sort(landed, {}, [](Cell cell) { return Cell{-cell.row, cell.column}; });
        State next = state;
        next.cells = {landed.begin(), landed.end()};
        for (const Cell cell : landed) {
            next.gemsLeft.erase(cell);
            for (const auto& trigger : m_level.switches)
                if (trigger.at == cell && (standing || trigger.kind == rolling::SwitchKind::Soft))
                    fire(trigger, next.extended);
        }
        for (const Cell cell : mover)
            if (m_level.tiles.at(cell) == rolling::Tile::Crumbling)
                next.crumbled.insert(cell);
        const bool isOnOneCell = landed.size() == 1 && !resting;
        for (const auto& splitter : m_level.splitters)
            if (isOnOneCell && splitter.at == landed[0])
                next.cells = {splitter.to[0], splitter.to[1]};
        for (const auto& teleporter : m_level.teleporters)
            if (isOnOneCell && teleporter.at == landed[0])
                next.cells = {*teleporter.to};
        if (m_restriction.forbiddenCell && next.cells.contains(*m_restriction.forbiddenCell))
            return;
        if (resting)
            next.cells.insert(*resting);
        found.insert(next);
    }

    const rolling::Level& m_level;
    rolling::Edges m_edges;
    const Restriction& m_restriction;
};

template <class Rules>
std::optional<NaiveGraph> walk(const Rules& rules, std::size_t mostStates, bool stopAtGoal) {
    std::vector<typename Rules::State> states{rules.start()};
    std::map<typename Rules::State, std::size_t> numbers{{states[0], 0}};
    NaiveGraph graph{{}, {0}, {}};
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (states.size() > mostStates)
            return std::nullopt;
        graph.isGoal.push_back(rules.isGoal(states[i]));
        if (stopAtGoal && graph.isGoal.back())
            break;
        graph.successors.emplace_back();
        for (const auto& next : rules.successors(states[i])) {
            const auto [entry, isNew] = numbers.emplace(next, states.size());
            if (isNew) {
                states.push_back(next);
                graph.depth.push_back(graph.depth[i] + 1);
            }
            graph.successors[i].push_back(entry->second);
        }
    }
    return graph;
}

} // namespace

std::optional<Length> NaiveGraph::shortest() const {
    const auto goal = std::find(isGoal.begin(), isGoal.end(), true);
    return goal == isGoal.end() ? std::nullopt : std::optional(depth[std::size_t(goal - isGoal.begin())]);
}

std::optional<NaiveGraph> naiveGraph(const Level& level, Metric metric, const Restriction& restriction,
                                     std::size_t mostStates, bool stopAtGoal) {
    if (const auto* slidingLevel = dynamic_cast<const sliding::Level*>(&level))
        return walk(NaiveSliding(*slidingLevel, metric, restriction), mostStates, stopAtGoal);
    return walk(NaiveRolling(dynamic_cast<const rolling::Level&>(level), restriction), mostStates,
                stopAtGoal);
}

} // namespace bw::testing
