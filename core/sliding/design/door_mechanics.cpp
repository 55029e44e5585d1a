#include "core/sliding/design/door_mechanics.h"

#include "core/search/random.h"
#include "core/sliding/design/changes.h"
#include "core/sliding/rules.h"

namespace bw::sliding {
namespace {

using Form = Condition::Form;
constexpr const char* keyTag = "key1";

/// Gives a member of each piece its usual value.
template <auto Member>
bool resetAll(Level& level) {
    bool hasChanged = false;
    for (Piece& piece : level.pieces)
        hasChanged |= std::exchange(piece.*Member, Piece().*Member) != Piece().*Member;
    return hasChanged;
}

bool removeConditions(Level& level, bool (*isHit)(const Condition&)) {
    bool hasChanged = false;
    for (When* when : level.conditions())
        if (isHit(**when)) {
            when->reset();
            hasChanged = true;
        }
    return hasChanged;
}

/// One, and more on a full board.
std::size_t someCount(const Level& level, Random& random) {
    return 1 + random.below(level.pieces.size() / 6 + 1);
}

void lockDoor(Level& level, Condition condition, Random& random) {
    if (Door& door = random.among(level.doors); !door.when)
        door.when = std::move(condition);
}

void addWalls(Level& level, Random& random) {
    for (const Cell cell : emptyFloor(level, random))
        if (std::ranges::none_of(allDirections,
                                 [&](Direction way) { return level.tileAt(cell + way) == Tile::Wall; }) &&
            !barrierAt(level, cell) && !isWatched(level, cell)) {
            level.board[cell] = Tile::Wall;
            return;
        }
}

/// Those that stand alone, and so are not of the outline.
bool removeWalls(Level& level) {
    bool hasChanged = false;
    forEachCell(level.size(), [&](Cell cell) {
        if (level.board[cell] == Tile::Wall && std::ranges::all_of(allDirections, [&](Direction way) {
                return level.tileAt(cell + way) == Tile::Floor;
            })) {
            level.board[cell] = Tile::Floor;
            hasChanged = true;
        }
    });
    return hasChanged;
}

/// Only a piece that lies in line with its door can keep to an axis.
void addArrows(Level& level, Random& random) {
    std::vector<std::pair<Piece*, Axis>> inLine;
    for (Piece& piece : level.pieces)
        for (const Door& door : level.doors) {
            const int Cell::* const line = isHorizontal(door.way) ? &Cell::row : &Cell::column;
            if (door.team == piece.team && std::ranges::all_of(piece.cellsAt(piece.at), [&](Cell cell) {
                    return std::ranges::count(door.cells, cell.*line, line) != 0;
                }))
                inLine.emplace_back(&piece, isHorizontal(door.way) ? Axis::Horizontal : Axis::Vertical);
        }
    for (std::size_t count = inLine.empty() ? 0 : 1 + someCount(level, random); count > 0; --count) {
        const auto [piece, axis] = random.among(inLine);
        piece->axis = axis;
    }
}

void addFrozen(Level& level, Random& random) {
    for (std::size_t count = someCount(level, random); count > 0; --count)
        random.among(level.pieces).after = 1 + random.below(int(level.pieces.size() + 1) / 2);
}

void addKey(Level& level, Random& random) {
    Piece& key = random.among(level.pieces);
    key.tags = {keyTag};
    if (random.chance(0.25))
        lockDoor(level, Condition::left(1, keyTag), random);
    else if (Piece& locked = random.among(level.pieces); &locked != &key)
        locked.when = Condition::left(1, keyTag);
}

bool removeKey(Level& level) {
    resetAll<&Piece::tags>(level);
    return removeConditions(level, [](const Condition& each) { return each.counts() && !each.name.empty(); });
}

void addLayers(Level& level, Random& random) {
    for (std::size_t count = someCount(level, random); count > 0; --count) {
        Piece& piece = random.among(level.pieces);
        std::vector<std::string> teams = teamsFor(level, piece.shape);
        std::erase(teams, piece.team);
        if (!teams.empty())
            piece.layers = {random.among(teams)};
    }
}

/// Of two neighbours, which then look like one block.
void addTie(Level& level, Random& random) {
    Piece& piece = random.among(level.pieces);
    const Cell beside = piece.at + random.among(piece.shape.cells()) + random.among(allDirections);
    if (const std::optional<std::size_t> other = pieceAt(level, beside);
        other && level.pieces[*other].team != piece.team)
        piece.tie = level.pieces[*other].tie = "tie1";
}

void addTimedDoor(Level& level, Random& random) {
    lockDoor(level,
             random.chance(0.5) ? Condition::cycle(2, {random.below(2)})
                                : Condition::left(1 + random.below(int(level.pieces.size() + 1) / 2)),
             random);
}

void addButton(Level& level, Random& random) {
    if (const std::vector<Cell> empty = emptyFloor(level, random); !empty.empty())
        lockDoor(level, Condition::covered(empty[0], random.among(level.pieces).team), random);
}

void addPath(Level& level, Random& random) {
    const std::vector<Cell> empty = emptyFloor(level, random);
    if (empty.empty())
        return;
    Barrier path{{empty[0]}, random.among(level.pieces).team};
    for (std::size_t i = 0; i < path.cells.size(); ++i)
        for (const Direction way : allDirections)
            if (const Cell next = path.cells[i] + way;
                path.cells.size() < 4 &&
                std::ranges::count(empty, next) > std::ranges::count(path.cells, next))
                path.cells.push_back(next);
    std::ranges::sort(path.cells);
    level.barriers = {path};
}

void addFuse(Level& level, Random& random) {
    setDeadline(level, random.among(level.pieces), 2 + random.below(int(level.pieces.size()) / 2 + 2));
}

bool removeFuses(Level& level) {
    const bool had = level.hasDeadline();
    for (Goal& goal : level.goals)
        goal.within.reset();
    return had;
}

} // namespace

std::span<const DoorMechanic> doorMechanics() {
    static const std::array<DoorMechanic, 10> all{
        {{"walls", phrase("ingredient-walls", "Walls"), addWalls, removeWalls},
         {"arrows", phrase("ingredient-arrows", "Arrows"), addArrows, resetAll<&Piece::axis>},
         {"frozen", phrase("ingredient-frozen", "Frozen pieces"), addFrozen, resetAll<&Piece::after>},
         {"keys", phrase("ingredient-keys", "Keys"), addKey, removeKey,
          [](const Level& level) {
              return std::ranges::any_of(level.pieces,
                                         [](const Piece& piece) { return piece.bears(keyTag); });
          }},
         {"layers", phrase("ingredient-layers", "Layers"), addLayers, resetAll<&Piece::layers>,
          [](const Level& level) {
              return std::ranges::none_of(level.pieces, [](const Piece& piece) {
                  return std::ranges::count(piece.layers, piece.team) != 0;
              });
          }},
         {"ties", phrase("ingredient-ties", "Ties"), addTie, resetAll<&Piece::tie>,
          [](const Level& level) { return std::ranges::count(level.pieces, "tie1", &Piece::tie) == 2; }},
         {"timed-doors", phrase("ingredient-timed-doors", "Timed doors"), addTimedDoor,
          [](Level& level) {
              return removeConditions(
                  level, [](const Condition& each) { return each.counts() && each.name.empty(); });
          }},
         {"buttons", phrase("ingredient-buttons", "Buttons"), addButton,
          [](Level& level) {
              return removeConditions(level,
                                      [](const Condition& each) { return each.form == Form::Covered; });
          }},
         {"paths", phrase("ingredient-paths", "Coloured paths"), addPath,
          [](Level& level) { return !std::exchange(level.barriers, {}).empty(); }},
         {"fuses", phrase("ingredient-fuses", "Fuses"), addFuse, removeFuses}}};
    return all;
}

std::vector<Ingredient> doorIngredients() {
    std::vector<Ingredient> all{{.key = "outline",
                                 .name = phrase("ingredient-outline", "Outline"),
                                 .usualFromSide = 5,
                                 .isLook = true}};
    for (const DoorMechanic& mechanic : doorMechanics())
        all.push_back({mechanic.key, mechanic.name});
    return all;
}

std::vector<std::string> teamsFor(const Level& level, const Shape& shape) {
    std::vector<std::string> teams;
    for (const Door& door : level.doors)
        if (std::ssize(door.cells) >= (isHorizontal(door.way) ? shape.size().rows : shape.size().columns))
            teams.push_back(door.team);
    return teams;
}

std::vector<Cell> emptyFloor(const Level& level, Random& random) {
    const Board board(level);
    std::vector<Cell> cells;
    forEachCell(level.size(), [&](Cell cell) {
        if (level.board[cell] == Tile::Floor && !board.ownerOf(cell))
            cells.push_back(cell);
    });
    random.shuffle(cells);
    return cells;
}

} // namespace bw::sliding
