#pragma once

#include "core/io/paragraphs.h"
#include "core/io/text.h"

// A grid as it is typed, before its marks are given a meaning.
namespace bw::sliding {

struct TypedRow {
    Row source;
    /// A mark for each cell typed; "" for a space or an empty field, which may or may not be a cell.
    std::vector<std::string> cells;

    /// Up to the last mark.
    std::size_t markedWidth() const;
    std::size_t indent() const;
};

struct TypedGrid {
    std::vector<TypedRow> rows;
    std::string title;
    bool standsAlone = false; ///< One of a list, so neither a goal nor in want of one.
    Diagnostics remarks;

    /// The lines that it came from, and those of its goal if it has one.
    Paragraph sourceRows(const TypedGrid* goal = nullptr) const;
};

constexpr bool marksEmpty(std::string_view mark) {
    return mark == "." || mark == "@" || mark == wideSpace || mark == "空" || mark == "口" || mark == "□";
}

/// Whether a heading says that the grid under it is the goal.
bool announcesGoal(std::string_view title);

/// Takes lines of words off the top, as headings, and off the bottom, with a remark.
void dropProse(TypedGrid& grid, Paragraphs& paragraphs);

/// Finds the grids among titles and code.
class GridFinder {
public:
    explicit GridFinder(std::string_view text) : m_paragraphs(text, Paragraphs::Spaces::MayBeCells) {}

    /// The grid `ahead` places after the next one. Null at the end, or past `lastLine`.
    TypedGrid* peek(std::size_t ahead = 0, int lastLine = INT32_MAX);
    TypedGrid take();

private:
    void readParagraph(const Paragraph& source);
    bool readOneLineGrids(const Paragraph& rows);
    void add(TypedGrid grid);

    Paragraphs m_paragraphs;
    std::deque<TypedGrid> m_found;
};

} // namespace bw::sliding
