#include "core/sliding/solver/layout.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// Walks from `starts` over the corners that `fits`, telling `arrive` of each and of the step into it.
template <class Fits, class Arrive>
void flood(std::vector<Cell> starts, Axis axis, Fits fits, Arrive arrive) {
    CellSet seen;
    for (std::size_t i = 0; i < starts.size(); ++i)
        for (const Direction direction : allDirections) {
            const Cell next = starts[i] + direction;
            if (allows(axis, direction) && !seen.contains(next) && fits(next)) {
                seen.insert(next);
                starts.push_back(next);
                arrive(next, direction);
            }
        }
}

std::vector<Direction> straightPath(Cell from, Cell to) {
    const Direction vertical = to.row < from.row ? Direction::Up : Direction::Down;
    const Direction horizontal = to.column < from.column ? Direction::Left : Direction::Right;
    std::vector<Direction> path(std::size_t(distance(from, to)), from.row == to.row ? horizontal : vertical);
    return path;
}

/// A shortest route for one piece among the cells that the others have taken.
std::vector<Direction> routeFor(const Group& group, const Hop& hop, const Grid<std::uint8_t>& taken) {
    const auto fits = [&](Cell corner) {
        return group.places.contains(corner) && std::ranges::none_of(group.shape.cells(), [&](Cell offset) {
                   return taken[corner + offset] != 0;
               });
    };
    Grid<Direction> enteredBy(taken.size());
    flood({hop.from}, group.axis, fits,
          [&](Cell corner, Direction direction) { enteredBy[corner] = direction; });

    std::vector<Direction> path;
    for (Cell at = hop.to; at != hop.from; at = at + opposite(path.back()))
        path.push_back(enteredBy[at]);
    std::ranges::reverse(path);
    return path;
}

} // namespace

Layout::Layout(const Level& source, Metric counting, const Restriction& restriction)
    : level(source), metric(counting) {
    const std::vector<Piece>& pieces = level.pieces;
    const auto isFrozen = [&](std::size_t piece) { return pieces[piece].id == restriction.frozenPiece; };
    const auto keepsName = [&](std::size_t piece) {
        return isFrozen(piece) || std::ranges::any_of(level.goals, [&](const Goal& goal) {
                   return !goal.orAlike && goal.piece == pieces[piece].id;
               });
    };
    std::vector<bool> isOpen;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        const bool named = keepsName(piece);
        std::size_t group = named ? groups.size() : 0;
        while (group < groups.size() &&
               !(isOpen[group] && pieces[groups[group].members[0]].isAlike(pieces[piece])))
            ++group;
        if (group == groups.size()) {
            groups.push_back({pieces[piece].shape, pieces[piece].axis});
            isOpen.push_back(!named);
        }
        groups[group].members.push_back(piece);
    }

    for (Group& group : groups) {
        const Piece& sample = pieces[group.members[0]];
        const auto fits = [&](Cell corner) {
            return level.hasRoomFor(sample, corner) &&
                   !(restriction.forbiddenCell && sample.shape.contains(*restriction.forbiddenCell - corner));
        };
        if (isFrozen(group.members[0]))
            continue;
        std::vector<Cell> starts;
        for (const std::size_t member : group.members) {
            starts.push_back(pieces[member].at);
            isReversible = isReversible && fits(pieces[member].at);
        }
        flood(std::move(starts), group.axis, fits,
              [&](Cell corner, Direction) { group.places.insert(corner); });
    }

    for (const Goal& goal : level.goals) {
        Target& target = targets.emplace_back(Target{goal.at, {}, *level.findPiece(goal.piece)});
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const std::size_t sample = groups[group].members[0];
            if ((goal.orAlike ? pieces[sample].isAlike(pieces[target.piece]) : sample == target.piece) &&
                mayLieAt(groups[group], goal.at))
                target.groups.push_back(group);
        }
    }
}

bool Layout::mayLieAt(const Group& group, Cell corner) const {
    return group.places.contains(corner) || std::ranges::any_of(group.members, [&](std::size_t member) {
               return level.pieces[member].at == corner;
           });
}

Arrangement Layout::startArrangement() const {
    Arrangement corners(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group)
        for (const std::size_t member : groups[group].members)
            corners[group].push_back(level.pieces[member].at);
    return corners;
}

std::optional<Arrangement> Layout::onlyGoalPosition() const {
    Arrangement corners(groups.size());
    for (const Target& target : targets) {
        if (target.groups.size() != 1)
            return std::nullopt;
        if (std::vector<Cell>& known = corners[target.groups[0]]; std::ranges::count(known, target.at) == 0)
            known.push_back(target.at);
    }
    CellSet covered;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (corners[group].size() != groups[group].members.size())
            return std::nullopt;
        for (const Cell corner : corners[group])
            for (const Cell offset : groups[group].shape.cells()) {
                if (covered.contains(corner + offset))
                    return std::nullopt;
                covered.insert(corner + offset);
            }
    }
    return corners;
}

Moves Layout::movesFor(std::span<const Hop> hops) const {
    std::vector<Cell> corners = level.startPosition().cells;
    Grid<std::uint8_t> taken(level.size());
    const auto mark = [&](std::size_t piece, bool covers) {
        for (const Cell offset : level.pieces[piece].shape.cells())
            taken[corners[piece] + offset] = std::uint8_t(covers);
    };
    for (std::size_t piece = 0; piece < corners.size(); ++piece)
        mark(piece, true);

    Moves moves;
    moves.reserve(hops.size());
    for (const Hop& hop : hops) {
        const Group& group = groups[hop.group];
        const std::size_t piece = *std::ranges::find_if(
            group.members, [&](std::size_t member) { return corners[member] == hop.from; });
        mark(piece, false);
        const bool mayTurn = metric == Metric::Move && distance(hop.from, hop.to) > 1;
        moves.push_back({level.pieces[piece].id, std::nullopt,
                         mayTurn ? routeFor(group, hop, taken) : straightPath(hop.from, hop.to)});
        corners[piece] = hop.to;
        mark(piece, true);
    }
    return moves;
}

} // namespace bw::sliding
