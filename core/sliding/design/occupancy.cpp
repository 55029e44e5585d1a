#include "core/sliding/design/occupancy.h"

#include <algorithm>

namespace bw::sliding {

Occupancy::Occupancy(const Level& level, const Position& position) : m_level(level), m_owners(level.size()) {
    for (std::size_t i = 0; i < level.pieces.size(); ++i)
        place(level.pieces[i], position.cells[i], i);
}

bool Occupancy::fits(const Piece& piece, Cell corner, std::optional<std::size_t> lifted) const {
    return m_level.hasRoomFor(piece, corner) && std::ranges::all_of(piece.shape.cells(), [&](Cell offset) {
               return !m_owners[corner + offset] || m_owners[corner + offset] == lifted;
           });
}

void Occupancy::place(const Piece& piece, Cell corner, std::size_t index) {
    for (const Cell offset : piece.shape.cells())
        m_owners[corner + offset] = index;
}

bool hasGoal(const Level& level, const Piece& piece) {
    return std::ranges::count(level.goals, piece.id, &Goal::piece) != 0;
}

bool areInterchangeable(const Level& level, const Piece& a, const Piece& b) {
    const auto singlesOut = [&](const Goal& goal) {
        return !goal.orAlike && (goal.piece == a.id || goal.piece == b.id);
    };
    return a.isAlike(b) && std::ranges::none_of(level.goals, singlesOut);
}

Position matchedTo(const Level& level, const Position& before, const Position& position) {
    Position matched = position;
    for (std::size_t i = 0; i < level.pieces.size(); ++i) {
        const auto holder = std::ranges::find_if(matched.cells, [&](const Cell& at) {
            const auto other = std::size_t(&at - matched.cells.data());
            return at == before.cells[i] && areInterchangeable(level, level.pieces[i], level.pieces[other]);
        });
        if (holder != matched.cells.end())
            std::swap(*holder, matched.cells[i]);
    }
    return matched;
}

} // namespace bw::sliding
