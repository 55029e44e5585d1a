#include "core/io/paragraphs.h"
#include "core/io/text.h"
#include "core/sliding/io/formats.h"

#include <algorithm>
#include <map>

namespace bw::sliding {
namespace {

constexpr Size lotSize{6, 6};
constexpr std::string_view cellSeparators = " \t,;:|";

/// A board as it stands in the text.
struct Lot {
    std::string marks;
    std::optional<Length> length;
    std::string title;
};

bool isLotMark(char mark) {
    return mark == '.' || isLetter(char32_t(mark));
}

/// A line with a board in it: alone, or as the database has it, between its length and its positions.
/// A word that is nearly a board counts, to be refused.
std::optional<Lot> lotInLine(const Row& row) {
    const std::vector<std::string_view> words = wordsOf(row.text, cellSeparators);
    const auto board = std::ranges::find_if(words, [](std::string_view word) {
        const auto marks = std::size_t(std::ranges::count_if(word, isLotMark));
        return marks > classicSize.area() && word.size() <= 3 * lotSize.area() && marks + 3 > word.size();
    });
    if (board == words.end()) {
        const std::string marks = without(row.text.substr(0, 200), " \t,;:|/");
        const bool inEvenParts =
            (words.size() == 1 || words.size() == 6 || words.size() == 36) && holds(marks, 'A') &&
            std::ranges::all_of(words, [&](auto word) { return word.size() == words[0].size(); });
        return inEvenParts && marks.size() == lotSize.area() ? std::optional(Lot{marks, {}, {}})
                                                             : std::nullopt;
    }
    Lot lot{std::string(*board), {}, {}};
    if (const auto number =
            board == words.begin() + 1 && words.size() == 3 ? wholeNumber(words[0]) : std::nullopt)
        lot.length = Length(*number);
    for (const std::string_view word : words)
        if (word != *board && !wholeNumber(word))
            lot.title.append(lot.title.empty() ? "" : " ").append(word);
    return lot;
}

/// Six rows of six marks that end the paragraph.
std::optional<Lot> lotInRows(const Paragraph& rows) {
    const auto height = std::size_t(lotSize.rows);
    if (rows.size() < height)
        return std::nullopt;
    Lot lot;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::string marks = without(rows[i].text, cellSeparators);
        const bool isLotRow =
            marks.size() == std::size_t(lotSize.columns) && std::ranges::all_of(marks, isLotMark);
        if (isLotRow != (i + height >= rows.size()))
            return std::nullopt;
        lot.marks += isLotRow ? marks : "";
    }
    return lot;
}

bool isVehicle(const Shape& shape) {
    return isRectangle(shape) && (shape.size().rows == 1) != (shape.size().columns == 1);
}

Axis axisOfVehicle(const Shape& shape) {
    return shape.size().rows == 1 ? Axis::Horizontal : Axis::Vertical;
}

/// Letter case tells "o" and "x" from vehicles only if the board has both cases.
std::string withUsualCase(std::string marks) {
    const auto has = [&](auto test) {
        return std::ranges::any_of(marks, [&](char mark) { return test(char32_t(mark)); });
    };
    const bool lowerCase = !has(isUpper);
    if (!lowerCase && has(isLower))
        return marks;
    marks = upperCased(marks);
    if (lowerCase || !holds(marks, '.'))
        std::ranges::replace(marks, 'O', 'o');
    // Where "O" was a small "o", so was "X"; beside dots, two or more of them may be a vehicle.
    if (lowerCase || holds(marks, 'o') || std::ranges::count(marks, 'X') < 2)
        std::ranges::replace(marks, 'X', 'x');
    return marks;
}

std::shared_ptr<Level> levelOfLot(const Lot& lot, Diagnostics& diagnostics) {
    if (characterCount(lot.marks) != lotSize.area())
        refuse(phrase("lot-length", "A Rush Hour board has 36 marks, and this one has %1.")
                   .with(characterCount(lot.marks)));
    const std::string marks = withUsualCase(lot.marks);
    std::shared_ptr<Level> level = emptyLevel(lotSize);
    level->metric = Metric::Slide;
    std::map<char, std::vector<Cell>> vehicles;
    forEachCell(lotSize, [&](Cell cell) {
        const char mark = marks[lotSize.indexOf(cell)];
        if (mark == 'x' || mark == '#')
            level->board[cell] = Tile::Wall;
        else if (!isLotMark(mark))
            refuse(phrase("lot-mark", "The mark \"%1\" at %2 is not a letter or a dot.")
                       .with(characterAt(marks, lotSize.indexOf(cell)), cell));
        else if (mark != 'o' && mark != '.')
            vehicles[mark].push_back(cell);
    });

    for (const auto& [mark, cells] : vehicles) {
        Piece& piece = level->pieces.emplace_back(pieceOn(std::string(1, mark), cells));
        piece.axis = axisOfVehicle(piece.shape);
        if (!isVehicle(piece.shape))
            diagnostics.push_back(
                error(phrase("bad-vehicle",
                             "The vehicle \"%1\" at %2 is not one straight line of two or more cells.")
                          .with(piece.id, cells[0]),
                      cells[0]));
        else if (mark == 'X' && marks == upperCased(marks))
            diagnostics.push_back(
                warningAt(0, phrase("x-as-vehicle", "\"X\" is taken as a vehicle; a wall is a small \"x\"."),
                          piece.at));
    }
    if (!vehicles.contains('A'))
        diagnostics.push_back(
            error(phrase("no-red-car", "There is no vehicle \"A\", so the level has no goal.")));
    else if (const Piece& car = level->pieces.front(); car.axis != Axis::Horizontal)
        diagnostics.push_back(error(
            phrase("red-car-upright",
                   "The vehicle \"A\" is not horizontal, so it cannot drive to its goal at the right edge."),
            car.at));
    else
        level->goals.push_back({car.id, {car.at.row, lotSize.columns - car.shape.size().columns}});
    if (lot.length)
        level->annotations.par.lengths[Metric::Slide] = lot.length;
    return level;
}

class RushHour final : public Format {
public:
    std::string_view key() const override { return "rush-hour"; }
    Message name() const override { return phrase("format-rush-hour", "Rush Hour"); }

