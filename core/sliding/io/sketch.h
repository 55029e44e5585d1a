#pragma once

#include "core/io/paragraphs.h"
#include "core/io/text.h"

// A letter grid as it is typed, before its marks are given a meaning.
namespace bw::sliding {

struct SketchRow {
    Row source;
    /// A mark for each cell typed; "" for a space or an empty field, which may or may not be a cell.
    std::vector<std::string> cells;

    /// Up to the last mark.
    std::size_t markedWidth() const;
    std::size_t indent() const;
};

struct Sketch {
    std::vector<SketchRow> rows;
    std::string title;
    bool standsAlone = false; ///< One of a list, so neither a goal nor in want of one.
    Diagnostics remarks;

    Paragraph sourceRows() const;
};

constexpr bool marksEmpty(std::string_view mark) {
    return mark == "." || mark == "@" || mark == wideSpace;
}

/// Whether a heading says that the grid under it is the goal.
bool announcesGoal(std::string_view title);

/// Finds the grids among titles and code.
class SketchFinder {
public:
    explicit SketchFinder(std::string_view text) : m_paragraphs(text, Paragraphs::Spaces::MayBeCells) {}

    /// Null at the end, or past `lastLine`.
    Sketch* peek(int lastLine = INT32_MAX);
    Sketch take();

private:
    void readParagraph(const Paragraph& source);
    bool readOneLineGrids(const Paragraph& rows);
    void add(Sketch sketch);

    Paragraphs m_paragraphs;
    std::deque<Sketch> m_found;
};

} // namespace bw::sliding
