#include "core/sliding/io/grid_frame.h"
#include "core/sliding/io/lot_finder.h"
#include "core/sliding/io/traffic.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// What collections call their target.
constexpr std::array<std::string_view, 7> usualTargets{"A", "X", "x", "r", "R", "P", "a"};
/// The collection that gives fuel lets a vehicle go this far by default, which is no limit in practice.
constexpr int fullTank = 100;

void refuseShortRows(Diagnostics& remarks) {
    for (const Diagnostic& remark : remarks)
        if (std::string_view(remark.message.code) == "short-row-padded") {
            const int line = remark.place.line;
            remarks.clear();
            refuse(phrase("lot-short-row", "This row is shorter than the others."), line);
        }
}

/// A board's marks, with the empty cells and the walls told from the vehicles.
class Traffic {
public:
    Traffic(Lot& lot, const ReadOptions& options, Entry& entry) : m_options(options), m_entry(entry) {
        if (lot.grid.rows.size() == 1)
            refuse(phrase("lot-length", "A Rush Hour board has 36 marks, and this one has %1.")
                       .with(lot.grid.rows[0].cells.size()));
        const Marks marks = frameGrids(lot.grid, nullptr, {usualLot}, options.empty, entry).start;
        size = marks.size();
        vehicles = cellsByMark(marks);
        m_hasEmpties = !take("").empty();
        walls = take("#");
        // A short row moves every vehicle after the gap, unless spaces are the empty cells.
        const bool dotted = std::ranges::any_of(
            lot.grid.rows, [](const TypedRow& row) { return std::ranges::any_of(row.cells, marksEmpty); });
        if (dotted || !m_hasEmpties || !entry.guesswork.settled.empty.empty())
            refuseShortRows(entry.diagnostics);
        settleEmpties();
        settleWalls();
    }

    Size size;
    std::map<std::string, std::vector<Cell>> vehicles;
    std::vector<Cell> walls;
    /// With "o" for empty the marks are Fogleman's, in which the target is "A" wherever it is.
    bool isFoglemans = false;

private:
    std::vector<Cell> take(const std::string& mark) {
        const auto node = vehicles.extract(mark);
        return node ? node.mapped() : std::vector<Cell>();
    }
    bool isStraight(const std::string& mark) const { return isVehicle(Shape(vehicles.at(mark))); }
    bool has(bool (*isOfCase)(char32_t)) const {
        return std::ranges::any_of(vehicles,
                                   [&](const auto& vehicle) { return isOfCase(char32_t(vehicle.first[0])); });
    }

    void settleEmpties() {
        const std::string mark = has(isLower) ? "o" : "O";
        if (!vehicles.contains(mark) || mark == m_options.target)
            return;
        isFoglemans = !m_hasEmpties || (mark == "o" && (has(isUpper) || !isStraight(mark)));
        if (isFoglemans) {
            m_wallMark = mark == "o" ? "x" : "X";
            take(mark);
            assumeEmpty(m_entry, mark);
        }
    }

    /// An "x" is a wall, unless it is a vehicle at the head of the exit's row. A straight "X" beside dots
    /// always is one.
    void settleWalls() {
        const std::string mark = !m_wallMark.empty() ? m_wallMark : has(isLower) ? "x" : "X";
        if (!vehicles.contains(mark) || mark == m_options.target)
            return;
        const std::vector<Cell>& cells = vehicles.at(mark);
        const Cell head = cells.back();
        const auto isRival = [&](const auto& other) {
            const bool inLane = other.second.front().row == head.row && other.second.back().row == head.row;
            return inLane && (other.second.back() > head || (isFoglemans && upperCased(other.first) == "A"));
        };
        const bool leads =
            isStraight(mark) && cells.front().row == head.row && std::ranges::none_of(vehicles, isRival);
        const bool lacksA = !vehicles.contains("A") && !vehicles.contains("a");
        if (leads &&
            (lacksA || (head.row == exitRowOf(size) && !(isFoglemans && mark == "x" && has(isUpper))))) {
            isFoglemans = false;
        } else if (mark == "x" || isFoglemans || cells.size() == 1) {
            std::ranges::copy(take(mark), std::back_inserter(walls));
            m_entry.guesswork.assumptions.push_back(
                phrase("assumed-wall", "\"%1\" is taken as a wall.").with(mark));
        }
    }

    const ReadOptions& m_options;
    Entry& m_entry;
    bool m_hasEmpties = false;
    std::string m_wallMark;
};

/// The horizontal vehicle that is nearest the exit on the exit's row, or null.
const Piece* leadVehicle(const Level& level) {
    const Piece* lead = nullptr;
    for (const Piece& piece : level.pieces)
        if (piece.axis == Axis::Horizontal && piece.at.row == exitRowOf(level.size()) &&
            (!lead || piece.at > lead->at))
            lead = &piece;
    return lead;
}

