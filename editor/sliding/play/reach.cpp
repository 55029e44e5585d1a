#include "editor/sliding/play/reach.h"

namespace bw::sliding {

Routes routesOf(const Level& level, const Position& position, std::size_t mover) {
    const Piece& piece = level.pieces[mover];
    Grid<std::uint8_t> taken(level.size());
    for (std::size_t i = 0; i < level.pieces.size(); ++i)
        for (const Cell cell : level.pieces[i].cellsAt(position.cells[i]))
            taken[cell] = std::uint8_t(i != mover);
    const auto fits = [&](Cell corner) {
        return level.hasRoomFor(piece, corner) && std::ranges::none_of(piece.shape.cells(), [&](Cell offset) {
                   return taken[corner + offset] != 0;
               });
    };

    // Breadth first, by whole straight runs where it is those that count.
    const bool byRuns = level.countingMetric() == Metric::Slide;
    Routes routes{{position.cells[mover], {}}};
    std::vector<Cell> found{position.cells[mover]};
    for (std::size_t next = 0; next < found.size(); ++next)
        for (const Direction direction : allDirections) {
            std::vector<Direction> route = routes[found[next]];
            for (Cell to = found[next] + direction; allows(piece.axis, direction) && fits(to);
                 to = to + direction) {
                route.push_back(direction);
                if (routes.emplace(to, route).second)
                    found.push_back(to);
                if (!byRuns)
                    break;
            }
        }
    return routes;
}

} // namespace bw::sliding
