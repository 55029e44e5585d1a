#include "core/io/number_table.h"
#include "core/io/paragraphs.h"
#include "core/model/ids.h"
#include "core/rolling/io/formats.h"

#include <algorithm>

// A map of digits under a line of its size and start, then a line for what each switch and splitter does.
namespace bw::rolling {
namespace {

enum Digit : std::uint8_t { Hole = 0, Brittle = 2, Splits = 7, Finish = 9 };

struct SwitchDigit {
    int digit;
    SwitchKind kind;
    std::vector<Action> lists; ///< What each counted list of cells on its line is for.
};

const std::array<SwitchDigit, 5> switchDigits{
    {{3, SwitchKind::Heavy, {Action::Toggle, Action::Retract, Action::Extend}},
     {4, SwitchKind::Soft, {Action::Retract}},
     {5, SwitchKind::Soft, {Action::Toggle, Action::Retract, Action::Extend}},
     {6, SwitchKind::Soft, {Action::Extend}},
     {8, SwitchKind::Heavy, {Action::Extend}}}};

bool hasMapHeader(std::span<const std::vector<int>> rows) {
    const std::vector<int>& header = rows.front();
    return header.size() == 4 && header[0] > 0 && int(rows.size()) > header[0] &&
           int(rows[1].size()) == header[1] && Size{header[0], header[1]}.contains({header[3], header[2]});
}

/// The rows up to the next map's header.
std::size_t mapLength(std::span<const std::vector<int>> rows) {
    std::size_t length = hasMapHeader(rows) ? std::size_t(rows[0][0]) + 1 : rows.size();
    while (length < rows.size() && !hasMapHeader(rows.subspan(length)))
        ++length;
    return length;
}

/// The counted lists of cells that follow a tile's column and row.
std::vector<std::vector<Cell>> cellListsIn(std::span<const int> numbers, Size size, int line) {
    std::vector<std::vector<Cell>> lists;
    for (std::size_t at = 2; at < numbers.size();) {
        std::vector<Cell>& cells = lists.emplace_back();
        for (int count = numbers[at++]; count > 0; --count, at += 2) {
            if (at + 1 >= numbers.size() || !size.contains({numbers[at], numbers[at + 1]}))
                refuse(
                    phrase("bad-cell-list",
                           "This line needs a count, and then that many cells of the map as row and column."),
                    line);
            cells.push_back({numbers[at], numbers[at + 1]});
        }
    }
    return lists;
}

/// Each cell is a bridge of its own, since switches may share some of their cells.
std::string bridgeOn(Level& level, Cell cell) {
    const auto known = std::ranges::find(level.bridges, std::vector{cell}, &Bridge::cells);
    if (known != level.bridges.end())
        return known->id;
    level.bridges.push_back({nthId('a', level.bridges.size()), {cell}, level.tiles.at(cell) != Tile::Void});
    level.tiles.set(cell, Tile::Floor);
    return level.bridges.back().id;
}

void addMechanism(Level& level, const Grid<int>& digits, const std::vector<int>& numbers, int line) {
    const Cell at = numbers.size() > 2 ? Cell{numbers[1], numbers[0]} : Cell{-1, -1};
    const std::vector<std::vector<Cell>> lists = cellListsIn(numbers, digits.size(), line);
    const auto sort = std::ranges::find(switchDigits, digits.valueOr(at, Hole), &SwitchDigit::digit);
    if (digits.valueOr(at, Hole) == Splits && lists.size() == 1) {
        level.splitters.push_back({at, lists[0]});
        return;
    }
    if (sort == switchDigits.end() || lists.size() > sort->lists.size())
        refuse(phrase("bad-mechanism-line", "This line fits no switch or splitter of the map."), line);
    Switch trigger{at, sort->kind};
    for (std::size_t i = 0; i < lists.size(); ++i)
        for (const Cell cell : lists[i])
            trigger.effects.push_back({bridgeOn(level, cell), sort->lists[i]});
    level.switches.push_back(std::move(trigger));
}

std::shared_ptr<Level> levelOfDigits(const NumberTable& table) {
    if (!hasMapHeader(table.rows))
        refuse(phrase(
            "digit-map-header",
            "A digit map begins with its numbers of rows and columns, and the start's column and row."));
    const std::vector<int>& header = table.rows.front();
    checkBoardSize(std::size_t(header[0]), std::size_t(header[1]), maxSide, 0);
    Grid<int> digits({header[0], header[1]});
    auto level = std::make_shared<Level>();
    level->tiles = TileMap(digits.size());
    level->start = {{header[3], header[2]}};
    std::size_t mechanisms = 0;
    forEachCell(digits.size(), [&](Cell cell) {
        const auto line = std::size_t(cell.row) + 1;
        const std::vector<int>& row = table.rows[line];
        if (int(row.size()) != header[1])
            refuse(phrase("row-length", "This row has %1 cells, but the header says %2.")
                       .with(row.size(), header[1]),
                   table.source[line].line);
        const int digit = digits[cell] = row[std::size_t(cell.column)];
        if (digit < Hole || digit > Finish)
            refuse(strangeMark(std::to_string(digit), cell, "0123456789"), table.source[line].line);
        level->tiles.set(cell, digit == Hole ? Tile::Void : digit == Brittle ? Tile::Fragile : Tile::Floor);
        if (digit == Finish && !level->goal.empty())
            refuse(secondGoal(level->goal[0], cell), table.source[line].line);
        if (digit == Finish)
            level->goal = {cell};
        mechanisms += std::size_t(digit > Brittle && digit < Finish);
    });
    for (std::size_t line = std::size_t(header[0]) + 1; line < table.rows.size(); ++line)
        addMechanism(*level, digits, table.rows[line], table.source[line].line);
    if (mechanisms > level->switches.size() + level->splitters.size())
        refuse(phrase("mechanism-without-line",
                      "A switch or splitter of the map has no line that says what it does."));
    return level;
}

class DigitMap final : public Format {
public:
    std::string_view key() const override { return "digit-map"; }
    Message name() const override { return phrase("format-digit-map", "Bloxorz digit map"); }
    bool isWritten() const override { return false; }

    Resemblance resemblance(std::string_view text) const override {
        const auto isMap = [](const NumberTable& table) {
            return hasMapHeader(table.rows) && table.rows[1].size() > 4;
        };
        return std::ranges::any_of(numberTablesIn(text, mapLength, rowsSampled), isMap) ? Resemblance::Strong
                                                                                        : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& /*file*/, const EntrySink& sink) const override {
        for (const NumberTable& table : numberTablesIn(input.all(), mapLength))
            if (!sink(entryFromRows(table.source, table.title, [&](Entry&) { return levelOfDigits(table); })))
                return;
    }
};

} // namespace

const Format& digitMapFormat() {
    static const DigitMap format;
    return format;
}

} // namespace bw::rolling