/// The marks of the vehicles that could be the target: one, unless the board leaves that open.
std::vector<std::string> plausibleTargets(const Level& level) {
    const Piece* lead = leadVehicle(level);
    const auto isUsual = [](const Piece& piece) { return std::ranges::count(usualTargets, piece.id) != 0; };
    // Where the letters simply run on from A, a late one is nothing special.
    const bool lettersRunOn = level.findPiece("M") && level.findPiece("N");
    const bool hasOtherX = level.findPiece("X") && !level.findPiece("W");
    const auto isSure = [&](const Piece& piece) {
        if (piece.id == "P" || piece.id == "R")
            return !lettersRunOn;
        return piece.id == "X" || !hasOtherX || level.size() == usualLot;
    };
    if (lead && isUsual(*lead) && isSure(*lead))
        return {lead->id};
    std::vector<std::string> marks;
    for (const std::string_view mark : usualTargets)
        if (const std::optional<std::size_t> index = level.findPiece(mark)) {
            const Piece& piece = level.pieces[*index];
            const bool isBehindLead = lead && piece.at.row == lead->at.row;
            if (piece.axis == Axis::Horizontal ? isBehindLead || !isCutOff(level, piece, Direction::Right)
                                               : mark == "X" && hasOtherX)
                marks.push_back(piece.id);
        }
    // Only the usual board is sure to have its exit on that row.
    if (lead && !isUsual(*lead) && level.size() == usualLot)
        marks.push_back(lead->id);
    return marks;
}

const Piece& targetOf(const Level& level, const Lot& lot, bool isFoglemans, const ReadOptions& options,
                      Entry& entry) {
    std::string mark = lot.exit ? "P" : options.target;
    if (mark.empty() && !isFoglemans) {
        const std::vector<std::string> marks = plausibleTargets(level);
        if (marks.size() > 1)
            refuseToChoose(entry, marks);
        if (marks.empty())
            refuse(phrase("no-red-car", "No horizontal vehicle A, X, x, r or P has a way to the right edge, "
                                        "so the level has no goal. Name the target with --target."));
        mark = marks.front();
    }
    mark = mark.empty() ? "A" : mark;
    const std::optional<std::size_t> index = level.findPiece(level.findPiece(mark) ? mark : upperCased(mark));
    if (!index)
        refuse(phrase("no-such-vehicle", "There is no vehicle \"%1\", so the level has no goal.").with(mark));
    const Piece& target = level.pieces[*index];
    if (target.axis != Axis::Horizontal && options.target.empty() && !lot.exit)
        refuse(
            phrase("target-upright",
                   "The vehicle \"%1\" is not horizontal, so it cannot drive to its goal at the right edge.")
                .with(mark));
    return target;
}

/// A vehicle with no fuel is a wall. A level has no way to say that it has a little.
void parkForGood(Traffic& traffic, const Lot& lot, Entry& entry) {
    for (const auto& [mark, fuel] : lot.fuel) {
        if (fuel > 0 && fuel < fullTank)
            refuse(phrase("lot-fuel",
                          "\"%1%2\" limits how far the vehicle may travel, and a level has no such rule.")
                       .with(mark, fuel));
        if (const auto vehicle =
                fuel == 0 ? traffic.vehicles.extract(mark) : decltype(traffic.vehicles)::node_type()) {
            std::ranges::copy(vehicle.mapped(), std::back_inserter(traffic.walls));
            entry.guesswork.assumptions.push_back(
                phrase("assumed-no-fuel", "The vehicle \"%1\" has no fuel, and is taken as a wall.")
                    .with(mark));
        }
    }
}

std::shared_ptr<Level> levelOfLot(Lot& lot, const ReadOptions& options, Entry& entry) {
    Traffic traffic(lot, options, entry);
    parkForGood(traffic, lot, entry);
    checkPieceCount(traffic.vehicles.size());
    std::shared_ptr<Level> level = emptyLevel(traffic.size);
    for (const Cell cell : traffic.walls)
        level->board[cell] = Tile::Wall;
    const bool capitalise =
        traffic.vehicles.contains("a") && std::ranges::none_of(traffic.vehicles, [](const auto& vehicle) {
            return isUpper(char32_t(vehicle.first[0])) || vehicle.first == "x";
        });
    for (const auto& [mark, cells] : traffic.vehicles) {
        Piece& piece = level->pieces.emplace_back(pieceOn(capitalise ? upperCased(mark) : mark, cells));
        piece.axis = axisOfVehicle(piece.shape);
        if (!isVehicle(piece.shape))
            entry.diagnostics.push_back(
                error(phrase("bad-vehicle",
                             "The vehicle \"%1\" at %2 is not one straight line of two or more cells.")
                          .with(piece.id, cells[0]),
                      cells[0]));
    }
    if (firstBlocker(entry.diagnostics))
        return level;

    const Piece& target = targetOf(*level, lot, traffic.isFoglemans, options, entry);
    const Direction way = lot.exit.value_or(wayOut(target));
    aimAtExit(*level, target, way, entry);
    // In some collections the other vehicle would drive out first.
    if (!traffic.isFoglemans && options.target.empty() && isCutOff(*level, target, way))
        doubt(entry, options,
              phrase("target-cut-off", "A wall or a vehicle in its own lane cuts \"%1\" off from the exit. "
                                       "If that is meant, say so with --target %1.")
                  .with(target.id));
    if (lot.length)
        level->annotations.par.lengths[Metric::Slide] = lot.length;
    return level;
}

