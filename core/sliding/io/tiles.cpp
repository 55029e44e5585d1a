#include "core/sliding/io/grid_level.h"
#include "core/sliding/io/tile_finder.h"

#include <algorithm>

// Numbered tiles, whose goal the text usually leaves unsaid.
namespace bw::sliding {
namespace {

constexpr auto blankLast = usualTileGoals[0];
constexpr auto blankFirst = usualTileGoals[1];
constexpr auto spiral = usualTileGoals[2];

Tiles usualGoal(std::string_view name, Size size) {
    constexpr std::array clockwise{Direction::Right, Direction::Down, Direction::Left, Direction::Up};
    Tiles goal(size, 0);
    Cell winding;
    std::size_t turns = 0;
    for (std::size_t tile = 1; tile < size.area(); ++tile) {
        if (name != spiral) {
            goal[size.cellAt(name == blankFirst ? tile : tile - 1)] = int(tile);
            continue;
        }
        goal[winding] = int(tile);
        turns += std::size_t(goal.valueOr(winding + clockwise[turns % 4], 1) != 0);
        winding = winding + clockwise[turns % 4];
    }
    return goal;
}

/// No move changes this: whether the order of the tiles and the blank's distance from the corner are both odd
/// or both even.
bool parityOf(const Tiles& tiles) {
    const Size size = tiles.size();
    int count = 0;
    forEachCell(size, [&](Cell cell) {
        count += tiles[cell] == 0 ? distance(cell, {}) : 0;
        for (std::size_t before = 0; before < size.indexOf(cell); ++before)
            count += int(tiles[size.cellAt(before)] > tiles[cell]);
    });
    return count % 2 == 0;
}

/// The goal that the user named, or else the one that the text implies.
Tiles impliedGoal(const TileBoard& start, std::string_view implied, const ReadOptions& options,
                  Entry& entry) {
    const std::string name(options.goal.empty() ? implied : options.goal);
    const Size size = start.tiles->size();
    entry.guesswork.settled.goal = name;
    if (options.goal.empty())
        entry.guesswork.assumptions.push_back(
            name == spiral
                ? phrase("assumed-spiral", "The goal is taken to be the spiral, as the first line suggests.")
                : phrase("assumed-blank-last",
                         "The goal is taken to be blank-last: 1, 2, 3… row by row, then the blank."));
    const auto isReached = [&](std::string_view goal) {
        return parityOf(usualGoal(goal, size)) == parityOf(*start.tiles);
    };
    std::vector<std::string> reached;
    for (const std::string_view other : usualTileGoals)
        if (isReached(other))
            reached.push_back("--goal " + std::string(other));
    if (!isReached(name) && !reached.empty())
        entry.diagnostics.push_back(warningAt(
            0, phrase("other-goal-reached", "The goal %1 cannot be reached, but another usual one can: %2.")
                   .with(name, joined(reached, ", "))));
    return usualGoal(name, size);
}

const Tiles& tilesOf(const TileBoard& board) {
    if (!board.tiles)
        throw Refusal{atLine(board.source.front().line, board.fault)};
    checkPieceCount(board.tiles->size().area() - 1);
    return *board.tiles;
}

std::shared_ptr<Level> levelOfTiles(const TileBoard& start, const TileBoard* shown, std::string_view implied,
                                    const ReadOptions& options, Entry& entry) {
    const Tiles& tiles = tilesOf(start);
    const Size size = tiles.size();
    const Tiles goal = shown ? tilesOf(*shown) : impliedGoal(start, implied, options, entry);
    if (goal.size() != size)
        refuse(
            phrase("goal-grid-size", "The second grid is the goal, but it is %1×%2 and the first is %3×%4.")
                .with(goal.size().rows, goal.size().columns, size.rows, size.columns),
            shown->source.front().line);
    if (shown && !announcesGoal(shown->title))
        entry.guesswork.assumptions.push_back(secondGridIsGoal());
    if (start.blank != "0")
        assumeEmpty(entry, start.blank);
    // With its goal drawn, or with dots, this is a letter grid as well.
    entry.guesswork.isUnlikely =
        (shown && shown->source.front().line > start.source.front().line) || start.blank == ".";

    std::shared_ptr<Level> level = emptyLevel(size);
    level->metric = Metric::Step;
    forEachCell(size, [&](Cell cell) {
        if (tiles[cell] != 0)
            level->pieces.push_back(pieceOn(std::to_string(tiles[cell]), {cell}));
        if (goal[cell] != 0)
            level->goals.push_back({std::to_string(goal[cell]), cell});
    });
    return level;
}

/// Whether the board at `index`, whose heading is not plainly a goal's, is the goal of the one above and not
/// another puzzle.
bool isUnnamedGoal(const std::vector<TileBoard>& boards, std::size_t index, const ReadOptions& options) {
    const TileBoard& above = boards[index - 1];
    const TileBoard& board = boards[index];
    if (board.hasSize || above.isCounted || !board.tiles || !above.tiles ||
        board.tiles->size() != above.tiles->size())
        return false;
    const auto shows = [&](std::string_view name) {
        return *board.tiles == usualGoal(name, board.tiles->size());
    };
    if (!board.title.empty())
        return !board.isFlat &&
               (holds(upperCased(board.title), "GOAL") || holds(upperCased(board.title), "TARGET") ||
                (board.title.find_first_of("0123456789") == std::string::npos && board.title != above.title &&
                 std::ranges::any_of(usualTileGoals, shows)));
    const bool endsPair = (index == 1 || !above.title.empty()) &&
                          (index + 1 == boards.size() || !boards[index + 1].title.empty());
    if (board.isFlat)
        return endsPair && options.goal.empty() && (shows(blankFirst) || shows(spiral));
    const bool isDrawn = board.source.front().line != board.source.back().line;
    return std::ranges::any_of(usualTileGoals, shows) || (endsPair && isDrawn && options.goal.empty());
}

std::string tileText(const Tiles& tiles) {
    const std::size_t width = std::to_string(tiles.size().area() - 1).size();
    Marks marks(tiles.size());
    forEachCell(tiles.size(), [&](Cell cell) {
        marks[cell] = std::to_string(tiles[cell]);
        marks[cell].insert(0, width - marks[cell].size(), ' ');
    });
    return textOf(marks, " ");
}

class NumberedTiles final : public Format {
public:
    std::string_view key() const override { return "tiles"; }
    Message name() const override { return phrase("format-tiles", "Numbered tiles"); }

