#include "core/io/number_table.h"
#include "core/sliding/io/grid_frame.h"

#include <algorithm>

// The Sliding Brick Puzzle's matrix: its width and height, then a number for each cell.
namespace bw::sliding {
namespace {

enum BrickMark : std::int8_t { Exit = -1, Empty = 0, BrickWall = 1, Master = 2 };

bool isWholeMatrix(const std::vector<int>& row) {
    return row.size() > 2 && row[0] > 0 && int(row.size()) == 2 + row[0] * row[1];
}

/// The rows up to the next line of two numbers.
std::size_t matrixLength(std::span<const std::vector<int>> rows) {
    const auto isHeader = [](const auto& row) { return row.size() == 2; };
    return isWholeMatrix(rows[0])
               ? 1
               : std::size_t(std::find_if(rows.begin() + 1, rows.end(), isHeader) - rows.begin());
}

/// A matrix on one line is cut into its header and rows.
std::vector<NumberTable> matricesIn(std::string_view text, int lastLine = INT32_MAX) {
    std::vector<NumberTable> matrices = numberTablesIn(text, matrixLength, lastLine);
    for (NumberTable& matrix : matrices)
        if (const std::vector<int> line = matrix.rows[0]; isWholeMatrix(line)) {
            matrix.rows[0].resize(2);
            for (auto row = line.begin() + 2; row != line.end(); row += line[0])
                matrix.rows.emplace_back(row, row + line[0]);
        }
    return matrices;
}

/// The one place where the master covers every exit cell.
Cell placeOverExit(const Level& level, const Piece& master, const std::vector<Cell>& exit) {
    std::vector<Cell> places;
    forEachCell(level.size(), [&](Cell corner) {
        const auto covers = [&](Cell cell) { return master.shape.contains(cell - corner); };
        if (level.hasRoomFor(master, corner) && std::ranges::all_of(exit, covers))
            places.push_back(corner);
    });
    if (exit.empty() || places.size() != 1)
        refuse(phrase("bricks-exit",
                      "The master brick 2 needs exactly one place where it covers every exit cell -1."));
    return places.front();
}

std::shared_ptr<Level> levelOfMatrix(const NumberTable& matrix) {
    const std::vector<int>& header = matrix.rows.front();
    if (header.size() != 2 || header[0] < 1 || header[1] < 1)
        refuse(phrase("bricks-header", "A bricks matrix begins with a line of its width and height."));
    const Size size{header[1], header[0]};
    checkBoardSize(std::size_t(size.rows), std::size_t(size.columns), maxSide, 0);
    if (int(matrix.rows.size()) != size.rows + 1)
        refuse(phrase("bricks-rows", "The header says %1 rows, but there are %2.")
                   .with(size.rows, matrix.rows.size() - 1));
    std::map<int, std::vector<Cell>> cells;
    forEachCell(size, [&](Cell cell) {
        const auto line = std::size_t(cell.row) + 1;
        if (int(matrix.rows[line].size()) != size.columns)
            refuse(phrase("row-length", "This row has %1 cells, but the header says %2.")
                       .with(matrix.rows[line].size(), size.columns),
                   matrix.source[line].line);
        cells[matrix.rows[line][std::size_t(cell.column)]].push_back(cell);
    });
    if (cells.begin()->first < Exit || !cells.contains(Master))
        refuse(phrase("bricks-marks", "A bricks matrix needs a master brick 2, and no number below -1."));

    std::shared_ptr<Level> level = emptyLevel(size);
    level->metric = Metric::Step;
    for (const auto& [mark, covered] : cells) {
        if (mark >= Master)
            level->pieces.push_back(pieceOn(std::to_string(mark), covered));
        else if (mark != Empty)
            for (const Cell cell : covered)
                level->board[cell] = mark == Exit ? Tile::Gate : Tile::Wall;
    }
    checkPieceCount(level->pieces.size());
    Piece& master = level->pieces.front();
    master.passesGates = true;
    level->goals.push_back({master.id, placeOverExit(*level, master, cells[Exit])});
    return level;
}

class Bricks final : public Format {
public:
    std::string_view key() const override { return "bricks"; }
    Message name() const override { return phrase("format-bricks", "Sliding bricks matrix"); }

    Resemblance resemblance(std::string_view text) const override {
        for (const NumberTable& matrix : matricesIn(text, rowsSampled)) {
            std::map<int, int> counts;
            for (const std::vector<int>& row : std::span(matrix.rows).subspan(1))
                for (const int mark : row)
                    ++counts[mark];
            const bool isWalled =
                matrix.rows[0].size() == 2 && counts[BrickWall] >= matrix.rows[0][0] + matrix.rows[0][1];
            if (counts[Master] > 0 && counts[BrickWall] > 7 && (counts[Exit] > 0 || isWalled))
                return Resemblance::Strong;
        }
        return Resemblance::None;
    }

    void read(TextInput& input, FileSummary& /*file*/, const EntrySink& sink) const override {
        for (const NumberTable& matrix : matricesIn(input.all()))
            if (!sink(entryFromRows(matrix.source, matrix.title,
                                    [&](Entry&) { return levelOfMatrix(matrix); })))
                return;
    }

    std::vector<const Mechanic*> mechanics() const override { return {&mechanic::walls, &mechanic::gates}; }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        checkMetric(level, Metric::Step, *this);
        const Piece& master = onlyTarget(level, *this);
        Marks marks(level.size());
        forEachCell(level.size(), [&](Cell cell) {
            const Tile tile = level.board[cell];
            marks[cell] = std::to_string(tile == Tile::Wall   ? BrickWall
                                         : tile == Tile::Gate ? Exit
                                                              : Empty) +
                          ',';
        });
        int number = Master;
        for (const Piece& piece : level.pieces)
            stamp(marks, piece, piece.at, std::to_string(&piece == &master ? Master : ++number) + ',');
        std::string text = std::to_string(level.size().columns) + ',' + std::to_string(level.size().rows) +
                           ",\n" + textOf(marks);
        if (!readsBackAs(text, level, *this))
            refuse(phrase("bricks-cannot-show", "A bricks matrix needs a walled board, and a goal that "
                                                "covers every gate and that only the target passes."));
        return text;
    }
};

} // namespace

const Format& bricksFormat() {
    static const Bricks format;
    return format;
}

} // namespace bw::sliding
