#include "core/io/text.h"
#include "core/sliding/io/formats.h"
#include "core/sliding/io/grid_level.h"

#include <QChar>
#include <QString>

#include <algorithm>

namespace bw::sliding {
namespace {

/// On Huarong Dao's board, marks that repeat or digits that fuse into odd shapes are likelier to name shapes.
void weighAsLetters(const FramedGrids& grids, const Level& level, const ReadOptions& options, Entry& entry) {
    if (level.size() != classicSize || isClassicSet(patchesOf(grids.start, {})))
        return;
    const auto odd = std::ranges::find_if(level.pieces, [](const Piece& piece) {
        return !isRectangle(piece.shape) || std::ranges::count(classicShapes, piece.shape.size()) == 0;
    });
    const bool numbered = std::ranges::all_of(
        level.pieces, [](const Piece& piece) { return wholeNumber(markOf(piece)).has_value(); });
    entry.guesswork.isUnlikely = repeatsMarks(grids.start) || (numbered && odd != level.pieces.end());
    if (odd == level.pieces.end() || grids.goal || level.goals.empty())
        return;
    if (entry.guesswork.isUnlikely)
        doubt(entry, options,
              phrase("fused-shape",
                     "The cells \"%1\" at %2 fuse into a shape that no Huarong Dao has. If that is "
                     "meant, read it with --format grid.")
                  .with(markOf(*odd), odd->at));
    else
        entry.guesswork.assumptions.push_back(
            phrase("assumed-one-piece", "The cells \"%1\" at %2 are taken as one piece.")
                .with(markOf(*odd), odd->at));
}

std::shared_ptr<Level> letterLevel(TypedGrid& start, TypedGrid* goal, const ReadOptions& options,
                                   Entry& entry) {
    const FramedGrids grids = frameGrids(start, goal, {}, options.empty, entry);
    std::shared_ptr<Level> level = levelOfGrids(grids, {}, options, entry);
    if (goal && !announcesGoal(goal->title))
        entry.guesswork.assumptions.push_back(secondGridIsGoal());
    weighAsLetters(grids, *level, options, entry);
    // A GNOME map's target, or a shape grid's arrows.
    entry.guesswork.isUnlikely |=
        std::ranges::any_of(level->pieces, [](const Piece& piece) { return holds("*<^", markOf(piece)); });
    // Any two levels of the same pieces can also be read as a start and its goal.
    entry.guesswork.isUnlikely |=
        grids.goal == grids.start || (goal && !goal->title.empty() && !announcesGoal(goal->title));
    return level;
}

bool isCompleteAlone(TypedGrid grid) {
    const Entry entry = entryFrom(0, [&](Entry& made) { return letterLevel(grid, nullptr, {}, made); });
    return entry.level && !static_cast<const Level&>(*entry.level).goals.empty();
}

/// Data of some other sort: its first row is column names, none of which is in the next.
bool isTableOfWords(const TypedGrid& grid) {
    const auto isName = [&](const std::string& cell) {
        return cell.size() > 2 && isLetter(char32_t(cell[0])) &&
               std::ranges::count(grid.rows[1].cells, cell) == 0;
    };
    return grid.rows.size() > 1 &&
           std::size_t(std::ranges::count_if(grid.rows[0].cells, isName)) * 2 > grid.rows[0].cells.size();
}

/// A line or two that only looked like a grid, above one that is too tall to be their goal.
bool isHeadingOf(const TypedGrid& lines, const TypedGrid& next) {
    return !lines.standsAlone && lines.rows.size() <= 2 && next.rows.size() > lines.rows.size() + 1 &&
           !announcesGoal(next.title);
}

/// The next grid is the goal, unless it has a name of its own and each of the two is a level by itself.
bool isGoalOf(const TypedGrid& next, const TypedGrid& start) {
    if (start.standsAlone || next.standsAlone)
        return false;
    const bool titleOnTop = int(next.rows.size()) == classicSize.rows + 1;
    const std::string& title = titleOnTop ? next.rows[0].source.text : next.title;
    return title.empty() || announcesGoal(title) || !isCompleteAlone(start) || !isCompleteAlone(next);
}

/// Letters and digits, the pieces' own Chinese names, and then as many other characters as a level can need.
std::vector<std::string> gridMarks(const Level& level) {
    std::vector<std::string> marks =
        charactersOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789");
    constexpr char16_t firstIdeograph = 0x4e00;
    for (std::size_t i = 0; i < level.pieces.size(); ++i)
        marks.push_back(QString(QChar(char16_t(firstIdeograph + i))).toStdString());
    for (const Piece& piece : level.pieces) {
        const QString id = QString::fromStdString(piece.id);
        const bool usable = id.size() == 1 && (id[0].script() == QChar::Script_Han || id[0] == u'0');
        if (usable && !marksSoldier(piece.id) && !marksEmpty(piece.id) &&
            std::ranges::count(marks, piece.id) == 0)
            marks.push_back(piece.id);
    }
    return marks;
}

/// Pieces that can meet one another's goals share a mark, as do soldiers that had theirs from a grid.
std::vector<std::string> pieceMarks(const Level& level) {
    std::vector<std::string> marks = marksFor(level, gridMarks(level));
    const auto isNamed = [&](const Piece& piece) {
        return std::ranges::any_of(level.goals,
                                   [&](const Goal& goal) { return goal.piece == piece.id && !goal.orAlike; });
    };
    for (std::size_t i = 0; i < marks.size(); ++i)
        if (const Piece& piece = level.pieces[i];
            marksSoldier(piece.label) && piece.shape.cells().size() == 1 && !isNamed(piece))
            marks[i] = piece.label;
    for (const Goal& goal : level.goals) {
        const std::size_t named = *level.findPiece(goal.piece);
        const Piece& piece = level.pieces[named];
        if (!goal.orAlike || !hasTwin(level, piece))
            continue;
        const bool needsSoldier = piece.shape.cells().size() == 1 && !marksSoldier(marks[named]);
        const std::string shared = needsSoldier ? "卒" : marks[named];
        for (std::size_t i = 0; i < marks.size(); ++i)
            if (level.pieces[i].isAlike(piece) && !isNamed(level.pieces[i]))
                marks[i] = shared;
    }
    return marks;
}

class LetterGrid final : public Format {
public:
    std::string_view key() const override { return "grid"; }
    Message name() const override { return phrase("format-grid", "Letter grid"); }

