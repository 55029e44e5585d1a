#pragma once

#include "core/search/rules.h"
#include "core/sliding/solver/layout.h"

namespace bw::sliding {

/// A cell of the cropped board, numbered in reading order. A piece's spot is that of its first cell,
/// which no other piece can share.
using Spot = std::uint8_t;
inline constexpr Spot noSpot = 255;

/// How a layout's positions become bit boards and keys.
///
/// A key is a sum with one term for each piece, so a move changes it by one subtraction and one addition.
/// The terms are digits of a mixed-radix number: a group of one piece has a digit that tells its place,
/// and each spot has a digit that tells which of the larger groups lies there.
class Packing {
public:
    static constexpr std::size_t mostKeyWords = 4;

    /// What one piece adds to one word of the key.
    struct Term {
        std::size_t word = 0;
        Word value = 0;
    };

    struct Place {
        Cell corner;
        Spot spot;
        Term term;
        Term mirrorTerm; ///< What it adds to the key of the position's mirror image.
    };

    /// Empty if the board or the key is too large.
    static std::optional<Packing> of(const Layout& layout, bool mayMirror);

    const Layout& layout() const { return *m_layout; }
    Size size() const { return m_size; }
    std::size_t keyWords() const { return m_keyWords; }
    /// Whether a mirror image of the board has the same rules and goals, and so the same distances.
    bool isMirrored() const { return m_isMirrored; }
    /// Every place where a member of the group can lie, in reading order.
    const std::vector<Place>& places(std::size_t group) const { return m_places[group]; }

    Spot spotOf(std::size_t group, Cell corner) const;
    Cell cornerOf(std::size_t group, Spot spot) const;
    /// How far apart the spots of two cells are.
    int spotOffset(Cell offset) const { return offset.row * m_size.columns + offset.column; }

private:
    explicit Packing(const Layout& layout) : m_layout(&layout) {}

    void crop(const Arrangement& corners);
    void assignTerms();
    bool tryMirror(const Transform& flip);

    const Layout* m_layout;
    Cell m_origin;
    Size m_size;
    std::vector<std::vector<Place>> m_places;
    std::size_t m_keyWords = 1;
    bool m_isMirrored = false;
};

} // namespace bw::sliding
