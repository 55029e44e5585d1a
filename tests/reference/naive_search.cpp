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
    using State = std::vector<Cell>;

    NaiveSliding(const sliding::Level& level, Metric metric, const Restriction& restriction)
        : m_level(level), m_metric(metric), m_restriction(restriction) {}

    State start() const { return sorted(m_level.startPosition().cells); }
    bool isGoal(const State& state) const { return m_level.isWon({state, 0}); }

    std::set<State> successors(const State& state) const {
        std::set<State> found;
        for (std::size_t piece = 0; piece < state.size(); ++piece)
            for (const Cell place : reach(state, piece)) {
                State next = state;
                next[piece] = place;
                found.insert(sorted(next));
            }
        return found;
    }

private:
    bool keepsItsName(const sliding::Piece& piece) const {
        return piece.id == m_restriction.frozenPiece ||
               std::ranges::any_of(m_level.goals,
                                   [&](const auto& goal) { return goal.piece == piece.id && !goal.orAlike; });
    }

    State sorted(State state) const {
        const auto& pieces = m_level.pieces;
        for (std::size_t a = 0; a < state.size(); ++a)
            for (std::size_t b = a + 1; b < state.size(); ++b)
                if (state[b] < state[a] && pieces[a].isAlike(pieces[b]) && !keepsItsName(pieces[a]) &&
                    !keepsItsName(pieces[b]))
                    std::swap(state[a], state[b]);
        return state;
    }

    std::vector<Cell> reach(const State& state, std::size_t mover) const {
        const sliding::Piece& piece = m_level.pieces[mover];
        if (piece.id == m_restriction.frozenPiece)
            return {};
        Grid<int> taken(m_level.size());
        for (std::size_t other = 0; other < state.size(); ++other)
            for (const Cell offset : m_level.pieces[other].shape.cells())
                taken[state[other] + offset] = other != mover;
        const auto fits = [&](Cell at) {
            return std::ranges::all_of(piece.shape.cells(), [&](Cell offset) {
                const Cell cell = at + offset;
                return piece.mayCover(m_level.tileAt(cell)) && !taken[cell] &&
                       cell != m_restriction.forbiddenCell;
            });
        };

        std::vector<Cell> places{state[mover]};
        for (std::size_t i = 0; i < (m_metric == Metric::Move ? places.size() : 1); ++i)
            for (const Direction way : allDirections)
                for (Cell at = places[i] + way; allows(piece.axis, way) && fits(at); at = at + way) {
                    if (std::ranges::count(places, at) == 0)
                        places.push_back(at);
                    if (m_metric != Metric::Slide)
                        break;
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
    /// The cells covered (one when standing) and the ids of the extended bridges.
    using State = std::pair<std::set<Cell>, std::set<std::string>>;

    NaiveRolling(const rolling::Level& level, const Restriction& restriction)
        : m_level(level), m_restriction(restriction) {}

    State start() const {
        State state{{m_level.start.begin(), m_level.start.end()}, {}};
        for (const auto& bridge : m_level.bridges)
            if (bridge.extended)
                state.second.insert(bridge.id);
        return state;
    }

    bool isGoal(const State& state) const { return state.first == std::set{*m_level.goal}; }

    std::set<State> successors(const State& state) const {
        std::set<State> found;
        if (isGoal(state))
            return found;
        const Cell a = *state.first.begin();
        const Cell b = *state.first.rbegin();
        for (const Direction way : allDirections) {
            if (distance(a, b) > 1) {
                land(state, {a + way}, b, found);
                land(state, {b + way}, a, found);
                continue;
            }
            std::vector<Cell> landed{a + way, a == b ? a + way + way : b + way};
            std::erase_if(landed, [&](Cell cell) { return state.first.contains(cell); });
            land(state, landed, std::nullopt, found);
        }
        found.erase(state);
        return found;
    }

private:
    bool holds(const State& state, Cell cell, bool standing) const {
        for (const auto& bridge : m_level.bridges)
            if (std::ranges::count(bridge.cells, cell) != 0 && !state.second.contains(bridge.id))
                return false;
        const rolling::Tile tile = m_level.tiles.at(cell);
        return tile != rolling::Tile::Void && (tile != rolling::Tile::Fragile || !standing) &&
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

    void land(const State& state, std::vector<Cell> landed, std::optional<Cell> resting,
              std::set<State>& found) const {
        const bool standing = landed.size() == 1 && !resting;
        if (!std::ranges::all_of(landed, [&](Cell cell) { return holds(state, cell, standing); }))
            return;
        std::ranges::sort(landed, {}, [](Cell cell) { return Cell{-cell.row, cell.column}; });
        State next{{landed.begin(), landed.end()}, state.second};
        for (const Cell cell : landed)
            for (const auto& trigger : m_level.switches)
                if (trigger.at == cell && (standing || trigger.kind == rolling::SwitchKind::Soft))
                    fire(trigger, next.second);
        for (const auto& splitter : m_level.splitters)
            if (standing && splitter.at == landed[0])
                next.first = {splitter.to[0], splitter.to[1]};
        if (resting)
            next.first.insert(*resting);
        found.insert(next);
    }

    const rolling::Level& m_level;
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
