#include "core/sliding/io/tile_finder.h"

#include "core/sliding/io/cell_splitting.h"
#include "core/sliding/io/formats.h"
#include "core/sliding/io/number_rows.h"

#include <QByteArrayView>

#include <algorithm>
#include <cmath>
#include <set>

namespace bw::sliding {
namespace {

/// The tiles that the marks stand for, if they are 1 to n−1 and one blank. That may be the number n.
std::optional<std::vector<int>> permutationOf(const Numbers& marks, std::string& blank) {
    std::vector<int> tiles;
    std::vector<bool> seen(marks.size());
    // Fifteen tiles of one mark each are numbered in hex.
    const bool isHex = marks.size() == 16 && joined(marks, "").size() == 16;
    for (const std::string& mark : marks) {
        const std::size_t number =
            isHex ? QByteArrayView(mark).toUInt(nullptr, 16) : wholeNumber(mark).value_or(0);
        const std::size_t tile = number == marks.size() ? 0 : number;
        if (tile >= seen.size() || seen[tile] ||
            (tile == 0 && mark.size() > 1 && isDigit(char32_t(mark[0])) && !wholeNumber(mark)))
            return std::nullopt;
        seen[tile] = true;
        tiles.push_back(int(tile));
        blank = tile == 0 ? mark : blank;
    }
    return tiles;
}

bool fill(TileBoard& board, const Numbers& marks, Size size) {
    const std::optional<std::vector<int>> tiles =
        size.area() == marks.size() && size.rows > 1 && size.columns > 1 ? permutationOf(marks, board.blank)
                                                                         : std::nullopt;
    if (tiles) {
        board.tiles = Tiles(size);
        forEachCell(size, [&](Cell cell) { (*board.tiles)[cell] = (*tiles)[size.indexOf(cell)]; });
    }
    return tiles.has_value();
}

Numbers marksOf(std::span<const NumberRow> rows, bool packed) {
    Numbers marks;
    for (const NumberRow& row : rows)
        std::ranges::copy(packed ? row.unpacked() : row.numbers, std::back_inserter(marks));
    return marks;
}

/// Rows of one width. One of them may be a tile short, where a space or an empty field is the blank.
bool readDrawn(TileBoard& board, std::span<const NumberRow> rows) {
    for (const bool packed : {false, true}) {
        std::multiset<std::size_t> widths;
        for (const NumberRow& row : rows)
            widths.insert(packed ? row.unpacked().size() : row.numbers.size());
        const Size size{int(rows.size()), int(*widths.rbegin())};
        Numbers marks = marksOf(rows, packed);
        if (marks.size() + 1 == size.area() && rows.front().source.line != rows.back().source.line &&
            std::ranges::all_of(marks, [](const std::string& mark) { return wholeNumber(mark) > 0U; })) {
            Paragraph typed;
            std::ranges::transform(rows, std::back_inserter(typed), &NumberRow::source);
            const std::vector<TypedRow> split = splitIntoCells(typed);
            const std::size_t indent = std::ranges::min_element(split, {}, &TypedRow::indent)->indent();
            marks.clear();
            for (const TypedRow& row : split)
                for (std::size_t column = indent; column < indent + std::size_t(size.columns); ++column)
                    marks.push_back(
                        column < row.cells.size() && !row.cells[column].empty() ? row.cells[column] : " ");
        }
        if (fill(board, marks, size))
            return true;
    }
    return false;
}

/// A board on one line is square unless its size is given. A number before it only counts the puzzles.
bool readFlat(TileBoard& board, const NumberRow& row, std::optional<Size> given) {
    // A table of 15-puzzles may have figures after the tiles.
    const bool hasFigures = row.numbers.size() > 17 && row.numbers.size() < 22;
    const Numbers numbered(row.numbers.begin() + 1,
                           hasFigures ? row.numbers.begin() + 17 : row.numbers.end());
    for (const Numbers& marks :
         {row.numbers, hasFigures && wholeNumber(row.numbers.back()) < 20U ? Numbers() : numbered,
          row.unpacked()}) {
        const int side = int(std::sqrt(marks.size()));
        board.isFlat =
            (given && fill(board, marks, *given)) || (side > 2 && fill(board, marks, {side, side}));
        if (board.isFlat)
            break;
    }
    return board.isFlat;
}

/// Reads the board that begins with the first row, and returns how many rows it has; 0 if there is none.
std::size_t readBoard(TileBoard& board, std::span<const NumberRow> run, std::optional<Size> given) {
    // No board goes on past a number that it already has, and only small ones are packed.
    const std::size_t mostRows = std::min<std::size_t>(run.size(), run[0].numbers.size() > 1 ? maxSide : 5);
    std::set<std::string_view> seen;
    std::size_t height = 0;
    while (height < mostRows &&
           std::ranges::all_of(
               run[height].numbers, [&](const std::string& number) { return seen.insert(number).second; }))
        ++height;
    for (; height > 1; --height)
        if (run[0].numbers.size() + 1 >= run[height - 1].numbers.size() &&
            readDrawn(board, run.first(height)))
            return height;
    return readFlat(board, run[0], given) ? 1 : 0;
}

/// One or two small numbers.
std::optional<Size> sizeIn(const NumberRow& row) {
    const std::size_t rows = wholeNumber(row.numbers.front()).value_or(100);
    const std::size_t columns = wholeNumber(row.numbers.back()).value_or(100);
    return row.numbers.size() <= 2 && rows < 100 && columns < 100 && row.numbers.front().size() < 3
               ? std::optional(Size{int(rows), int(columns)})
               : std::nullopt;
}

void explain(TileBoard& board, std::span<const NumberRow> rows) {
    const Numbers marks = marksOf(rows, rows[0].numbers.size() == 1);
    const std::set<std::string> distinct(marks.begin(), marks.end());
    const auto isTile = [&](const std::string& mark) {
        return wholeNumber(mark).value_or(marks.size() + 9) < marks.size() + 3;
    };
    board.tiles.reset();
    board.isNearlyTiles =
        marks.size() > 4 && std::size_t(std::ranges::count_if(distinct, isTile)) + 2 >= marks.size();
    Message cause =
        phrase("tiles-make-no-board",
               "These %1 tiles make no board: it needs rows of one length, and one blank such as 0.")
            .with(marks.size());
    for (std::size_t tile = marks.size() - 1; tile > 0; --tile)
        if (std::ranges::count(marks, std::optional(tile), wholeNumber) == 0 && tile < marks.size())
            cause = phrase("tile-missing",
                           "These %1 cells lack the tile %2. They need each of 1 to %3 once, and one blank.")
                        .with(marks.size(), tile, marks.size() - 1);
    board.fault = error(std::move(cause));
}

} // namespace

std::vector<TileBoard> findTileBoards(std::string_view text, const std::string& blank, int lastLine) {
    const std::vector<NumberRow> rows = numberRowsOf(text, blank, lastLine);
    std::vector<TileBoard> boards;
    TileBoard board;
    std::optional<Size> given;
    for (std::span<const NumberRow> rest = rows; !rest.empty();) {
        const auto ahead = rest.first(std::min<std::size_t>(rest.size(), 2 * maxSide + 1));
        const std::span run(ahead.begin(), std::find_if(ahead.begin() + 1, ahead.end(),
                                                        [](const NumberRow& row) { return row.followsGap; }));
        board.title = run[0].heading.empty() ? board.title : run[0].heading;
        std::size_t height = readBoard(board, run, given);
        // A number by itself is a size, a count or an answer.
        if (height == 0 && (sizeIn(run[0]) || (run.size() == 1 && run[0].unpacked().size() < 4))) {
            given = sizeIn(run[0]);
            board.source = {run[0].source};
            rest = rest.subspan(1);
            continue;
        }
        // The top of a faulty board may be a smaller board by chance.
        TileBoard below;
        const bool isCutShort = height > 1 && height < run.size() && !sizeIn(run[height]) &&
                                readBoard(below, run.subspan(height), {}) == 0 && run.size() <= 2 * height;
        if (height == 0 || isCutShort) {
            height = run[0].unpacked().size() > 7 && run[0].unpacked().size() > 2 * run.size() + 1
                         ? 1
                         : run.size();
            height = run.size() > 1 && readFlat(below, run[1], {}) ? 1 : height;
            explain(board, run.first(height));
        } else if (given && height > 1) {
            const Size size = board.tiles->size();
            const bool agrees = size == *given || size == Size{given->columns, given->rows};
            if (!agrees && (given->rows != given->columns || size.rows != size.columns) &&
                (size.rows == given->rows || size.columns == given->columns)) {
                board.tiles.reset();
                board.fault =
                    error(phrase("tiles-other-size", "The size is given as %1×%2, but the board is %3×%4.")
                              .with(given->rows, given->columns, size.rows, size.columns));
            }
        }
        board.hasSize = given.has_value();
        board.isCounted = given == Size{2, 2} && board.tiles && board.tiles->size() != given;
        given.reset();
        for (const NumberRow& row : run.first(height))
            board.source.push_back(row.source);
        boards.push_back(std::exchange(board, {}));
        rest = rest.subspan(height);
    }
    return boards;
}

} // namespace bw::sliding