/// A drawing is like traffic as far as its marks are straight lines.
Resemblance resemblanceOfLot(Lot lot) {
    if (lot.isOneLine)
        return lot.grid.rows.size() > 1 ? Resemblance::Strong : Resemblance::Fair;
    std::size_t straight = 0;
    std::size_t others = 0;
    bool isUsual = false;
    entryFrom(0, [&](Entry& entry) {
        const Marks marks = frameGrids(lot.grid, nullptr, {usualLot}, {}, entry).start;
        isUsual = marks.size().rows >= usualLot.rows - 1 && marks.size().columns >= usualLot.columns - 1;
        for (const auto& [mark, cells] : cellsByMark(marks))
            if (!holds("#oOx", mark))
                ++(isVehicle(Shape(cells)) ? straight : others);
        return emptyLevel({});
    });
    if (straight <= 2 * others)
        return Resemblance::None;
    return isUsual && straight > 2 ? Resemblance::Strong : Resemblance::Fair;
}

class RushHour final : public Format {
public:
    std::string_view key() const override { return "rush-hour"; }
    Message name() const override { return phrase("format-rush-hour", "Rush Hour"); }

    Resemblance resemblance(std::string_view text) const override {
        LotFinder finder(text);
        Resemblance best = Resemblance::None;
        for (std::optional<Lot> lot; best < Resemblance::Strong && (lot = finder.next(rowsSampled));)
            best = std::max(best, resemblanceOfLot(*lot));
        return best;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        LotFinder finder(input.all());
        int count = 0;
        for (std::optional<Lot> lot = finder.next(); lot; lot = finder.next()) {
            // Lines of code may be as even as a small board's rows.
            if (!lot->isOneLine && int(lot->grid.rows.size()) < usualLot.rows - 1 &&
                resemblanceOfLot(*lot) == Resemblance::None)
                continue;
            const bool couldBeGoal = count++ > 0 && !lot->isOneLine;
            if (!sink(entryFromRows(lot->grid.sourceRows(), lot->grid.title, [&](Entry& entry) {
                    std::shared_ptr<Level> level = levelOfLot(*lot, file.options, entry);
                    // A letter grid with its goal below is drawn much the same.
                    entry.guesswork.isUnlikely = couldBeGoal && level->size().area() < usualLot.area();
                    if (couldBeGoal && entry.guesswork.settled.empty != "o" &&
                        (announcesGoal(lot->grid.title) || level->pieces.size() == 1))
                        doubt(
                            entry, file.options,
                            phrase(
                                "lot-is-goal",
                                "This looks like the goal of the board above, not like a board of its own."));
                    return level;
                })))
                return;
        }
    }

    std::vector<const Mechanic*> mechanics() const override { return {&mechanic::walls, &mechanic::axes}; }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        const std::vector<std::string> letters = vehicleLetters(level, trafficTarget(level, *this), "A");
        Marks marks = tileMarks(level, 'o');
        for (std::size_t i = 0; i < letters.size(); ++i)
            stamp(marks, level.pieces[i], level.pieces[i].at, letters[i]);
        // Rows end with a blank line, which sets them apart from the next board's.
        std::string text = (level.size() == usualLot ? without(textOf(marks), "\n") : textOf(marks)) + '\n';
        std::ranges::replace(text, char(Tile::Wall), 'x');
        if (!readsBackAs(text, level, *this))
            refuse(phrase("lot-cannot-show", "A Rush Hour grid needs a horizontal target, at most 25 "
                                             "vehicles, and a board of 3×3 or more."));
        return text;
    }

    std::string join(std::span<const std::string> levels) const override { return joined(levels, ""); }
};

} // namespace

const Format& rushHourFormat() {
    static const RushHour format;
    return format;
}

} // namespace bw::sliding
