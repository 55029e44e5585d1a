#pragma once

#include "core/sliding/level.h"

namespace bw::sliding {

/// Which piece lies on each cell of a valid level, which must outlive this.
class Occupancy {
public:
    explicit Occupancy(const Level& level) : Occupancy(level, level.startPosition()) {}
    Occupancy(const Level& level, const Position& position);

    std::optional<std::size_t> ownerOf(Cell cell) const { return m_owners.valueOr(cell, std::nullopt); }
    /// Whether a piece could lie with its corner there, once the piece `lifted` is off the board.
    bool fits(const Piece& piece, Cell corner, std::optional<std::size_t> lifted = std::nullopt) const;
    void place(const Piece& piece, Cell corner, std::size_t index);

private:
    const Level& m_level;
    Grid<std::optional<std::size_t>> m_owners;
};

bool hasGoal(const Level& level, const Piece& piece);
/// Whether two pieces could swap places without making another position.
bool areInterchangeable(const Level& level, const Piece& a, const Piece& b);
/// A position of the level's graph, dealt out again so that as many pieces as can lie as in `before`.
Position matchedTo(const Level& level, const Position& before, const Position& position);

} // namespace bw::sliding
