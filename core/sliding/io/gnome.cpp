#include "core/io/paragraphs.h"
#include "core/io/text.h"
#include "core/sliding/io/formats.h"

#include <algorithm>

namespace bw::sliding {
namespace {

constexpr std::string_view targetMark = "*";
constexpr std::string_view groundMarks = "#-. ";

bool anyRowHolds(std::span<const Row> rows, char mark) {
    return std::ranges::any_of(rows, [&](const Row& row) { return holds(row.text, mark); });
}

std::size_t markedWidth(const Row& row) {
    return characterCount(trimmedEnd(row.text));
}

bool beginsWithTitle(const Paragraph& rows) {
    const std::string_view first = trimmed(trimmed(rows[0].text), "#");
    if (rows.size() < 2 || first.find_first_of("#*") != std::string_view::npos || first.empty() ||
        consistsOf(first, groundMarks))
        return false;
    const auto isNarrower = [&](const Row& row) { return markedWidth(row) < markedWidth(rows[0]); };
    const bool aboveWall = consistsOf(rows[1].text, groundMarks) && holds(rows[1].text, '#');
    const bool walled = trimmed(rows[0].text).starts_with('#') && trimmed(rows[0].text).ends_with('#');
    const bool wallsFollow = rows.size() > 2 && !holds(rows[0].text, '#') && !holds(rows[1].text, '#') &&
                             holds(rows[2].text, "###");
    return !walled && (aboveWall || wallsFollow || std::all_of(rows.begin() + 1, rows.end(), isNarrower));
}

/// Finds the maps among titles and code.
class GnomeMapFinder {
public:
    explicit GnomeMapFinder(std::string_view text) : m_paragraphs(text, Paragraphs::Spaces::MayBeCells) {}

    /// Empty at the end, or past `lastLine`.
    Paragraph next(int lastLine = INT32_MAX) {
        Paragraph map = m_ahead.empty() ? nextPart(lastLine) : std::exchange(m_ahead, {});
        title = m_paragraphs.takeTitle();
        if (map.empty() || anyRowHolds(map, '*') == anyRowHolds(map, '.'))
            return map;
        // An editor that trims lines leaves an empty row between the box and the goal as a blank line.
        m_ahead = nextPart(lastLine);
        const int gap = m_ahead.empty() ? 0 : m_ahead.front().line - map.back().line - 1;
        if (gap > 0 && gap < maxSide && anyRowHolds(m_ahead, '*') != anyRowHolds(map, '*')) {
            map.resize(map.size() + std::size_t(gap));
            map.insert(map.end(), m_ahead.begin(), m_ahead.end());
            m_ahead.clear();
        }
        return map;
    }

    std::string title;

private:
    Paragraph nextPart(int lastLine) {
        for (Paragraph rows = m_paragraphs.next(); !rows.empty() && rows[0].line <= lastLine;
             rows = m_paragraphs.next()) {
            while (rows.back().kind == Row::Kind::Blank)
                rows.pop_back();
            while (rows[0].kind == Row::Kind::Blank ||
                   (rows.size() <= 2 * maxSide && beginsWithTitle(rows))) {
                m_paragraphs.addHeading(rows[0]);
                rows.erase(rows.begin());
            }
            const bool drawn = std::ranges::any_of(rows, [](const Row& row) {
                return consistsOf(row.text, groundMarks) && !trimmed(row.text).empty();
            });
            if (anyRowHolds(rows, '*') ? rows.size() > 1 || anyRowHolds(rows, '.') : drawn)
                return rows;
            for (const Row& row : rows)
                m_paragraphs.addHeading(row);
        }
        return {};
    }

