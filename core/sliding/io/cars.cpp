#include "core/sliding/io/traffic.h"
#include "core/sliding/io/vehicle_list.h"

#include <algorithm>

namespace bw::sliding {
namespace {

/// A list that gives no size counts from 1, on the smallest of the usual boards that holds it.
Size placeOnUsualBoard(std::vector<Patch>& patches, const VehicleList& list, Entry& entry) {
    int least = 1;
    int most = 0;
    for (const Patch& patch : patches) {
        least = std::min({least, patch.cells[0].row, patch.cells[0].column});
        most = std::max({most, patch.cells.back().row, patch.cells.back().column});
    }
    const int extent = most + 1 - least;
    const auto target = std::ranges::find(patches, "X", &Patch::mark);
    const int rounded = std::max((extent + 2) / 3 * 3, usualLot.rows);
    const auto hasExitOnTarget = [&](int side) {
        return target != patches.end() && target->cells[0].row - least == exitRowOf({side, side});
    };
    const int side =
        extent > usualLot.rows && hasExitOnTarget(extent) && !hasExitOnTarget(rounded) ? extent : rounded;
    const bool fromBottom = list.namesXAndY && least == 1 && (!hasExitOnTarget(side) || side % 2 != 0);
    for (Patch& patch : patches)
        for (Cell& cell : patch.cells)
            cell = {fromBottom ? side - cell.row : cell.row - least, cell.column - least};
    entry.guesswork.assumptions.push_back(
        (fromBottom
             ? phrase("assumed-lot-upwards",
                      "The board is taken to be %1×%1, counted from %2 at the bottom left.")
             : phrase("assumed-lot", "The board is taken to be %1×%1, counted from %2 at the top left."))
            .with(side, least));
    return {side, side};
}

/// The vehicle of that name; of several, the one in the exit's row. Where there are no names, the first.
const Piece& listedTarget(const Level& level, const std::string& name) {
    std::vector<const Piece*> named;
    for (const Piece& piece : level.pieces)
        if (upperCased(markOf(piece)) == upperCased(name))
            named.push_back(&piece);
    if (named.size() > 1)
        std::erase_if(named, [&](const Piece* piece) {
            return piece->axis != Axis::Horizontal || piece->at.row != exitRowOf(level.size());
        });
    if (named.size() != 1)
        refuse(phrase("no-listed-target",
                      "There is no single vehicle \"%1\" to be the target. Name one with --target.")
                   .with(name));
    return *named.front();
}

std::shared_ptr<Level> levelOfList(const VehicleList& list, const ReadOptions& options, Entry& entry) {
    std::vector<Patch> patches;
    patches.reserve(list.lines.size());
    for (const ListLine& line : list.lines)
        patches.push_back(patchOf(line, list.header));
    const bool fromZero = list.size && !list.header;
    const Size implied = fromZero ? Size() : placeOnUsualBoard(patches, list, entry);
    const Size size = list.size.value_or(implied);
    checkBoardSize(std::size_t(size.rows), std::size_t(size.columns), maxSide, 0);
    std::shared_ptr<Level> level = emptyLevel(size);
    const bool hasNames = !patches.front().mark.empty();
    for (std::size_t i = 0; i < patches.size(); ++i) {
        Patch& patch = patches[i];
        if (!std::ranges::all_of(patch.cells, [&](Cell cell) { return size.contains(cell); }))
            refuse(phrase("vehicle-off-board", "This lies outside the %1×%2 board.")
                       .with(size.rows, size.columns),
                   list.lines[i].row.line);
        if (patch.mark == "#")
            level->board[patch.cells[0]] = Tile::Wall;
        else if (patch.mark.empty())
            patch.mark = std::to_string(i);
    }
    std::erase_if(patches, [](const Patch& patch) { return patch.mark == "#"; });
    addPieces(*level, patches);
    for (Piece& piece : level->pieces)
        piece.axis = axisOfVehicle(piece.shape);
    const Piece& target = listedTarget(*level, !options.target.empty() ? options.target
                                               : hasNames              ? "X"
                                                                       : "0");
    aimAtExit(*level, target, wayOut(target), entry);
    return level;
}

class Cars final : public Format {
public:
    std::string_view key() const override { return "cars"; }
    Message name() const override { return phrase("format-cars", "Rush Hour vehicle list"); }

    Resemblance resemblance(std::string_view text) const override {
        const std::vector<VehicleList> lists = findVehicleLists(text, rowsSampled);
        if (lists.empty() || lists[0].header)
            return lists.empty() ? Resemblance::None : Resemblance::Certain;
        // A grid's row may happen to read as a vehicle.
        const auto vehicles = std::size_t(std::ranges::count_if(lists[0].lines, speaksForItself));
        return vehicles * 2 > lists[0].lines.size() && (vehicles > 2 || lists[0].size) ? Resemblance::Strong
                                                                                       : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        for (const VehicleList& list : findVehicleLists(input.all()))
            if (!sink(entryFromRows(list.source, list.title,
                                    [&](Entry& entry) { return levelOfList(list, file.options, entry); })))
                return;
    }

    std::vector<const Mechanic*> mechanics() const override { return {&mechanic::walls, &mechanic::axes}; }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        const std::vector<std::string> letters = vehicleLetters(level, trafficTarget(level, *this), "X");
        std::string table = "car,orientation,col,row,length\n";
        std::string sized =
            std::to_string(level.size().rows) + ',' + std::to_string(level.size().columns) + '\n';
        const auto place = [](Cell cell) {
            return std::to_string(cell.column) + ',' + std::to_string(cell.row);
        };
        for (std::size_t i = 0; i < letters.size(); ++i) {
            const Piece& piece = level.pieces[i];
            const std::string name = letters[i].empty() ? "V" + std::to_string(i) : letters[i];
            const std::string axis = piece.axis == Axis::Horizontal ? "H" : "V";
            const std::string length = std::to_string(piece.shape.cells().size());
            table += joined(std::array{name, axis, place(piece.at + Cell{1, 1}), length}, ",") + '\n';
            sized += joined(std::array{name, place(piece.at), axis, length}, ",") + '\n';
        }
        forEachCell(level.size(), [&](Cell cell) {
            sized += level.board[cell] == Tile::Wall ? "#," + place(cell) + '\n' : "";
        });
        // The table is the commoner form, but has neither walls nor a size.
        return readsBackAs(table, level, *this) ? table : sized;
    }
};

} // namespace

const Format& carsFormat() {
    static const Cars format;
    return format;
}

} // namespace bw::sliding
