#pragma once

#include "core/design/area.h"
#include "editor/picture/pixels.h"

namespace bw::picture {

/// For each side of each cell, from -1 where it surely runs through a piece to 1 where it surely bounds one.
class Seams {
public:
    explicit Seams(Size board) : m_values({2 * board.rows + 1, 2 * board.columns + 1}) {}

    float& operator[](Side side) { return m_values[placeOf(side)]; }
    float operator[](Side side) const { return m_values[placeOf(side)]; }

private:
    static Cell placeOf(Side side) { return side.cell + side.beyond() + Cell{1, 1}; }

    Grid<float> m_values;
};

/// Visits each side once, those of the board among them.
template <class Visit>
void forEachSide(Size board, Visit visit) {
    forEachCell(board, [&](Cell cell) {
        for (const Direction way : allDirections)
            if (offsetOf(way) > Cell() || !board.contains(cell + way))
                visit(Side{cell, way});
    });
}

/// What a picture shows at one place of a grid, before anything is known of the puzzle.
class Evidence {
public:
    Evidence(const QImage& image, const BoardPlace& place);

    Size size() const { return m_looks.size(); }
    const Look& look(Cell cell) const { return m_looks[cell]; }
    /// By straight lines along the sides.
    const Seams& lines() const { return m_lines; }
    /// By a change of colour alone, as between toy cars, which have lines all over them.
    const Seams& colourChanges() const { return m_colourChanges; }
    /// From 0 up: floor is plain and dull, and shows in the gaps between pieces.
    float unlikeFloor(Cell cell) const { return m_unlikeFloor[cell]; }
    /// How much the frame beside some cells in a row differs from the rest of that side of it.
    float gapInFrame(Side first, int width) const;

private:
    void findLines();
    void findColourChanges();
    void findFloor();
    std::optional<Look> frameBeside(Side side) const;

    QImage m_image;
    Pixels m_pixels;
    Grid<Look> m_looks;
    Seams m_lines;
    Seams m_colourChanges;
    Grid<float> m_unlikeFloor;
};

} // namespace bw::picture