    Resemblance resemblance(std::string_view text) const override {
        Paragraphs paragraphs(text);
        for (Paragraph rows = paragraphs.next(); !rows.empty() && rows[0].line < rowsSampled;
             rows = paragraphs.next()) {
            if (lotInRows(rows))
                return Resemblance::Faint;
            for (const Row& row : rows)
                if (const std::optional<Lot> lot = lotInLine(row))
                    return lot->marks.size() == lotSize.area() || rows.size() == 1 ? Resemblance::Strong
                                                                                   : Resemblance::Fair;
        }
        return Resemblance::None;
    }

    void read(TextInput& input, FileSummary& /*file*/, const EntrySink& sink) const override {
        Paragraphs paragraphs(input.all());
        const auto deliver = [&](const Lot& lot, std::span<const Row> rows) {
            const std::string heading = paragraphs.takeTitle();
            return sink(entryFromRows(rows, lot.title.empty() ? heading : excerpt(lot.title),
                                      [&](Diagnostics& found) { return levelOfLot(lot, found); }));
        };
        for (Paragraph rows = paragraphs.next(); !rows.empty(); rows = paragraphs.next()) {
            const std::optional<Lot> drawn = lotInRows(rows);
            const std::span<const Row> drawing = std::span(rows).last(drawn ? std::size_t(lotSize.rows) : 0);
            for (const Row& row : std::span(rows).first(rows.size() - drawing.size())) {
                const std::optional<Lot> lot = lotInLine(row);
                if (!lot)
                    paragraphs.addHeading(row);
                else if (!deliver(*lot, {&row, 1}))
                    return;
            }
            if (drawn && !deliver(*drawn, drawing))
                return;
        }
    }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        if (level.size() != lotSize)
            refuse(phrase("lot-size", "Rush Hour holds only the 6×6 board."));
        for (const Piece& piece : level.pieces)
            if (!isVehicle(piece.shape) || piece.axis != axisOfVehicle(piece.shape))
                refuse(phrase("lot-piece", "Rush Hour holds only straight pieces that are confined to their "
                                           "own direction, and \"%1\" is not one.")
                           .with(piece.id));
        checkNoTile(level, Tile::Gate, *this);
        checkMetric(level, Metric::Slide, *this);
        const Piece& car = onlyTarget(level, *this);
        if (car.axis != Axis::Horizontal ||
            level.goals[0].at != Cell{car.at.row, lotSize.columns - car.shape.size().columns})
            refuse(phrase("lot-goal",
                          "In Rush Hour the goal is a horizontal piece at the right edge of its own row."));

        const std::vector<std::string> letters = marksFor(level, charactersOf("ABCDEFGHIJKLMNOPQRSTUVWYZ"));
        const std::string& carLetter = letters[std::size_t(&car - level.pieces.data())];
        Grid<std::string> marks = tileMarks(level, 'o');
        for (std::size_t i = 0; i < letters.size(); ++i) {
            const std::string swapped = letters[i] == "A" ? carLetter : letters[i];
            stamp(marks, level.pieces[i], level.pieces[i].at, &level.pieces[i] == &car ? "A" : swapped);
        }
        std::string line = joined(linesOf(marks), "") + '\n';
        std::ranges::replace(line, char(Tile::Wall), 'x');
        return line;
    }

    std::string join(std::span<const std::string> levels) const override { return joined(levels, ""); }
};

} // namespace

const Format& rushHourFormat() {
    static const RushHour format;
    return format;
}

} // namespace bw::sliding
