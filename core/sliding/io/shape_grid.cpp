#include "core/sliding/io/grid_level.h"

#include <algorithm>
#include <set>

// Huarong Dao grids in which a mark names a shape, so that cells which touch may be several pieces.
namespace bw::sliding {
namespace {

constexpr Size squareShape = classicShapes.front();
constexpr Size singleShape = classicShapes.back();
/// A layout has two; a grid with many more is likelier a goal that shows only some pieces.
constexpr std::size_t mostEmptyCells = 6;

Legend arrowLegend() {
    Legend legend;
    legend.shapes = {{"1", squareShape}, {"2", singleShape}, {"H", {1, 2}}, {"V", {2, 1}}};
    legend.aliases = {{"<", "H"}, {">", "H"}, {"^", "V"}, {"v", "V"}};
    return legend;
}

bool hasArrows(const TypedGrid& grid) {
    return std::ranges::any_of(grid.rows, [](const TypedRow& row) {
        const std::string marks = joined(row.cells, "");
        return (holds(marks, "<>") || holds(marks, '^')) && consistsOf(marks, "<>^vV012.#");
    });
}

bool canBeCutInto(const std::vector<Cell>& cells, Size shape) {
    std::set<Cell> left(cells.begin(), cells.end());
    bool fits = true;
    while (fits && !left.empty())
        forEachCell(shape, [&, first = *left.begin()](Cell offset) {
            fits = left.erase(first + offset) == 1 && fits;
        });
    return fits;
}

bool isUsualNumbering(const Legend& legend) {
    // Each has a digit for each of `classicShapes`.
    return std::ranges::any_of(std::array{"1234", "1324", "4231", "4321"}, [&](std::string_view digits) {
        return std::ranges::all_of(legend.shapes, [&](const auto& mark) {
            return mark.first.size() == 1 && holds(digits, mark.first) &&
                   classicShapes[digits.find(mark.first)] == mark.second;
        });
    });
}

/// Finds the legends that make the most usual Huarong Dao of a grid.
class LegendSearch {
public:
    LegendSearch(const Marks& marks, const std::string& target)
        : m_marks(marks), m_cells(cellsByMark(marks)), m_target(target) {
        const bool isFull = m_cells[""].size() <= mostEmptyCells;
        std::erase_if(m_cells, [](const auto& mark) { return mark.first.empty() || mark.first == "#"; });
        if (marks.size() == classicSize && isFull)
            chooseShape(m_cells.begin());
    }

    std::vector<Legend> best;

    static const std::string& squareMarkOf(const Legend& legend) {
        return std::ranges::find_if(legend.shapes,
                                    [](const auto& mark) { return mark.second == squareShape; })
            ->first;
    }

private:
    using Cells = std::map<std::string, std::vector<Cell>>;

    void chooseShape(Cells::const_iterator mark) {
        if (mark == m_cells.end()) {
            weigh();
            return;
        }
        for (const Size shape : classicShapes)
            if (mayName(mark->first, mark->second, shape)) {
                m_shapes[mark->first] = shape;
                chooseShape(std::next(mark));
                m_shapes.erase(mark->first);
            }
    }

    bool mayName(const std::string& mark, const std::vector<Cell>& cells, Size shape) const {
        const bool isOnePiece = cells.size() == shape.area();
        const auto clashes = [&](const auto& other) {
            // A mark for several singles is the mark of them all.
            const bool bothAlone = isOnePiece && m_cells.at(other.first).size() == 1;
            return other.second == shape && (shape == squareShape || (shape == singleShape && !bothAlone));
        };
        if (!canBeCutInto(cells, shape) || std::ranges::any_of(m_shapes, clashes))
            return false;
        if (shape == squareShape)
            return isOnePiece && !marksSoldier(mark) && (m_target.empty() || mark == m_target);
        return shape == singleShape ||
               (!marksSoldier(mark) && (isOnePiece || m_cells.size() <= classicShapes.size()));
    }

