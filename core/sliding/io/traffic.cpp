#include "core/sliding/io/traffic.h"

#include <algorithm>

namespace bw::sliding {

Cell endOfRoad(const Level& level, const Piece& vehicle, Direction way) {
    const Size size = vehicle.shape.size();
    const Cell last{level.size().rows - size.rows, level.size().columns - size.columns};
    const Cell edge = way == Direction::Down || way == Direction::Right ? last : Cell();
    return isHorizontal(way) ? Cell{vehicle.at.row, edge.column} : Cell{edge.row, vehicle.at.column};
}

bool isCutOff(const Level& level, const Piece& vehicle, Direction way) {
    for (Cell cell = vehicle.at; level.size().contains(cell); cell = cell + way) {
        const auto sharesLane = [&](const Piece& other) {
            return &other != &vehicle && other.axis == vehicle.axis && other.at == cell;
        };
        if (level.board[cell] == Tile::Wall || std::ranges::any_of(level.pieces, sharesLane))
            return true;
    }
    return false;
}

void aimAtExit(Level& level, const Piece& target, Direction way, Entry& entry) {
    level.metric = Metric::Slide;
    level.goals.push_back({target.id, endOfRoad(level, target, way)});
    entry.guesswork.settled.set("target", target.id);
    entry.assume((way == Direction::Right
                      ? phrase("assumed-target",
                               "The vehicle \"%1\" is taken as the target, bound for the right edge.")
                      : phrase("assumed-target-ahead",
                               "The vehicle \"%1\" is taken as the target, bound for the edge of its lane."))
                     .with(target.id));
}

const Piece& trafficTarget(const Level& level, const Format& format) {
    for (const Piece& piece : level.pieces)
        if (!isVehicle(piece.shape) || piece.axis != axisOfVehicle(piece.shape))
            refuse(phrase("lot-piece", "Rush Hour holds only straight pieces that are confined to their "
                                       "own direction, and \"%1\" is not one.")
                       .with(piece.id));
    checkMetric(level, Metric::Slide, format);
    const Piece& target = onlyTarget(level, format);
    if (level.goals[0].at != endOfRoad(level, target, wayOut(target)))
        refuse(phrase("lot-goal",
                      "In Rush Hour the goal is a horizontal piece at the right edge of its own row."));
    return target;
}

std::vector<std::string> vehicleLetters(const Level& level, const Piece& target,
                                        const std::string& targetLetter) {
    std::vector<std::string> alphabet = charactersOf("ABCDEFGHIJKLMNOPQRSTUVWYZ");
    if (std::ranges::count(alphabet, targetLetter) == 0)
        alphabet.insert(alphabet.begin(), targetLetter);
    std::vector<std::string> letters = marksFor(level, alphabet);
    std::string& own = letters[std::size_t(&target - level.pieces.data())];
    std::ranges::replace(letters, targetLetter, std::string(own));
    own = targetLetter;
    return letters;
}

} // namespace bw::sliding
