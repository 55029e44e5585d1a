#include "core/io/text.h"
#include "core/sliding/io/formats.h"
#include "core/sliding/io/grid_level.h"

#include <QChar>
#include <QString>

#include <algorithm>

namespace bw::sliding {
namespace {

bool isCompleteAlone(Sketch sketch) {
    const Entry entry =
        entryFrom(0, [&](Diagnostics& found) { return levelOfSketch(sketch, nullptr, found); });
    return entry.level && !static_cast<const Level&>(*entry.level).goals.empty();
}

/// A line or two that only looked like a grid, above one that is too tall to be their goal.
bool isHeadingOf(const Sketch& lines, const Sketch& next) {
    return !lines.standsAlone && lines.rows.size() <= 2 && next.rows.size() > lines.rows.size() + 1 &&
           !announcesGoal(next.title);
}

/// The next grid is the goal, unless it has a name of its own and each of the two is a level by itself.
bool isGoalOf(const Sketch& next, const Sketch& start) {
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
        if (usable && !marksSoldier(piece.id) && std::ranges::count(marks, piece.id) == 0)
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
        return SketchFinder(text).peek(rowsSampled) ? Resemblance::Fair : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& /*file*/, const EntrySink& sink) const override {
        SketchFinder finder(input.all());
        while (finder.peek()) {
            Sketch start = finder.take();
            if (Sketch* next = finder.peek(); next && isHeadingOf(start, *next)) {
                next->title = next->title.empty() ? trimmed(start.rows[0].source.typed) : next->title;
                continue;
            }
            std::optional<Sketch> goal;
            if (const Sketch* next = finder.peek(); next && isGoalOf(*next, start))
                goal = finder.take();
            Paragraph source = start.sourceRows();
            if (goal) {
                source.emplace_back();
                std::ranges::move(goal->sourceRows(), std::back_inserter(source));
            }
            if (!sink(entryFromRows(source, start.title, [&](Diagnostics& found) {
                    return levelOfSketch(start, goal ? &*goal : nullptr, found);
                })))
                return;
        }
    }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        checkNoTile(level, Tile::Gate, *this);
        checkNoAxes(level, *this);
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
        const std::string grids = joined(linesOf(start), "\n") + "\n\n" + joined(linesOf(goal), "\n") + '\n';
        // A title that could be taken for a grid is left out.
        for (const std::string& text : {titleLines(level) + grids, grids})
            if (readsBackAs(text, level, *this))
                return text;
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