    void weigh() {
        std::set<std::pair<int, int>> shapes;
        for (const auto& [mark, shape] : m_shapes)
            shapes.emplace(shape.rows, shape.columns);
        if (!shapes.contains({squareShape.rows, squareShape.columns}))
            return;
        Legend legend;
        legend.shapes = m_shapes;
        const std::vector<Patch> patches = patchesOf(m_marks, legend);
        // The square is first or last in most other numberings too.
        const bool usualSquare = holds("14曹", squareMarkOf(legend));
        const Score score{isUsualNumbering(legend), isClassicSet(patches), shapes.size() == m_shapes.size(),
                          usualSquare, -int(patches.size())};
        if (best.empty() || score > m_score) {
            best.clear();
            m_score = score;
        }
        if (score == m_score)
            best.push_back(legend);
    }

    using Score = std::tuple<bool, bool, bool, bool, int>;

    const Marks& m_marks;
    Cells m_cells;
    const std::string& m_target;
    std::map<std::string, Size> m_shapes;
    Score m_score;
};

Legend inferredLegend(const Marks& marks, const ReadOptions& options, Entry& entry) {
    const std::vector<Legend> legends = LegendSearch(marks, options.target).best;
    if (legends.empty())
        refuse(phrase("no-shape-legend", "The marks cannot be cut into Huarong Dao's pieces on a 5×4 board, "
                                         "with one shape for each mark."));
    std::set<std::string> squares;
    for (const Legend& legend : legends)
        squares.insert(LegendSearch::squareMarkOf(legend));
    if (squares.size() > 1)
        refuseToChoose(entry, {squares.begin(), squares.end()});
    if (legends.size() > 1)
        refuse(
            phrase("ambiguous-shapes",
                   "The marks can be cut into pieces in several ways. Give each piece a mark of its own."));

    const Legend& legend = legends.front();
    const std::vector<Patch> patches = patchesOf(marks, legend);
    std::vector<std::string> meanings;
    for (const auto& [mark, shape] : legend.shapes)
        if (std::ranges::count(patches, mark, &Patch::mark) > 1 || shape == squareShape)
            meanings.push_back(mark + " = " + std::to_string(shape.rows) + "×" +
                               std::to_string(shape.columns));
    entry.guesswork.assumptions.push_back(
        phrase("assumed-shapes", "These marks are taken to name shapes: %1.").with(joined(meanings, ", ")));
    entry.guesswork.settled.target = *squares.begin();
    const bool cutsAny = patches.size() > patchesOf(marks, {}).size();
    entry.guesswork.isUnlikely = !repeatsMarks(marks) && !(cutsAny && isClassicSet(patches));
    return legend;
}

std::shared_ptr<Level> shapeLevel(TypedGrid& start, TypedGrid* goal, const ReadOptions& options,
                                  Entry& entry) {
    const bool arrows = hasArrows(start);
    const FramedGrids grids =
        frameGrids(start, goal, arrows ? arrowLegend() : Legend(), options.empty, entry);
    if (goal && !announcesGoal(goal->title))
        entry.guesswork.assumptions.push_back(secondGridIsGoal());
    return levelOfGrids(grids, arrows ? arrowLegend() : inferredLegend(grids.start, options, entry), options,
                        entry);
}

/// Whether the grid stands by itself for a level that is already won.
bool showsClassicGoal(TypedGrid grid) {
    const Entry entry = entryFrom(0, [&](Entry& made) { return shapeLevel(grid, nullptr, {}, made); });
    return !firstBlocker(entry.problems()) && entry.level->isWon(entry.level->startPosition());
}

/// Without a heading, only the second of exactly two grids is a goal: more are a list of positions.
bool goalComesNext(GridFinder& finder, const TypedGrid& start, bool startIsFirst) {
    const TypedGrid* next = finder.peek();
    if (!next || next->standsAlone || !next->title.empty())
        return next && announcesGoal(next->title);
    const TypedGrid* third = finder.peek(1);
    return startIsFirst && (!third || !third->title.empty()) && (hasArrows(start) || showsClassicGoal(*next));
}

/// The pieces as arrows, each with its corner in its place; empty if a piece has no such marks.
std::optional<std::string> arrowText(const Level& level,
                                     const std::vector<std::pair<const Piece*, Cell>>& places) {
    constexpr std::array<std::string_view, classicShapes.size()> drawings{"1111", "<>", "^v", "2"};
    Marks marks = tileMarks(level, '.');
    for (const auto& [piece, corner] : places) {
        const auto sort =
            std::size_t(std::ranges::find(classicShapes, piece->shape.size()) - classicShapes.begin());
        if (sort == drawings.size() || !isRectangle(piece->shape))
            return std::nullopt;
        for (const Cell offset : piece->shape.cells())
            marks[corner + offset] = drawings[sort][piece->shape.size().indexOf(offset)];
    }
    return textOf(marks);
}

class ShapeGrid final : public Format {
public:
    std::string_view key() const override { return "shape-grid"; }
    Message name() const override { return phrase("format-shape-grid", "Huarong Dao shape grid"); }

