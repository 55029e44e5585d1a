#include "core/sliding/level.h"

#include <algorithm>

namespace bw::sliding {
namespace {

std::vector<Cell> transformedCells(const Piece& piece, Cell corner, const Transform& transform) {
    std::vector<Cell> cells = piece.cellsAt(corner);
    std::ranges::transform(cells, cells.begin(), transform);
    return cells;
}

bool areOnBoard(const std::vector<Cell>& cells, Size size) {
    return std::ranges::all_of(cells, [&](Cell cell) { return size.contains(cell); });
}

bool samePiece(const Piece& a, const Piece& b) {
    return a.id == b.id && a.at == b.at && a.isAlike(b);
}

bool sameGoal(const Goal& a, const Goal& b) {
    return a.piece == b.piece && a.at == b.at && a.orAlike == b.orAlike && a.out == b.out &&
           a.within == b.within;
}

bool sameDoor(const Door& a, const Door& b) {
    return a.cells == b.cells && a.way == b.way && a.team == b.team && a.when == b.when;
}

bool sameBarrier(const Barrier& a, const Barrier& b) {
    return a.cells == b.cells && a.team == b.team && a.when == b.when;
}

/// Visits the condition of each thing that has one, with where that lies.
template <class Keys, class Visit>
void forEachWhen(Keys& level, Visit visit) {
    const auto visitOnCells = [&](auto& things) {
        for (auto& thing : things)
            if (thing.when)
                visit(thing.when, thing.cells.empty() ? std::nullopt : std::optional(thing.cells[0]));
    };
    for (auto& piece : level.pieces)
        if (piece.when)
            visit(piece.when, std::optional(piece.at));
    visitOnCells(level.doors);
    visitOnCells(level.barriers);
}

} // namespace

Ways Ways::only(std::span<const Direction> directions) {
    Ways ways;
    ways.m_bits = 0;
    for (const Direction way : directions)
        ways.m_bits |= 1U << unsigned(way);
    return ways;
}

std::optional<Ways> Ways::spelt(std::string_view letters) {
    std::vector<Direction> directions;
    for (const char letter : letters)
        if (const std::optional<Direction> way = directionFromLetter(letter))
            directions.push_back(*way);
    return letters.empty() || directions.size() < letters.size() ? std::nullopt
                                                                 : std::optional(only(directions));
}

std::vector<Direction> Ways::list() const {
    std::vector<Direction> directions;
    std::ranges::copy_if(allDirections, std::back_inserter(directions),
                         [&](Direction way) { return has(way); });
    return directions;
}

bool Piece::isAlike(const Piece& other) const {
    const auto bearsTagsOf = [](const Piece& a, const Piece& b) {
        return std::ranges::all_of(b.tags, [&](const std::string& tag) { return a.bears(tag); });
    };
    return axis == other.axis && passesGates == other.passesGates && shape == other.shape &&
           team == other.team && glides == other.glides && after == other.after && when == other.when &&
           ways == other.ways && layers == other.layers && tie == other.tie &&
           stopsAtPiece == other.stopsAtPiece && bearsTagsOf(*this, other) && bearsTagsOf(other, *this);
}

void Piece::turnWays(const Transform& transform) {
    if (transform.swapsAxes() && axis != Axis::Free)
        axis = axis == Axis::Horizontal ? Axis::Vertical : Axis::Horizontal;
    std::vector<Direction> turned = ways.list();
    std::ranges::transform(turned, turned.begin(), transform);
    ways = Ways::only(turned);
}

std::vector<Cell> Piece::cellsAt(Cell corner) const {
    std::vector<Cell> cells = shape.cells();
    for (Cell& cell : cells)
        cell = cell + corner;
    return cells;
}

bool Piece::overlaps(const Piece& other) const {
    return this != &other && std::ranges::any_of(shape.cells(), [&](Cell cell) {
               return other.shape.contains(at + cell - other.at);
           });
}

std::optional<std::size_t> Level::findPiece(std::string_view id) const {
    const auto found = std::ranges::find(pieces, id, &Piece::id);
    return found == pieces.end() ? std::nullopt : std::optional(std::size_t(found - pieces.begin()));
}

bool Level::hasRoomFor(const Piece& piece, Cell corner) const {
    const auto liesAcross = [&](const Fence& fence) {
        return piece.shape.contains(fence[0] - corner) && piece.shape.contains(fence[1] - corner);
    };
    return size().contains(corner) &&
           std::ranges::all_of(piece.shape.cells(),
                               [&](Cell offset) { return piece.mayCover(tileAt(corner + offset)); }) &&
           std::ranges::none_of(fences, liesAcross);
}

bool Level::mayMeet(const Goal& goal, const Piece& piece) const {
    return piece.id == goal.piece || (goal.orAlike && piece.isAlike(pieces[*findPiece(goal.piece)]));
}

bool Level::areInterchangeable(const Piece& a, const Piece& b) const {
    const auto singlesOut = [&](const Goal& goal) {
        return !goal.orAlike && !goal.out && (goal.piece == a.id || goal.piece == b.id);
    };
    const auto mustLeave = [&](const Piece& piece) {
        return std::ranges::any_of(goals,
                                   [&](const Goal& goal) { return goal.out && goal.piece == piece.id; });
    };
    return a.isAlike(b) && std::ranges::none_of(goals, singlesOut) && mustLeave(a) == mustLeave(b) &&
           deadlineOf(a) == deadlineOf(b);
}

void Level::park(Piece& piece) {
    const Size extent = piece.shape.size();
    // One column is left clear, for the tray's frame and the ruler.
    for (piece.at.column = -1 - extent.columns;; --piece.at.column)
        for (piece.at.row = 0; piece.at.row <= std::max(0, size().rows - extent.rows); ++piece.at.row)
            if (std::ranges::none_of(pieces, [&](const Piece& other) { return piece.overlaps(other); }))
                return;
}

std::optional<int> Level::deadlineOf(const Piece& piece) const {
    std::optional<int> least;
    for (const Goal& goal : goals)
        if (goal.within && goal.piece == piece.id)
            least = std::min(least.value_or(*goal.within), *goal.within);
    return least;
}

bool Level::hasDeadline() const {
    return std::ranges::any_of(goals, [](const Goal& goal) { return goal.within.has_value(); });
}

std::vector<When*> Level::conditions() {
    std::vector<When*> all;
    forEachWhen(*this, [&](When& when, std::optional<Cell>) { all.push_back(&when); });
    return all;
}

std::vector<const Condition*> Level::conditions() const {
    std::vector<const Condition*> all;
    forEachWhen(*this, [&](const When& when, std::optional<Cell>) { all.push_back(&*when); });
    return all;
}

void Level::forgetCells(const std::function<bool(Cell)>& isHit) {
    for (Barrier& barrier : std::exchange(barriers, {}))
        if (std::erase_if(barrier.cells, isHit) == 0 || !barrier.cells.empty())
            barriers.push_back(std::move(barrier));
    for (When* when : conditions())
        removeAtoms(*when, [&](const Condition& atom) { return !atom.counts() && isHit(atom.cell); });
}

void Level::moveCells(const std::function<Cell(Cell)>& move) {
    for (Barrier& barrier : barriers)
        std::ranges::transform(barrier.cells, barrier.cells.begin(), move);
    for (When* when : conditions())
        (*when)->forEach([&](Condition& part) {
            part.cell = part.form == Condition::Form::Covered ? move(part.cell) : part.cell;
        });
}

std::shared_ptr<bw::Level> Level::forPlayers() const {
    const auto level = std::make_shared<Level>();
    level->board = board;
    level->metric = metric;
    level->fences = fences;
    for (const Piece& piece : pieces)
        level->pieces.push_back({.id = piece.id,
                                 .at = piece.at,
                                 .shape = piece.shape,
                                 .axis = piece.axis,
                                 .passesGates = piece.passesGates,
                                 .label = piece.label,
                                 .color = piece.color,
                                 .team = piece.team,
                                 .glides = piece.glides,
                                 .after = piece.after,
                                 .tags = piece.tags,
                                 .when = piece.when,
                                 .ways = piece.ways,
                                 .layers = piece.layers,
                                 .tie = piece.tie,
                                 .stopsAtPiece = piece.stopsAtPiece});
    for (const Goal& goal : goals)
        level->goals.push_back({.piece = goal.piece,
                                .at = goal.at,
                                .orAlike = goal.orAlike,
                                .out = goal.out,
                                .within = goal.within});
    for (const Door& door : doors)
        level->doors.push_back({.cells = door.cells, .way = door.way, .team = door.team, .when = door.when});
    for (const Barrier& barrier : barriers)
        level->barriers.push_back({barrier.cells, barrier.team, barrier.when});
    for (When* when : level->conditions())
        (*when)->forEach([](Condition& part) { part.extras.clear(); });
    return level;
}

void Level::visitExtras(const ExtrasVisitor& visit) const {
    for (const Piece& piece : pieces)
        visit(piece.extras, piece.shape.cells().empty() ? piece.at : piece.at + piece.shape.cells().front());
    for (const Goal& goal : goals)
        visit(goal.extras, goal.out ? std::nullopt : std::optional(goal.at));
    for (const Door& door : doors)
        visit(door.extras, door.cells.empty() ? std::nullopt : std::optional(door.cells.front()));
    for (const Barrier& barrier : barriers)
        visit(barrier.extras, barrier.cells.empty() ? std::nullopt : std::optional(barrier.cells.front()));
    forEachWhen(*this, [&](When when, std::optional<Cell> place) {
        when->forEach([&](const Condition& part) { visit(part.extras, place); });
    });
}

bool Level::playsLike(const bw::Level& other) const {
    const auto* that = other.kind() == kind() ? static_cast<const Level*>(&other) : nullptr;
    return that && board == that->board && std::ranges::equal(pieces, that->pieces, samePiece) &&
           std::ranges::equal(goals, that->goals, sameGoal) && fences == that->fences &&
           std::ranges::equal(doors, that->doors, sameDoor) &&
           std::ranges::equal(barriers, that->barriers, sameBarrier);
}

Position Level::startPosition() const {
    Corners corners(pieces.size());
    std::ranges::transform(pieces, corners.begin(), &Piece::at);
    return positionOf(corners);
}

bool Level::isWon(const Position& position) const {
    return gapToGoal(position) == 0;
}

std::vector<Cell> Level::leadCells(const Position& position) const {
    const Corners corners = cornersOf(position);
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (corners[i] &&
            std::ranges::any_of(goals, [&](const Goal& goal) { return mayMeet(goal, pieces[i]); }))
            std::ranges::copy(pieces[i].cellsAt(*corners[i]), std::back_inserter(cells));
    return cells;
}

int Level::gapToGoal(const Position& position) const {
    const Corners corners = cornersOf(position);
    int total = 0;
    for (const Goal& goal : goals) {
        if (goal.out) {
            total += int(corners[*findPiece(goal.piece)].has_value());
            continue;
        }
        int nearest = 2 * maxSide;
        for (std::size_t i = 0; i < pieces.size(); ++i)
            if (corners[i] && distance(*corners[i], goal.at) < nearest && mayMeet(goal, pieces[i]))
                nearest = distance(*corners[i], goal.at);
        total += nearest;
    }
    return total;
}

void Level::applyTransform(const Transform& transform) {
    Grid<Tile> moved(transform.size(), Tile::Floor);
    forEachCell(size(), [&](Cell cell) {
        if (const std::optional<Cell> to = transform.onBoard(cell))
            moved[*to] = board[cell];
    });
    const Size before = size();
    board = std::move(moved);

    for (Fence& fence : fences)
        fence = {transform(fence[0]), transform(fence[1])};
    std::erase_if(
        fences, [&](const Fence& fence) { return !size().contains(fence[0]) || !size().contains(fence[1]); });
    for (Door& door : doors) {
        door.way = transform(door.way);
        for (Cell& cell : door.cells) {
            // A door in the board's edge goes with that edge.
            const bool wasInEdge =
                !before.contains(cell + *std::ranges::find(allDirections, door.way, transform));
            cell = transform(cell);
            if (wasInEdge && isHorizontal(door.way))
                cell.column = door.way == Direction::Left ? 0 : size().columns - 1;
            else if (wasInEdge)
                cell.row = door.way == Direction::Up ? 0 : size().rows - 1;
        }
        std::erase_if(door.cells, [&](Cell cell) {
            return tileAt(cell) != Tile::Floor || tileAt(cell + door.way) != Tile::Wall;
        });
    }
    std::erase_if(doors, [](const Door& door) { return door.cells.empty(); });
    moveCells([&](Cell cell) { return transform(cell); });
    forgetCells([&](Cell cell) { return !size().contains(cell); });

    // What was not on the board cannot fall off it.
    const auto isParked = [&](const Piece& piece) { return !areOnBoard(piece.cellsAt(piece.at), before); };
    std::erase_if(pieces, [&](const Piece& piece) {
        return !isParked(piece) && !areOnBoard(transformedCells(piece, piece.at, transform), size());
    });
    for (Goal goal : std::exchange(goals, {})) {
        const std::optional<std::size_t> named = findPiece(goal.piece);
        if (!named)
            continue;
        if (!goal.out) {
            const std::vector<Cell> cells = transformedCells(pieces[*named], goal.at, transform);
            if (!areOnBoard(cells, size()))
                continue;
            goal.at = cornerOf(cells);
        }
        goals.push_back(std::move(goal));
    }

    std::vector<Piece*> parked;
    for (Piece& piece : pieces) {
        std::vector<Cell> cells = transformedCells(piece, piece.at, transform);
        if (isParked(piece))
            parked.push_back(&piece);
        piece.at = isParked(piece) ? Cell{} : cornerOf(cells); // Out of the way of those that park first.
        piece.shape = Shape(std::move(cells));
        piece.turnWays(transform);
    }
    for (Piece* piece : parked)
        park(*piece);
}

} // namespace bw::sliding