    Paragraphs m_paragraphs;
    Paragraph m_ahead;
};

/// The columns that hold the map. Spaces round it are cells if they are quoted, or if nothing walls them off
/// and every row has them.
std::pair<std::size_t, std::size_t> mapColumns(const Paragraph& rows) {
    std::size_t left = std::string::npos;
    std::size_t right = 0;
    std::size_t longest = 0;
    for (const Row& row : rows) {
        left = std::min(left, row.text.find_first_not_of(" \t"));
        right = std::max(right, markedWidth(row));
        longest = std::max(longest, characterCount(row.text));
    }
    const bool even =
        std::ranges::all_of(rows, [&](const Row& row) { return characterCount(row.text) == longest; });
    if (rows[0].kind == Row::Kind::Quoted || (even && !anyRowHolds(rows, '#')))
        return {0, longest};
    return {left, right};
}

void aimTarget(Level& level, const std::vector<Cell>& goalCells, Diagnostics& diagnostics) {
    const std::optional<std::size_t> target = level.findPiece(targetMark);
    if (!target) {
        diagnostics.push_back(
            error(phrase("no-target", "The map has no target piece \"*\", so the level has no goal.")));
        return;
    }
    level.pieces[*target].passesGates = level.board.contains(Tile::Gate);
    if (Shape(goalCells) == level.pieces[*target].shape)
        level.goals.push_back({std::string(targetMark), cornerOf(goalCells)});
    else if (!goalCells.empty())
        diagnostics.push_back(error(
            phrase("goal-shape", "The goal cells \".\" at %1 do not have the shape of the target \"*\".")
                .with(goalCells[0]),
            goalCells[0]));
}

std::shared_ptr<Level> levelOfMap(const Paragraph& rows, Diagnostics& diagnostics) {
    const auto [left, right] = mapColumns(rows);
    checkBoardSize(rows.size(), right - left, maxSide, 0);
    std::shared_ptr<Level> level = emptyLevel({int(rows.size()), int(right - left)});
    std::vector<std::pair<std::string, std::vector<Cell>>> pieces;
    std::vector<Cell> goalCells;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::string_view text = trimmedEnd(rows[i].text);
        Cell cell{int(i), 0};
        for (const std::string& mark : charactersOf(text.substr(std::min(left, text.size())))) {
            const auto known =
                std::ranges::find_if(pieces, [&](const auto& piece) { return piece.first == mark; });
            if (mark == "\t")
                refuse(phrase("tab-in-map",
                              "The map has a tab at %1, and how many cells that is cannot be told.")
                           .with(cell),
                       rows[i].line);
            if (mark == "#" || mark == "-")
                level->board[cell] = Tile(mark[0]);
            else if (mark == ".")
                goalCells.push_back(cell);
            else if (known != pieces.end())
                known->second.push_back(cell);
            else if (mark != " " && mark != wideSpace)
                pieces.emplace_back(mark, std::vector{cell});
            ++cell.column;
        }
        // Rows may stop short outside the box; one that begins with a wall and stops at a piece has lost a
        // cell.
        if (text.size() > left && text[left] == '#' && !holds(groundMarks, text.back()) &&
            cell.column < level->size().columns)
            diagnostics.push_back(shortRowWarning(rows[i].line, std::size_t(cell.column), right - left));
    }
    checkPieceCount(pieces.size());
    for (auto& [mark, cells] : pieces)
        level->pieces.push_back(pieceOn(mark, std::move(cells)));
    aimTarget(*level, goalCells, diagnostics);
    return level;
}

class GnomeMap final : public Format {
public:
    std::string_view key() const override { return "gnome"; }
    Message name() const override { return phrase("format-gnome", "GNOME Klotski map"); }

    Resemblance resemblance(std::string_view text) const override {
        const Paragraph map = GnomeMapFinder(text).next(rowsSampled);
        const bool walls = anyRowHolds(map, '#');
        const bool gates = anyRowHolds(map, '-');
        if (anyRowHolds(map, '*'))
            return walls || gates ? Resemblance::Strong : Resemblance::Fair;
        return walls && gates ? Resemblance::Strong : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& /*file*/, const EntrySink& sink) const override {
        GnomeMapFinder finder(input.all());
        for (Paragraph map = finder.next(); !map.empty(); map = finder.next())
            if (!sink(entryFromRows(map, finder.title,
                                    [&](Entry& entry) { return levelOfMap(map, entry.diagnostics); })))
                return;
    }

    std::vector<const Mechanic*> mechanics() const override { return {&mechanic::walls, &mechanic::gates}; }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        checkMetric(level, Metric::Move, *this);
        const Piece& target = onlyTarget(level, *this);
        const std::vector<std::string> letters = marksFor(
            level, charactersOf("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$%&?@^_"));
        Grid<std::string> marks = tileMarks(level, ' ');
        stamp(marks, target, level.goals[0].at, ".");
        for (std::size_t i = 0; i < letters.size(); ++i) {
            const Piece& piece = level.pieces[i];
            if (letters[i].empty())
                refuse(phrase("out-of-marks", "The format \"%1\" has too few marks for %2 pieces.")
                           .with(key(), letters.size()));
            stamp(marks, piece, piece.at, &piece == &target ? std::string(targetMark) : letters[i]);
        }
        // Quotes keep empty rows and columns at the edge.
        const std::vector<std::string> lines = linesOf(marks);
        for (const std::string& text : {joined(lines, "\n") + '\n', '"' + joined(lines, "\"\n\"") + "\"\n"})
            if (readsBackAs(text, level, *this))
                return text;
        refuse(phrase("gnome-cannot-show",
                      "A GNOME Klotski map needs its goal on bare floor, its gates uncovered, "
                      "and the target as the one piece that passes them."));
    }
};

} // namespace

const Format& gnomeFormat() {
    static const GnomeMap format;
    return format;
}

} // namespace bw::sliding