    Resemblance resemblance(std::string_view text) const override {
        GridFinder finder(text);
        TypedGrid* grid = finder.peek(0, rowsSampled);
        if (!grid || hasArrows(*grid))
            return grid ? Resemblance::Strong : Resemblance::None;
        // Marks that make no layout here have their faults told as a letter grid's.
        const Entry entry = entryFrom(0, [&](Entry& made) { return shapeLevel(*grid, nullptr, {}, made); });
        if (!entry.level && !std::string_view(entry.diagnostics.back().message.code).starts_with("ambiguous"))
            return Resemblance::None;
        return entry.guesswork.isUnlikely ? Resemblance::Faint : Resemblance::Strong;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        GridFinder finder(input.all());
        for (bool first = true; finder.peek(); first = false) {
            TypedGrid start = finder.take();
            std::optional<TypedGrid> goal;
            if (goalComesNext(finder, start, first || !start.title.empty()))
                goal = finder.take();
            TypedGrid* below = goal ? &*goal : nullptr;
            if (!sink(entryFromRows(start.sourceRows(below), start.title, [&](Entry& entry) {
                    return shapeLevel(start, below, file.options, entry);
                })))
                return;
        }
    }

    std::vector<const Mechanic*> mechanics() const override { return {&mechanic::walls}; }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        checkMetric(level, Metric::Move, *this);
        std::vector<std::pair<const Piece*, Cell>> starts;
        std::vector<std::pair<const Piece*, Cell>> goals;
        starts.reserve(level.pieces.size());
        goals.reserve(level.goals.size());
        for (const Piece& piece : level.pieces)
            starts.emplace_back(&piece, piece.at);
        for (const Goal& goal : level.goals)
            goals.emplace_back(&level.pieces[*level.findPiece(goal.piece)], goal.at);
        if (const std::optional<std::string> start = arrowText(level, starts))
            for (const std::string& text : {*start, *start + '\n' + *arrowText(level, goals)})
                if (readsBackAs(text, level, *this))
                    return text;
        refuse(phrase("shapes-cannot-show", "A shape grid holds only 2×2, 1×2, 2×1 and 1×1 pieces, and only "
                                            "goals that any piece of the shape can meet."));
    }

    std::string join(std::span<const std::string> levels) const override {
        if (levels.size() == 1)
            return levels[0];
        // Without headings, the second level would be the first one's goal.
        std::vector<std::string> headed;
        for (const std::string& level : levels)
            headed.push_back("Level " + std::to_string(headed.size() + 1) + "\n\n" + level);
        return joined(headed, "\n");
    }
};

} // namespace

const Format& shapeGridFormat() {
    static const ShapeGrid format;
    return format;
}

} // namespace bw::sliding