    Resemblance resemblance(std::string_view text) const override {
        const std::vector<TileBoard> boards = findTileBoards(text, {}, rowsSampled);
        return std::ranges::any_of(boards, &TileBoard::isNearlyTiles) ? Resemblance::Strong
                                                                      : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        const std::vector<TileBoard> boards = findTileBoards(input.all(), file.options.empty);
        // A generator whose goal is the spiral begins its files so.
        const std::string head = upperCased(without(withPlainMarks(input.all().substr(0, 4096)), " \t"));
        const bool isGenerated =
            holds(head, "#THISPUZZLEISSOLVABLE") || holds(head, "#THISPUZZLEISUNSOLVABLE");
        // A goal at the top is the goal of them all.
        const TileBoard* common =
            boards.size() > 1 && announcesGoal(boards[0].title) ? boards.data() : nullptr;
        for (std::size_t i = common ? 1 : 0; i < boards.size(); ++i) {
            const TileBoard& start = boards[i];
            const TileBoard* goal = common;
            Paragraph source = start.source;
            if (i + 1 < boards.size() &&
                (announcesGoal(boards[i + 1].title) || isUnnamedGoal(boards, i + 1, file.options))) {
                goal = &boards[++i];
                source.insert(source.end(), goal->source.begin(), goal->source.end());
            }
            if (!sink(entryFromRows(source, start.title, [&](Entry& entry) {
                    return levelOfTiles(start, goal, isGenerated ? spiral : blankLast, file.options, entry);
                })))
                return;
        }
    }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        const Size size = level.size();
        // Tiles keep their numbers if they have them, and else are numbered in the goal's order.
        std::vector<Goal> goals = level.goals;
        const auto order = [](const Goal& goal) { return std::pair(wholeNumber(goal.piece), goal.at); };
        std::ranges::sort(goals, {}, order);
        Tiles start(size, 0);
        Tiles goal(size, 0);
        for (std::size_t i = 0; i < goals.size(); ++i)
            start[level.pieces[*level.findPiece(goals[i].piece)].at] = goal[goals[i].at] = int(i + 1);
        std::string text =
            std::to_string(size.rows) + (size.rows == size.columns ? "" : ' ' + std::to_string(size.columns));
        text +=
            '\n' + tileText(start) + (goal == usualGoal(blankLast, size) ? "" : "\nGoal:\n" + tileText(goal));
        if (!readsBackAs(text, level, *this))
            refuse(phrase("tiles-cannot-show", "Numbered tiles are single pieces on a board of 2×2 or more, "
                                               "each with a goal of its own, and one empty cell."));
        return withTitle(text, level);
    }
};

} // namespace

const Format& tilesFormat() {
    static const NumberedTiles format;
    return format;
}

} // namespace bw::sliding