    Resemblance resemblance(std::string_view text) const override {
        GridFinder finder(text);
        while (finder.peek(0, rowsSampled))
            if (!isTableOfWords(finder.take()))
                return Resemblance::Fair;
        return Resemblance::None;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        GridFinder finder(input.all());
        while (finder.peek()) {
            TypedGrid start = finder.take();
            if (TypedGrid* next = finder.peek(); next && isHeadingOf(start, *next)) {
                next->title = next->title.empty() ? trimmed(start.rows[0].source.typed) : next->title;
                continue;
            }
            std::optional<TypedGrid> goal;
            if (const TypedGrid* next = finder.peek(); next && isGoalOf(*next, start))
                goal = finder.take();
            TypedGrid* below = goal ? &*goal : nullptr;
            if (!sink(entryFromRows(start.sourceRows(below), start.title, [&](Entry& entry) {
                    return letterLevel(start, below, file.options, entry);
                })))
                return;
        }
    }

    std::vector<const Mechanic*> mechanics() const override { return {&mechanic::walls}; }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        checkMetric(level, Metric::Move, *this);
        const std::vector<std::string> marks = pieceMarks(level);
        Grid<std::string> start = tileMarks(level, '.');
        Grid<std::string> goal = start;
        for (std::size_t i = 0; i < marks.size(); ++i)
            stamp(start, level.pieces[i], level.pieces[i].at, marks[i]);
        for (const Goal& each : level.goals) {
            const std::size_t named = *level.findPiece(each.piece);
            stamp(goal, level.pieces[named], each.at, marks[named]);
        }
        const std::string above = textOf(start) + '\n';
        // The heading tells the goal from a second level, where that could be one.
        for (const std::string& text : {above + textOf(goal), above + "Goal:\n" + textOf(goal)})
            if (readsBackAs(text, level, *this))
                return withTitle(text, level);
        refuse(phrase("grid-cannot-show",
                      "A letter grid cannot show a piece in separate parts, goals that overlap, "
                      "or touching pieces that can meet one another's goals."));
    }
};

} // namespace

const Format& letterGridFormat() {
    static const LetterGrid format;
    return format;
}

} // namespace bw::sliding
